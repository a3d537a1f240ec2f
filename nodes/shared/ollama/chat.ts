import type { ChatRequest, Message as OllamaMessage, Tool } from 'ollama/browser';
import type { Message, Model, ModelRequest, Reply } from '../agent/model';
import type { Settings } from '../agent/transcript';
import { attempt } from '../problem';
import { addressOf, type Address, type Connection } from './address';
import { clientFor } from './client';
import { explainFailure } from './failure';

export type Sampling = Pick<Settings, 'temperature' | 'seed' | 'thinking' | 'keepAlive'>;

export function ollamaModel(connection: Connection, name: string, sampling: Sampling): Model {
	const address = addressOf(connection);
	return {
		name,
		async chat(request, signal) {
			const body = chatRequest(name, sampling, request);
			const reply = await attempt(() => collect(address, body, signal));
			if (!reply.ok) throw explainFailure(reply.error, address, name);
			const { promptTokens, replyTokens } = reply.value;
			// When the context fills up, Ollama discards half of the prompt and writes on.
			const lostPrompt = promptTokens + replyTokens > request.contextSize;
			return lostPrompt ? { ...reply.value, cut: true } : reply.value;
		},
	};
}

function chatRequest(model: string, sampling: Sampling, request: ModelRequest): ChatRequest {
	const { temperature, seed, thinking, keepAlive } = sampling;
	const body: ChatRequest & { truncate: false } = {
		model,
		messages: request.messages.map(toOllamaMessage),
		tools: request.tools?.map((tool) => ({ type: 'function', function: tool }) as Tool),
		format: request.format,
		// Left out, thinking is on, and a prompt that is too long is cut without a word.
		think: thinking,
		truncate: false,
		// Ollama takes seconds as a number, and refuses the same digits as text.
		keep_alive: /^-?\d+$/.test(keepAlive ?? '') ? Number(keepAlive) : keepAlive,
		options: {
			temperature,
			seed,
			num_ctx: request.contextSize,
			num_predict: request.maxReplyTokens,
			// A penalty on repeats steers the model away from the names and figures it should copy.
			repeat_penalty: 1,
		},
	};
	return body;
}

function toOllamaMessage(message: Message): OllamaMessage & { tool_call_id?: string } {
	const { role, content } = message;
	if (message.role === 'tool') {
		return { role, content, tool_name: message.tool, tool_call_id: message.callId };
	}
	const calls = message.role === 'assistant' ? message.calls : undefined;
	return {
		role,
		content,
		tool_calls: calls?.map(({ id, tool, arguments: args }) => ({
			id,
			function: { name: tool, arguments: args },
		})),
	};
}

async function collect(address: Address, body: ChatRequest, signal: AbortSignal): Promise<Reply> {
	const reply: Reply = { content: '', promptTokens: 0, replyTokens: 0 };
	for await (const part of await clientFor(address, signal).chat({ ...body, stream: true })) {
		const { content = '', thinking, tool_calls: calls } = part.message ?? {};
		reply.content += content;
		if (thinking) reply.thinking = (reply.thinking ?? '') + thinking;
		for (const { function: call } of calls ?? []) {
			(reply.toolCalls ??= []).push({ name: call.name, arguments: call.arguments ?? null });
		}
		reply.promptTokens = part.prompt_eval_count ?? reply.promptTokens;
		reply.replyTokens = part.eval_count ?? reply.replyTokens;
		if (part.done_reason === 'length') reply.cut = true;
	}
	return reply;
}
