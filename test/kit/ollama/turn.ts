import type { ServerResponse } from 'node:http';

import type { JsonObject, JsonSchema } from '../../../nodes/shared/json';

export interface ChatMessage {
	role: string;
	content: string;
	thinking?: string;
	tool_calls?: Array<{
		id?: string;
		function: { index?: number; name: string; arguments: unknown };
	}>;
	tool_name?: string;
	tool_call_id?: string;
}

/** The body of a request to /api/chat. */
export interface ChatRequest {
	model: string;
	messages: ChatMessage[];
	tools?: Array<{
		type: string;
		function: { name: string; description: string; parameters: JsonSchema };
	}>;
	format?: JsonSchema | string;
	stream?: boolean;
	think?: boolean | string;
	truncate?: boolean;
	keep_alive?: number | string;
	options?: JsonObject;
}

/** One reply of a script. A function of your own can read the request and write anything. */
export type Reply = (turn: Turn) => void | Promise<void>;

type Said = Partial<Omit<ChatMessage, 'role'>>;

/** One request to /api/chat, and the means to answer it as Ollama would. */
export class Turn {
	constructor(
		readonly request: ChatRequest,
		readonly response: ServerResponse,
	) {}

	/** Whether the reply must be JSON in the agent's structured protocol. */
	get structured(): boolean {
		return Boolean(this.request.format);
	}

	/** A whole reply, streamed unless the request said not to. `null` leaves it unfinished. */
	send(said: Said, doneReason: string | null = 'stop'): void {
		const ending = doneReason && {
			done: true,
			done_reason: doneReason,
			total_duration: 3e6,
			load_duration: 1e6,
			prompt_eval_count: promptTokens(this.request),
			prompt_eval_duration: 1e6,
			eval_count: tokens(said),
			eval_duration: 1e6,
		};
		if (this.request.stream === false)
			return sendJson(this.response, 200, { ...this.chunk(said), ...ending });
		for (const thinking of words(said.thinking)) this.stream(this.chunk({ thinking }));
		for (const content of words(said.content)) this.stream(this.chunk({ content }));
		for (const call of said.tool_calls ?? []) this.stream(this.chunk({ tool_calls: [call] }));
		if (ending) this.stream({ ...this.chunk({}), ...ending });
		this.response.end();
	}

	/** Starts a reply and leaves it open. Without streaming, Ollama would have sent nothing yet. */
	begin(content: string): void {
		if (this.request.stream !== false) this.stream(this.chunk({ content }));
	}

	/** Once a stream has begun its status stays 200, and the error is its last line. */
	fail(status: number, error: string): void {
		if (!this.response.headersSent) return sendJson(this.response, status, { error });
		this.stream({ error });
		this.response.end();
	}

	private chunk(said: Said) {
		const message = { role: 'assistant', content: '', ...said };
		return {
			model: this.request.model,
			created_at: new Date().toISOString(),
			message,
			done: false,
		};
	}

	private stream(line: object): void {
		if (!this.response.headersSent) this.response.setHeader('Content-Type', 'application/x-ndjson');
		this.response.write(`${JSON.stringify(line)}\n`);
	}
}

export function sendJson(response: ServerResponse, status: number, body: object): void {
	response.writeHead(status, { 'Content-Type': 'application/json; charset=utf-8' });
	response.end(JSON.stringify(body));
}

export function promptTokens({ messages, tools }: ChatRequest): number {
	return tokens([messages, tools]);
}

/** There is no tokenizer here: four characters count as a token. */
function tokens(value: unknown): number {
	return Math.ceil(JSON.stringify(value).length / 4);
}

function words(text = ''): string[] {
	return text.match(/\S+\s*|\s+/g) ?? [];
}
