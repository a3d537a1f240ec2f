import type { IExecuteFunctions, INodeExecutionData } from 'n8n-workflow';
import { readTranscript, startReplay } from '../../agent/replay';
import type { Run } from '../../agent/run';
import { startRun } from '../../agent/start';
import type { AgentTool } from '../../agent/tool';
import { guideFor } from '../../guide/guide';
import type { Connection } from '../../ollama/address';
import { ollamaModel } from '../../ollama/chat';
import { inspectModel } from '../../ollama/models';
import type { Table } from '../../table/table';
import { openSource } from '../source';
import type { Resumption } from './approval';
import { CREDENTIAL } from './defaults';
import { connectMemory, recall, type Memory } from './memory';
import { readInstructions, readNames, readWishes } from './parameters';
import { readPrompt } from './prompt';
import { connectTools, toolsNamed } from './tools';

export interface Job {
	itemIndex: number;
	/** The items that this run's tools see. */
	input: INodeExecutionData[];
	resumption?: Resumption;
}

export interface Prepared {
	run: Run;
	memory?: Memory;
}

/** Builds a run from the node's parameters and sub-nodes. */
export async function prepare(context: IExecuteFunctions, job: Job): Promise<Prepared> {
	const { itemIndex, resumption } = job;
	const signal = context.getExecutionCancelSignal();
	let opened: Promise<Table> | undefined;
	const openTable = (): Promise<Table> => (opened ??= openSource(context, job.input, itemIndex));
	const tools = await connectTools(context, itemIndex, openTable);
	const { guide, table } = await guideFor(tools);

	if (context.getNodeParameter('replay', 0, false)) {
		const recorded = readTranscript(context.getNodeParameter('transcript', itemIndex));
		const rerun = toolsNamed(
			readNames(context, 'rerunTools', itemIndex),
			tools,
			'Tools to Run Again',
		);
		return { run: startReplay(recorded, { tools, guide, table, rerun, signal }) };
	}

	const connection = await context.getCredentials<Connection>(CREDENTIAL, itemIndex);
	const wishes = resumption?.transcript.settings ?? (await readWishes(context, itemIndex));
	const memory = await connectMemory(context, itemIndex);
	const parts = {
		model: ollamaModel(connection, wishes.model, wishes),
		fallbackModel: wishes.fallbackModel
			? ollamaModel(connection, wishes.fallbackModel, wishes)
			: undefined,
		gate: gateFor(context, job, tools),
		tools,
		guide,
		signal,
	};
	if (resumption) {
		const { transcript, attachments } = resumption;
		return { memory, run: { ...parts, transcript, attachments } };
	}
	const task = {
		wishes,
		table,
		prompt: readPrompt(context, itemIndex),
		instructions: readInstructions(context, itemIndex),
		history: memory ? await recall(memory) : [],
		traits: await inspectModel(connection, wishes, signal),
	};
	return { memory, run: startRun(task, parts) };
}

function gateFor(context: IExecuteFunctions, job: Job, tools: AgentTool[]): Run['gate'] {
	if (!context.getNodeParameter('approval', 0, false)) return undefined;
	const names = readNames(context, 'approvalTools', job.itemIndex);
	const gated = toolsNamed(names, tools, 'Tools That Need Approval');
	return (call) => {
		if (call.id === job.resumption?.callId) return job.resumption.approval;
		return names.length === 0 || gated.includes(call.tool) ? 'ask' : undefined;
	};
}
