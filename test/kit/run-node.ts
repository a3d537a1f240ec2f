import type { INodeListSearchResult } from 'n8n-workflow';

import { Canvas, type Inputs, type NodeReference, type NodeSetup, type SubNode } from './canvas';
import { loadEngine } from './engine';
import { localCopy } from './host';
import type { NodeRun, WorkflowRun } from './results';
import { assemble, execute, type Surroundings } from './run-workflow';

export interface NodeOptions extends NodeSetup, Inputs {
	tools?: SubNode[];
	memory?: SubNode;
}

export type NodeResult = NodeRun & Pick<WorkflowRun, 'status' | 'toolRuns' | 'execution'>;

/** Runs one node on n8n's engine. Throws a NodeFailure if the node would stop a workflow. */
export async function runNode(node: NodeReference, options: NodeOptions = {}): Promise<NodeResult> {
	const canvas = new Canvas();
	const name = canvas.addStep(node, options, options);
	for (const tool of options.tools ?? []) canvas.addSubNode(tool, name, 'ai_tool');
	if (options.memory) canvas.addSubNode(options.memory, name, 'ai_memory');
	const run = await runCanvas(canvas, options);
	const own = run.ran.includes(name) ? run.node(name) : { output: [], outputs: [], hints: [] };
	return { ...own, status: run.status, toolRuns: run.toolRuns, execution: run.execution };
}

export async function runCanvas(canvas: Canvas, surroundings: Surroundings): Promise<WorkflowRun> {
	const options = { ...surroundings, parameters: {}, fixed: canvas.fixed };
	return await execute(canvas.file, canvas.types, options);
}

/** Fills a resource locator's list, as the editor does when the user opens it. */
export async function searchList(
	node: NodeReference,
	method: string,
	options: NodeSetup & Pick<Surroundings, 'credentials'> & { filter?: string } = {},
): Promise<INodeListSearchResult> {
	const canvas = new Canvas();
	const name = canvas.addStep(node, options, {});
	const { workflow, server } = assemble(canvas.file, canvas.types, {
		credentials: options.credentials,
	});
	const placed = workflow.nodes[name];
	const { methods } = canvas.types.getByNameAndVersion(placed.type, placed.typeVersion);
	const search = methods?.listSearch?.[method];
	if (!search) throw new Error(`"${name}" has no listSearch method "${method}".`);
	server.currentNodeParameters = placed.parameters;
	const context = new (loadEngine().core.LoadOptionsContext)(workflow, placed, server, '');
	return localCopy(await search.call(context, options.filter));
}
