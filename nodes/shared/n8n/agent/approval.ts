import { randomUUID } from 'node:crypto';
import type { IDataObject, IExecuteFunctions, ISourceData } from 'n8n-workflow';
import type { Run } from '../../agent/run';
import type { Approval, Call, Transcript } from '../../agent/transcript';
import type { Attachment } from '../../fact';
import { attempt } from '../../problem';
import { namedRequest, readDecision } from './decision';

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
}

interface State {
	paused?: Paused;
	/** The nodes that have handed in decisions, whose items are never a new table. */
	deciders?: string[];
}

export interface Resumption extends Pick<Paused, 'callId' | 'itemIndex' | 'source' | 'transcript'> {
	approval: Approval;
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
	const requestId = randomUUID();
	const files = attachments.map(({ content, ...file }) => ({
		...file,
		base64: Buffer.from(content).toString('base64'),
	}));
	stateOf(context).paused = {
		version: 1,
		requestId,
		callId: call.id,
		itemIndex,
		source,
		transcript,
		files,
	};
	return {
		requestId,
		tool: call.tool,
		arguments: structuredClone(call.arguments),
		reason: transcript.steps.at(-1)?.thought ?? 'The model gave no reason.',
		prompt: transcript.prompt,
		step: transcript.steps.length,
	};
}

/** Tells new input from a decision. A decision is good for its own request, once. */
export async function receive(context: IExecuteFunctions): Promise<Arrival> {
	const state = stateOf(context);
	const { paused, deciders = [] } = state;
	if (!paused && deciders.length === 0) return { kind: 'input' };
	const sender = context.getInputSourceData().previousNode;
	const items = context.getInputData().map((item) => item.json);
	const requestId = namedRequest(items[0] ?? {}) ?? (await tracedRequest(context));
	const isFromTable = paused ? sender === paused.source.previousNode : requestId === undefined;
	if (isFromTable && !deciders.includes(sender)) return { kind: 'input' };
	if (!paused || (requestId !== undefined && requestId !== paused.requestId))
		return { kind: 'stale' };

	state.paused = undefined;
	state.deciders = [...new Set([...deciders, sender])];
	const attachments = paused.files.map(({ base64, ...file }) => ({
		...file,
		content: Buffer.from(base64, 'base64'),
	}));
	return {
		kind: 'decision',
		resumption: { ...paused, attachments, approval: readDecision(items) },
	};
}

/**
 * Puts the agent's first input back in place of the decision. Expressions, in the agent and in its
 * tools, then give what they gave before the pause. The lists belong to this run of the node alone.
 */
export function restoreInput(context: IExecuteFunctions, source: ISourceData): void {
	const { previousNode, previousNodeOutput = 0, previousNodeRun = 0 } = source;
	const proxy = context.getWorkflowDataProxy(0);
	const original = proxy.$(previousNode).all(previousNodeOutput, previousNodeRun) as {
		json: IDataObject;
	}[];
	for (const list of new Set([
		context.getInputData(),
		context.getExecuteData().data.main[0] ?? [],
	])) {
		list.length = 0;
		original.forEach((item, index) =>
			list.push({ ...item, pairedItem: { item: index, sourceOverwrite: source } }),
		);
	}
}

/** The request that the decision descends from, by n8n's item linking. */
async function tracedRequest(context: IExecuteFunctions): Promise<string | undefined> {
	const agent = context.getWorkflowDataProxy(0).$(context.getNode().name);
	const traced = await attempt(() => agent.itemMatching(0).json.requestId as string | undefined);
	return traced.ok ? traced.value : undefined;
}

function stateOf(context: IExecuteFunctions): State {
	return context.getContext('node');
}
