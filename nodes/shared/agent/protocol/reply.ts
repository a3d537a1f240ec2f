import { isJsonObject, parseJson, type Json } from '../../json';
import type { Reply } from '../model';
import type { Move, WantedCall } from './protocol';

/** Models that were imported without the right template leave their thinking in the text. */
export function withoutThinking(content: string): string {
	return content
		.replace(/^[\s\S]*<\/think(?:ing)?>/, '')
		.replace(/<think(?:ing)?>[\s\S]*$/, '')
		.trim();
}

/** A reply that no grammar shaped: tool calls, calls written as text, or an answer. */
export function readFreeReply(text: string, reply: Reply, toolNames: string[]): Move {
	if (reply.toolCalls?.length) {
		const calls = reply.toolCalls.map((call) => ({ tool: call.name, arguments: call.arguments }));
		return { calls, ...(text && { thought: text }) };
	}
	const calls = writtenCalls(text, toolNames);
	if (calls) return { calls, recovered: true };
	// A call that cannot be read is a failed call, and no answer.
	const isBrokenCall = /^(<tool_call>|\[TOOL_CALLS\]|[[\s]*\{\s*"(name|calls)"\s*:)/.test(text);
	const isAnswer = text && !(isBrokenCall && parseJson(text) === undefined);
	return isAnswer ? { calls: [], answer: text } : { calls: [] };
}

export function withoutFence(text: string): string {
	return /^```\w*\s*([\s\S]*?)\s*```$/.exec(text)?.[1] ?? text;
}

/** Only a reply that holds nothing but calls counts. Prose that quotes a call does not. */
function writtenCalls(text: string, toolNames: string[]): WantedCall[] | undefined {
	const blocks = withoutFence(text)
		.split(/<\/?tool_calls?>|\[TOOL_CALLS\]|<\|python_tag\|>|```(?:json)?|(?<=\})\n(?=\{)/)
		.filter((block) => block.trim() !== '');
	const calls = blocks
		.flatMap((block) => parseJson(block) ?? null)
		.map((value) => asCall(value, toolNames));
	return calls.length > 0 && calls.every((call) => call !== undefined) ? calls : undefined;
}

function asCall(value: Json, toolNames: string[]): WantedCall | undefined {
	if (!isJsonObject(value)) return undefined;
	const call = isJsonObject(value.function) ? value.function : value;
	const { name } = call;
	if (typeof name !== 'string') return undefined;
	const args = 'arguments' in call ? call.arguments : call.parameters;
	if (args !== undefined) return { tool: name, arguments: args };
	const isBare = toolNames.includes(name) && Object.keys(call).length === 1;
	return isBare ? { tool: name, arguments: {} } : undefined;
}
