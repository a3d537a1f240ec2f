import { randomUUID } from 'node:crypto';
import type { IDataObject, IExecuteFunctions, ISourceData } from 'n8n-workflow';
import type { Run } from '../../agent/run';
import type { Approval, Call, Transcript } from '../../agent/transcript';
import type { Attachment } from '../../fact';
import { Problem } from '../../problem';
import { nodeError } from '../failure';
import { namedRequest, readDecision } from './decision';
import { precedingRequest } from './lineage';

export { restoreInput } from './lineage';

const MOST_STALE_DECISIONS = 10;

/** A run that waits for a decision. n8n saves it with the execution, so it is plain JSON. */
interface Paused {
	version: 1;
	requestId: string;
	callId: string;
	itemIndex: number;
	/** Where the agent's real input came from. */
	source: ISourceData;
	transcript: Transcript;
	files: (Omit<Attachment, 'content'> & { base64: string })[];
	staleDecisions: number;
}

interface State {
	/** A loop can bring new input while a run waits, so several may be open. */
	open?: Paused[];
	/** What a run of the node took up, for when n8n retries that run. `ask` puts the request again. */
	taken?: { runIndex: number; paused: Paused; approval: Approval | 'ask' };
}

export interface Resumption extends Pick<Paused, 'callId' | 'itemIndex' | 'source' | 'transcript'> {
	approval: Approval | 'ask';
	attachments: Attachment[];
}

export type Arrival =
	{ kind: 'input' } | { kind: 'stale' } | { kind: 'decision'; resumption: Resumption };

/** Saves the run, and returns the request for the second output. */
export function pause(
	context: IExecuteFunctions,
	{ transcript, attachments }: Run,
	call: Call,
	{ itemIndex, source }: Pick<Paused, 'itemIndex' | 'source'>,
): IDataObject {
	const state = stateOf(context);
	const again = state.taken?.approval === 'ask' ? state.taken.paused : undefined;
	const { requestId = randomUUID(), staleDecisions = 0 } = again ?? {};
	const files = attachments.map(({ content, ...file }) => ({
		...file,
		base64: Buffer.from(content).toString('base64'),
	}));
	(state.open ??= []).push({
		version: 1,
		requestId,
		callId: call.id,
		itemIndex,
		source,
		transcript,
		files,
		staleDecisions,
	});
	state.taken = undefined;
	return {
		requestId,
		tool: call.tool,
		// n8n refuses an expression that reads a field called "arguments".
		args: structuredClone(call.arguments),
		reason: transcript.steps.at(-1)?.thought ?? 'The model gave no reason.',
		prompt: transcript.prompt,
		step: transcript.steps.length,
	};
}

/** Tells new input from a decision. A decision is good for its own request, once. */
export async function receive(context: IExecuteFunctions): Promise<Arrival> {
	const state = stateOf(context);
	if (!state.open) return { kind: 'input' };
	const runIndex: number = context.getWorkflowDataProxy(0).$runIndex;
	if (state.taken?.runIndex === runIndex) return resume(state.taken);
	state.taken = undefined;

	const requestId = precedingRequest(context);
	if (requestId === undefined) return { kind: 'input' };
	const paused = state.open.find((open) => open.requestId === requestId);
	if (!paused) return { kind: 'stale' };
	const items = context.getInputData().map((item) => item.json);
	const named = items.flatMap((item) => namedRequest(item) ?? []);
	// A workflow may drop a request and fetch its next rows, and those are no decision.
	const isFromTable = context.getInputSourceData().previousNode === paused.source.previousNode;
	if (isFromTable && named.length === 0) return { kind: 'input' };

	const isStale = named.some((id) => id !== requestId);
	if (isStale && ++paused.staleDecisions > MOST_STALE_DECISIONS) {
		const problem = new Problem(
			'Every decision names another request than the open one.',
			'Pass on the requestId of the Approval output unchanged, or leave that field out.',
		);
		throw nodeError(context.getNode(), problem);
	}
	state.open = state.open.filter((open) => open !== paused);
	state.taken = { runIndex, paused, approval: isStale ? 'ask' : readDecision(items) };
	return resume(state.taken);
}

function resume({ paused, approval }: NonNullable<State['taken']>): Arrival {
	// Only a retry of the node finds a failure here. The approved call keeps its result.
	const failure = paused.transcript.steps.at(-1)?.failure;
	if (failure) failure.recovery ??= 'retry';
	const attachments = paused.files.map(({ base64, ...file }) => ({
		...file,
		content: Buffer.from(base64, 'base64'),
	}));
	return { kind: 'decision', resumption: { ...paused, attachments, approval } };
}

function stateOf(context: IExecuteFunctions): State {
	return context.getContext('node');
}
