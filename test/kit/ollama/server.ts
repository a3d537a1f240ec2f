import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
	createServer,
	type IncomingHttpHeaders,
	type IncomingMessage,
	type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

import { parseJson } from '../../../nodes/shared/json';
import { attempt } from '../../../nodes/shared/problem';
import { modelNotFound } from './faults';
import { type ModelTraits, refusal } from './refusals';
import { type ChatRequest, type Reply, sendJson, Turn } from './turn';

/** Replies in order, or a function that picks one for each request. */
export type Script = Reply[] | ((request: ChatRequest, index: number) => Reply);

export interface OllamaOptions extends Partial<ModelTraits> {
	/** The models that have been pulled. Without it, any name is served and `scripted` is listed. */
	models?: string[];
	/** The chat template that /api/show reports. */
	template?: string;
	version?: string;
	/** A prefix such as `/ollama`, as behind a proxy. */
	path?: string;
	/** The bearer key that every request must carry. */
	apiKey?: string;
	/** A free one by default. */
	port?: number;
}

export interface LoggedRequest {
	path: string;
	headers: IncomingHttpHeaders;
	body: unknown;
	/** Resolves when the request is over, to whether its reply was sent to the end. */
	ended: Promise<'answered' | 'closed'>;
}

const DEFAULTS = {
	capabilities: ['completion', 'tools'],
	contextLength: 32768,
	template: '{{ range .Tools }}{{ json . }}{{ end }}{{ range .Messages }}{{ .Content }}{{ end }}',
	version: '0.24.0',
	path: '',
	apiKey: '',
	port: 0,
};

/** Starts a scripted Ollama on 127.0.0.1. */
export async function startOllama(
	script: Script = [],
	options: OllamaOptions = {},
): Promise<ScriptedOllama> {
	return await new ScriptedOllama(script, { ...DEFAULTS, ...options }).listen();
}

export class ScriptedOllama {
	url = '';
	/** The body of each chat request, refused ones included. */
	readonly requests: ChatRequest[] = [];
	/** Every request, to any path. */
	readonly log: LoggedRequest[] = [];

	private readonly server = createServer((request, response) => void this.serve(request, response));
	private replied = 0;
	private failure?: Error;

	constructor(
		private readonly script: Script,
		private readonly options: OllamaOptions & typeof DEFAULTS,
	) {}

	/** For the `credentials` of a run. */
	get credentials() {
		return { ollamaToolAgentApi: { baseUrl: this.url, apiKey: this.options.apiKey } };
	}

	async listen(): Promise<this> {
		await once(this.server.listen(this.options.port, '127.0.0.1').unref(), 'listening');
		const { port } = this.server.address() as AddressInfo;
		this.url = `http://127.0.0.1:${port}${this.options.path}`;
		return this;
	}

	/** Waits for the chat request of this index to arrive. */
	async received(index = 0): Promise<LoggedRequest> {
		while (this.requests.length <= index) await once(this.server, 'chat');
		return this.log.find(({ body }) => body === this.requests[index])!;
	}

	/** Stops the server. Throws if the script ran dry, or if one of its functions threw. */
	async close(): Promise<void> {
		const closed = new Promise((resolve) => this.server.close(resolve));
		this.server.closeAllConnections();
		await closed;
		if (this.failure) throw this.failure;
	}

	private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
		const { url: path = '', headers } = request;
		const ended: LoggedRequest['ended'] = new Promise((resolve) =>
			response.once('close', () => resolve(response.writableEnded ? 'answered' : 'closed')),
		);
		const body = parseJson(await text(request).catch(() => ''));
		this.log.push({ path, headers, body, ended });
		const { apiKey } = this.options;
		if (apiKey && headers.authorization !== `Bearer ${apiKey}`) {
			return sendJson(response, 401, { error: 'unauthorized' });
		}
		const turn = new Turn((body ?? {}) as unknown as ChatRequest, response);
		const served = await attempt(() => this.route(path, turn));
		if (served.ok) return;
		this.failure ??= served.error;
		// A client does not retry a 400, so the test fails at once.
		turn.fail(400, served.error.message);
	}

	private async route(path: string, turn: Turn): Promise<void> {
		const { path: prefix, version, models = ['scripted'] } = this.options;
		const send = (body: object) => sendJson(turn.response, 200, body);
		switch (path.startsWith(prefix) && path.slice(prefix.length)) {
			case '/api/version':
				return send({ version });
			case '/api/tags':
				return send({ models: models.map(listed) });
			case '/api/show':
				if (this.hasModel(turn)) send(this.shown());
				return;
			case '/api/chat':
				return await this.chat(turn);
			default:
				turn.response.writeHead(404, { 'Content-Type': 'text/plain' }).end('404 page not found');
		}
	}

	private async chat(turn: Turn): Promise<void> {
		const { request } = turn;
		if (!request.messages?.length) {
			if (this.hasModel(turn)) turn.send({}, request.keep_alive === 0 ? 'unload' : 'load');
			return;
		}
		this.requests.push(request);
		this.server.emit('chat');
		if (!this.hasModel(turn)) return;
		const refused = refusal(request, this.options);
		if (refused) return turn.fail(400, refused);
		const index = this.replied++;
		const reply = Array.isArray(this.script) ? this.script[index] : this.script(request, index);
		if (!reply) {
			const last = JSON.stringify(request.messages.at(-1));
			throw new Error(`The script has no reply ${index + 1}. The model was last told: ${last}`);
		}
		await reply(turn);
	}

	/** Answers as Ollama does when the model is not there. */
	private hasModel(turn: Turn): boolean {
		const { model } = turn.request;
		if (!model) turn.fail(400, 'model is required');
		else if (this.options.models?.every((name) => tagged(name) !== tagged(model))) {
			turn.fail(404, modelNotFound(model));
		}
		return !turn.response.writableEnded;
	}

	private shown() {
		const { capabilities, contextLength, template } = this.options;
		const model_info = { 'general.architecture': 'llama', 'llama.context_length': contextLength };
		return { modelfile: '', parameters: '', template, details: DETAILS, model_info, capabilities };
	}
}

const DETAILS = {
	format: 'gguf',
	family: 'llama',
	parameter_size: '3B',
	quantization_level: 'Q4_K_M',
};

function tagged(name: string): string {
	return name.includes(':') ? name : `${name}:latest`;
}

function listed(model: string) {
	const name = tagged(model);
	const digest = createHash('sha256').update(name).digest('hex');
	return {
		name,
		model: name,
		modified_at: '2026-01-01T00:00:00Z',
		size: 2e9,
		digest,
		details: DETAILS,
	};
}
