import type {
	ExecutionStatus,
	IDataObject,
	INodeExecutionData,
	IRun,
	ITaskData,
	NodeExecutionHint,
} from 'n8n-workflow';

import { localCopy } from './host';

export interface Failure {
	message: string;
	description?: string;
}

/** One run of one node, as the editor shows it. */
export interface NodeRun {
	/** The JSON of each item on the first output. */
	output: IDataObject[];
	/** Whole items, with attachments and pairing, for every output. */
	outputs: INodeExecutionData[][];
	hints: NodeExecutionHint[];
	error?: Failure;
}

/** One call of a tool, as the editor's log shows it. */
export interface ToolRun {
	node: string;
	input?: IDataObject;
	output?: IDataObject;
	error?: Failure;
}

export interface WorkflowRun {
	status: ExecutionStatus;
	/** The JSON of the last node's first output. */
	output: IDataObject[];
	/** The names of the nodes that ran. */
	ran: string[];
	/** A node's last run, or an earlier one by its index. Throws if there is none. */
	node(name: string, run?: number): NodeRun;
	toolRuns: ToolRun[];
	/** n8n's own record of the execution. */
	execution: IRun;
}

/** A node stopped the workflow. `run` holds what happened until then. */
export class NodeFailure extends Error implements Failure {
	readonly description?: string;
	declare readonly run: WorkflowRun;

	constructor(error: Failure, run: WorkflowRun) {
		super(error.message);
		this.name = 'NodeFailure';
		this.description = error.description;
		// Hidden, or jest would print the whole execution and send it between its workers.
		Object.defineProperty(this, 'run', { value: run });
	}
}

export function readExecution(execution: IRun): WorkflowRun {
	const { runData, lastNodeExecuted } = execution.data.resultData;
	const ran = Object.keys(runData);
	const node = (name: string, run = -1) => {
		const task = runData[name]?.at(run);
		if (task) return readTask(task);
		const what = ran.includes(name) ? `has no run ${run}` : 'did not run';
		throw new Error(`The node "${name}" ${what}. These ran: ${ran.join(', ')}.`);
	};
	const toolRuns = Object.entries(runData)
		.flatMap(([name, tasks]) => tasks.map((task) => ({ name, task })))
		.filter(({ task }) => task.inputOverride?.ai_tool)
		.sort((a, b) => a.task.executionIndex - b.task.executionIndex)
		.map(({ name, task }) => readToolRun(name, task));
	return {
		status: execution.status,
		get output() {
			return lastNodeExecuted && runData[lastNodeExecuted] ? node(lastNodeExecuted).output : [];
		},
		ran,
		node,
		toolRuns,
		execution,
	};
}

function readTask(task: ITaskData): NodeRun {
	const outputs = localCopy(Object.values(task.data ?? {})[0] ?? []).map((items) => items ?? []);
	return {
		output: (outputs[0] ?? []).map((item) => item.json),
		outputs,
		hints: localCopy(task.hints ?? []),
		...failureOf(task),
	};
}

function readToolRun(node: string, task: ITaskData): ToolRun {
	const input = localCopy(task.inputOverride?.ai_tool[0]?.[0]?.json);
	// Until a call succeeds, n8n keeps its input in the place of its output.
	if (task.executionStatus !== 'success') return { node, input, ...failureOf(task) };
	return { node, input, output: readTask(task).output[0] };
}

export function failureOf({ error }: Pick<ITaskData, 'error'>): { error?: Failure } {
	return error
		? { error: { message: error.message, description: error.description ?? undefined } }
		: {};
}
