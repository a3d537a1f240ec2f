import { readFileSync } from 'node:fs';
import type {
	IConnections,
	IDataObject,
	INode,
	INodeExecutionData,
	INodeParameters,
	IPinData,
	IWorkflowBase,
	IWorkflowSettings,
	Workflow,
	WorkflowExecuteMode,
} from 'n8n-workflow';

import { withClock } from './clock';
import { type Credentials, loadEngine, serverData } from './engine';
import { localCopy } from './host';
import { type Item, toItems } from './items';
import { type NodeClass, NodeTypes, standIn } from './node-types';
import { failureOf, NodeFailure, readExecution, type WorkflowRun } from './results';

/** A workflow as the editor exports it. */
export interface WorkflowFile {
	id?: string;
	name?: string;
	nodes: INode[];
	connections: IConnections;
	settings?: IWorkflowSettings;
	pinData?: IPinData;
}

/** What surrounds a run. */
export interface Surroundings {
	/** Credential data by type. Every node that takes the type gets it. */
	credentials?: Credentials;
	/** Stops the clock at this time, for expressions and for `Date`. */
	now?: Date | string;
	/** The workflow's time zone, or else UTC. */
	timezone?: string;
	/** `manual` (the default) is a run from the editor; `trigger` and `webhook` are production. */
	mode?: WorkflowExecuteMode;
	/** The workflow's static data. As in n8n, only a production run writes back to it. */
	staticData?: IDataObject;
	/** Aborting it is the editor's Stop button. */
	signal?: AbortSignal;
}

export interface WorkflowOptions extends Surroundings {
	/** Replaces nodes, by name, with their output or with a function from input to output. */
	fixed?: Record<string, Item[] | ((input: INodeExecutionData[]) => Item[])>;
	/** Changes parameters, by node name. `options` is merged; the others are replaced. */
	parameters?: Record<string, object>;
	/** Node classes that are not in an installed pack, such as the ones being written. */
	nodeTypes?: NodeClass[];
	/** The node to start from, where the workflow has several triggers. */
	start?: string;
	/** Runs only this node and what leads to it, like the editor's Execute Step. */
	until?: string;
}

/** Runs a workflow on n8n's engine, in this process. Throws a NodeFailure if a node stops it. */
export async function runWorkflow(
	source: string | URL | WorkflowFile,
	options: WorkflowOptions = {},
): Promise<WorkflowRun> {
	return await execute(readWorkflow(source), new NodeTypes(options.nodeTypes), options);
}

export function readWorkflow(source: string | URL | WorkflowFile): WorkflowFile {
	const isPath = typeof source === 'string' || 'href' in source;
	return isPath ? JSON.parse(readFileSync(source, 'utf8')) : localCopy(source);
}

export async function execute(
	file: WorkflowFile,
	types: NodeTypes,
	options: WorkflowOptions,
): Promise<WorkflowRun> {
	const { mode = 'manual', signal, staticData } = options;
	const pinData = { ...(mode === 'manual' && file.pinData), ...fixNodes(file, types, options) };
	const { workflow, server } = assemble(file, types, options);
	const startNode = options.start ? nodeNamed(file, options.start) : firstNode(workflow, pinData);
	const startType = types.find(startNode.type) && types.getByNameAndVersion(startNode.type);
	if (!startType?.execute) pinData[startNode.name] ??= [{ json: {} }];
	const destinationNode = options.until
		? { nodeName: nodeNamed(file, options.until).name, mode: 'inclusive' as const }
		: undefined;

	const execution = await withClock(options.now, async () => {
		const engine = new (loadEngine().core.WorkflowExecute)(server, mode);
		const running = engine.run({ workflow, startNode, destinationNode, pinData });
		const stop = () => running.cancel();
		if (signal?.aborted) stop();
		signal?.addEventListener('abort', stop);
		return await running.finally(() => signal?.removeEventListener('abort', stop));
	});

	if (staticData && mode !== 'manual' && workflow.staticData.__dataChanged) {
		Object.assign(staticData, JSON.parse(JSON.stringify(workflow.staticData)));
	}
	const run = readExecution(execution);
	const { resultData } = execution.data;
	const { error } = failureOf(resultData);
	if (!error) return run;
	if (signal?.aborted) return { ...run, status: 'canceled' };
	// n8n also reports the error of a last node that was set to continue, and did.
	const last = resultData.runData[resultData.lastNodeExecuted ?? '']?.at(-1);
	if (last?.error && last.data?.main) return run;
	throw new NodeFailure(error, run);
}

/** The workflow with its defaults filled in, and the server's side of a run. */
export function assemble(file: WorkflowFile, nodeTypes: NodeTypes, options: WorkflowOptions) {
	const { credentials = {}, mode = 'manual' } = options;
	for (const [name, parameters] of Object.entries(options.parameters ?? {})) {
		const node = nodeNamed(file, name);
		node.parameters = mergeParameters(node.parameters, parameters);
	}
	for (const node of file.nodes) {
		for (const type of Object.keys(credentials)) {
			node.credentials = { ...node.credentials, [type]: { id: type, name: type } };
		}
	}
	const timezone = options.timezone ?? file.settings?.timezone ?? 'UTC';
	const workflow = new (loadEngine().flow.Workflow)({
		id: file.id ?? 'test',
		name: file.name ?? 'Test',
		nodes: file.nodes,
		connections: file.connections,
		active: mode !== 'manual',
		nodeTypes,
		settings: { executionOrder: 'v1', ...file.settings, timezone },
		staticData: localCopy(options.staticData),
	});
	return { workflow, server: serverData(file as IWorkflowBase, mode, credentials) };
}

export function mergeParameters(
	base: { options?: unknown },
	changes: { options?: unknown },
): INodeParameters {
	const options = changes.options && {
		options: { ...(base.options as object), ...changes.options },
	};
	return { ...base, ...localCopy(changes), ...(options as object) } as INodeParameters;
}

/** Fixed items become n8n's pinned data; a function becomes a node type of its own. */
function fixNodes(file: WorkflowFile, types: NodeTypes, { fixed = {} }: WorkflowOptions): IPinData {
	const pinData: IPinData = {};
	for (const [name, output] of Object.entries(fixed)) {
		const node = nodeNamed(file, name);
		if (Array.isArray(output)) {
			pinData[name] = toItems(output);
			continue;
		}
		node.type = `fixed.${name}`;
		types.add(
			node.type,
			standIn(name, {
				async execute() {
					return [toItems(output(this.getInputData()))];
				},
			}),
		);
	}
	return pinData;
}

function nodeNamed({ nodes }: WorkflowFile, name: string): INode {
	const node = nodes.find((candidate) => candidate.name === name);
	if (node) return node;
	const names = nodes.map((candidate) => candidate.name).join(', ');
	throw new Error(`The workflow has no node "${name}". Its nodes: ${names}.`);
}

/** Of the nodes that begin a chain: one with fixed output, or a manual trigger, or the first. */
function firstNode(workflow: Workflow, pinData: IPinData): INode {
	const heads = Object.values(workflow.nodes).filter(
		({ name, disabled }) =>
			!disabled &&
			workflow.getParentNodes(name, 'main', 1).length === 0 &&
			workflow.getChildNodes(name, 'main', 1).length > 0,
	);
	const first =
		heads.find(({ name }) => name in pinData) ??
		heads.find(({ type }) => type.endsWith('.manualTrigger')) ??
		heads.at(0);
	if (first) return first;
	throw new Error(
		'The workflow has no trigger that leads to a node. Name its first node in "start".',
	);
}
