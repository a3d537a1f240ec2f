import type { INode, INodeProperties } from 'n8n-workflow';
import { analysisTool } from '../../analyses/analysis-tool';
import { Problem } from '../../problem';
import { qualityAnalysis } from '../../quality/analysis';
import type { InspectOptions } from '../../quality/inspect';
import type { DataToolKind } from '../data-tool';
import type { SourceContext } from '../source';
import { workflowOf } from '../source-items';
import type { StepParameters } from './settings';

export const stepNodeProperty: INodeProperties = {
	displayName: 'Data Quality Step',
	name: 'stepNode',
	type: 'string',
	default: '',
	placeholder: 'e.g. Check Orders',
	description:
		'The step whose checks and history to read. If empty, it is the nearest one before the agent; with none, the automatic checks run.',
};

const { toolName, description } = qualityAnalysis();

export const qualityTool: DataToolKind = {
	name: toolName,
	description,
	async build(setup, context, itemIndex) {
		const step = findStep(
			context,
			String(context.getNodeParameter('stepNode', itemIndex, '')).trim(),
		);
		const options = step ? await optionsOf(context, step) : {};
		return await analysisTool({ ...setup, analysis: qualityAnalysis(options) });
	},
};

function findStep(context: SourceContext, name: string): INode | undefined {
	const workflow = workflowOf(context);
	const isStep = (node: INode | null | undefined): node is INode =>
		Boolean(node?.type.endsWith('.dataQuality') && node.parameters.operation !== 'suggest');
	if (name) {
		const named = workflow?.getNode(name);
		if (isStep(named)) return named;
		throw new Problem(
			`There is no Data Quality step called "${name}"`,
			'Give the name that the canvas shows.',
		);
	}
	// A tool with its own source looks at another table than the step before its agent did.
	if (!workflow || context.getNode().parameters.source === 'node') return undefined;
	const [agent] = workflow.getChildNodes(context.getNode().name, 'ai_tool', 1);
	return workflow
		.getParentNodesByDepth(agent)
		.map((parent) => workflow.getNode(parent.name))
		.find((node): node is INode => isStep(node) && !node.disabled);
}

async function optionsOf(context: SourceContext, step: INode): Promise<InspectOptions> {
	const { inspectOptions, stepParameters } = await import('./settings.js');
	const resolve = (value: unknown): unknown => {
		if (typeof value === 'string')
			return value.startsWith('=') ? context.evaluateExpression(value.slice(1), 0) : value;
		if (typeof value !== 'object' || value === null) return value;
		if (Array.isArray(value)) return value.map(resolve);
		return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, resolve(inner)]));
	};
	const asRun = context.getWorkflowDataProxy(0).$(step.name).context.parameters as
		StepParameters | undefined;
	return inspectOptions(
		context,
		step.id,
		asRun ?? stepParameters((name) => resolve(step.parameters[name])),
	);
}
