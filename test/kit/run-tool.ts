import type { EngineRequest, IDataObject, NodeExecutionHint } from 'n8n-workflow';

import { attempt, type Attempt } from '../../nodes/shared/problem';
import { Canvas, type Inputs, type NodeReference, type NodeSetup } from './canvas';
import { localCopy } from './host';
import { standIn } from './node-types';
import { NodeFailure, type ToolRun } from './results';
import { runCanvas } from './run-node';

/** What a tool node supplies to an agent. */
export interface SuppliedTool {
	name: string;
	description: string;
	schema: unknown;
	invoke(args: object): Promise<unknown>;
}

export interface ToolOptions extends NodeSetup, Inputs {
	/** `invoke` (the default) is how our agent calls a tool; `execute` is how n8n's AI Agent 3 does. */
	through?: 'invoke' | 'execute';
}

export interface ToolResult {
	/** What `invoke` returned, or the JSON of the items that `execute` did. */
	result: unknown;
	tool: SuppliedTool;
	toolRuns: ToolRun[];
	hints: NodeExecutionHint[];
}

/**
 * Calls a tool node under a stand-in agent whose input is `items`. In place of arguments it takes
 * a function, to call the tool several times or not at all. Throws what the tool throws.
 */
export async function runTool(
	node: NodeReference,
	args: Record<string, unknown> | ((tool: SuppliedTool) => unknown) = {},
	options: ToolOptions = {},
): Promise<ToolResult> {
	let tool!: SuppliedTool;
	let call: Attempt<unknown> | undefined;
	const agent = standIn(
		'Agent',
		{
			async execute(response) {
				if (response?.actionResponses.length) return [[]];
				[tool] = (await this.getInputConnectionData('ai_tool', 0)) as SuppliedTool[];
				if (typeof args === 'function') call = await attempt(() => args(tool));
				else if (options.through === 'execute') return engineRequest(name, args as IDataObject);
				else call = await attempt(() => tool.invoke(args));
				return [[]];
			},
		},
		{ inputs: ['main', 'ai_tool'] },
	);
	const canvas = new Canvas();
	const name: string = canvas.addSubNode(
		{ ...options, node },
		canvas.addStep(agent, {}, options),
		'ai_tool',
	);
	const run = await runCanvas(canvas, options);
	const logged = run.ran.includes(name) ? run.node(name) : undefined;
	if (call?.ok === false) throw call.error;
	if (!call && logged?.error) throw new NodeFailure(logged.error, run);
	const result = call ? localCopy(call.value) : logged?.output;
	return { result, tool, toolRuns: run.toolRuns, hints: logged?.hints ?? [] };
}

function engineRequest(nodeName: string, input: IDataObject): EngineRequest {
	const action = { nodeName, input, id: 'call_1', metadata: { itemIndex: 0 } };
	return {
		actions: [{ ...action, actionType: 'ExecutionNodeAction', type: 'ai_tool' }],
		metadata: {},
	};
}
