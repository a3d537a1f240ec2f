import type {
	IExecuteData,
	IExecuteFunctions,
	INodeExecutionData,
	ISourceData,
	Workflow,
} from 'n8n-workflow';
import { Problem } from '../problem';
import type { SourceContext } from './source-settings';

const NAME_A_NODE = 'Set Source to "Earlier Node" and name the node that puts out the table.';

/** All input of a step or, from a tool, of its agent. Execute Once does not shorten it. */
export function wholeInput(context: SourceContext): INodeExecutionData[] {
	const run = executeData(context);
	if (!isEngineCall(context)) return run.data.main?.[0] ?? [];

	const agent = agentName(context);
	const from = run.metadata?.preservedSourceOverwrite as ISourceData | undefined;
	if (from && from.previousNode !== agent) {
		return outputOf(context, from.previousNode, from.previousNodeOutput, from.previousNodeRun);
	}
	// From an agent's second run on, as in a loop, n8n no longer says where its input came from.
	const parents = workflowOf(context)?.getParentNodes(agent, 'main', 1) ?? [];
	if (parents.length === 1) return namedOutput(context, parents[0]);
	throw new Problem("The tool cannot tell which node the agent's input came from", NAME_A_NODE);
}

/** The latest output of a node, on the branch that leads here. */
export function namedOutput(context: SourceContext, name: string): INodeExecutionData[] {
	if (!name) throw new Problem('Source Node is empty', 'Name the node that puts out the table.');
	const workflow = workflowOf(context);
	if (workflow && !workflow.getNode(name)) {
		throw new Problem(
			`There is no node called "${name}"`,
			'Set Source Node to the name that the canvas shows. It does not follow when a node is renamed.',
		);
	}
	if (!context.getWorkflowDataProxy(0).$(name).isExecuted) {
		throw new Problem(
			`The node "${name}" has not run yet`,
			'Connect it so that it runs before this node, or change Source Node.',
		);
	}
	// n8n finds the branch for a step, but takes the first one for a tool.
	const branch = workflow?.getNodeConnectionIndexes(agentName(context), name)?.sourceIndex;
	return outputOf(context, name, branch);
}

function outputOf(
	context: SourceContext,
	name: string,
	branch?: number,
	run?: number,
): INodeExecutionData[] {
	// `true` asks for whole items, which the "combined" binary mode would otherwise reduce to JSON.
	const node = context.getWorkflowDataProxy(0).$(name, true);
	return (node.all(branch, run) as INodeExecutionData[] | null) ?? [];
}

/** Whether n8n's AI Agent 3 is running this tool as a step, with the call as its only item. */
function isEngineCall(context: SourceContext): boolean {
	return executeData(context).node.rewireOutputLogTo === 'ai_tool';
}

/** The node on the main flow: the step itself, or a tool's agent. */
function agentName(context: SourceContext): string {
	const { node, source } = executeData(context);
	return (isEngineCall(context) && source?.main?.[0]?.previousNode) || node.name;
}

// Both kinds of context have these, though n8n's types do not say so.
function executeData(context: SourceContext): IExecuteData {
	return (context as IExecuteFunctions).getExecuteData();
}

export function workflowOf(context: SourceContext): Workflow | undefined {
	return (context as { workflow?: Workflow }).workflow;
}
