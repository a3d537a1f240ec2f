import { randomUUID } from 'node:crypto';
import { NodeConnectionTypes, type IExecuteFunctions } from 'n8n-workflow';
import type { Outcome } from '../../agent/outcome';
import { standingResults } from '../../agent/judge';
import type { Call, CallResult, Turn } from '../../agent/transcript';
import type { JsonObject } from '../../json';

/** The fields of a LangChain message that a turn needs. */
interface ChatMessage {
	type?: string;
	_getType?(): string;
	content: string | { text?: string }[];
	tool_calls?: { id?: string; name: string; args: JsonObject; type?: 'tool_call' }[];
	tool_call_id?: string;
	name?: string;
	/** Kept by every store, and sent to no model. */
	artifact?: { version: 1; result: CallResult };
}

export interface Memory {
	/** The node's Context Window Length, in turns. */
	k?: number;
	chatHistory: {
		getMessages(): Promise<ChatMessage[]>;
		addMessages(messages: ChatMessage[]): Promise<void>;
	};
	loadMemoryVariables(values: object): Promise<unknown>;
}

export async function connectMemory(
	context: IExecuteFunctions,
	itemIndex: number,
): Promise<Memory | undefined> {
	const memory = await context.getInputConnectionData(NodeConnectionTypes.AiMemory, itemIndex);
	return [memory ?? []].flat()[0] as Memory | undefined;
}

/** The memory's own window counts messages, and would cut a turn between a call and its result. */
export async function recall(memory: Memory): Promise<Turn[]> {
	const turns: Turn[] = [];
	for (const message of await memory.chatHistory.getMessages()) {
		const type = message.type ?? message._getType?.();
		const isPrompt = type !== 'ai' && type !== 'tool';
		let turn = turns.at(-1);
		if (!turn || (isPrompt && (turn.answer || turn.calls.length > 0))) {
			turn = { prompt: '', calls: [], answer: '' };
			turns.push(turn);
		}
		if (isPrompt) turn.prompt = append(turn.prompt, message);
		else if (type === 'ai') readModelMessage(message, turn);
		else readToolMessage(message, turn);
	}
	const whole = turns.filter((turn) => turn.answer);
	for (const turn of whole) turn.calls = turn.calls.filter((call) => call.result);
	return whole.slice(Math.max(whole.length - (memory.k ?? Infinity), 0));
}

/** Stores the turn with its calls as calls. A claim that was held back is not stored. */
export async function remember(memory: Memory, { transcript, output }: Outcome): Promise<void> {
	const calls = standingResults(transcript).map((call) => ({
		...call,
		id: `earlier_${randomUUID().slice(0, 8)}`,
	}));
	const asked = calls.map(({ id, tool, arguments: args = {} }) => ({
		id,
		name: tool,
		args,
		type: 'tool_call' as const,
	}));
	await memory.chatHistory.addMessages([
		stored('human', { content: transcript.prompt }),
		...(calls.length > 0 ? [stored('ai', { content: '', tool_calls: asked })] : []),
		...calls.map(({ id, tool, observation = '', result: { sentence, facts } }) =>
			stored('tool', {
				content: observation,
				tool_call_id: id,
				name: tool,
				artifact: { version: 1, result: { data: observation, sentence, facts } },
			}),
		),
		stored('ai', { content: output, tool_calls: [] }),
	]);
	// Only this method shows as a run of the memory node in the editor's log.
	await memory.loadMemoryVariables({});
}

function readModelMessage(message: ChatMessage, turn: Turn): void {
	if (!message.tool_calls?.length) turn.answer = append(turn.answer, message);
	for (const { id = '', name, args } of message.tool_calls ?? []) {
		turn.calls.push({ id, tool: name, rawArguments: args, arguments: args, repairs: [], ms: 0 });
	}
}

function readToolMessage(message: ChatMessage, turn: Turn): void {
	const call = turn.calls.find(({ id }: Call) => id === message.tool_call_id);
	if (!call) return;
	call.observation = textOf(message);
	call.result = message.artifact?.result ?? { data: call.observation };
}

/** n8n's Chat Memory Manager and Chat nodes can store several messages in a row from one side. */
function append(text: string, message: ChatMessage): string {
	return [text, textOf(message)].filter(Boolean).join('\n');
}

function textOf({ content }: ChatMessage): string {
	return typeof content === 'string' ? content : content.map((part) => part.text ?? '').join('');
}

/** A plain object with the methods that LangChain's stores call, which spares the pack LangChain. */
function stored(type: string, fields: ChatMessage): ChatMessage {
	const data = { ...fields, additional_kwargs: {}, response_metadata: {} };
	const methods = { getType: () => type, _getType: () => type, toDict: () => ({ type, data }) };
	return Object.assign(Object.create(methods) as object, { type, ...data });
}
