import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { request } from 'undici';

/** One request to the model. One that was cut off has no token counts. */
export interface ModelCall {
	cached: boolean;
	promptTokens: number;
	replyTokens: number;
	/** The reply's text, followed by its tool calls as JSON. */
	reply: string;
}

export interface Proxy {
	url: string;
	/** Closes the requests that are still open, and gives the calls since the last time. */
	collect(): ModelCall[];
	stop(): Promise<void>;
}

interface ProxyOptions {
	upstream: string;
	/** Where replies are kept. It must be this model's own folder. */
	cacheFolder?: string;
}

/** Stands between n8n and Ollama, so that both sides are counted in the same way. */
export async function startProxy({ upstream, cacheFolder }: ProxyOptions): Promise<Proxy> {
	if (cacheFolder) await mkdir(cacheFolder, { recursive: true });
	let calls: ModelCall[] = [];

	async function forward(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
		const closed = new AbortController();
		outgoing.on('close', () => closed.abort());
		const body = await text(incoming);
		const isChat = incoming.url === '/api/chat';
		const call: ModelCall = { cached: false, promptTokens: 0, replyTokens: 0, reply: '' };
		if (isChat) calls.push(call);
		const key = createHash('sha256').update(body).digest('hex');
		const file = isChat && cacheFolder ? join(cacheFolder, key) : undefined;
		if (file && existsSync(file)) {
			const kept = await readFile(file, 'utf8');
			call.cached = true;
			tally(call, kept);
			outgoing.writeHead(200, { 'content-type': 'application/x-ndjson' }).end(kept);
			return;
		}

		const response = await request(`${upstream}${incoming.url}`, {
			method: incoming.method,
			body: body || undefined,
			signal: closed.signal,
			headersTimeout: 0,
			bodyTimeout: 0,
		});
		const type = response.headers['content-type'] ?? 'application/json';
		outgoing.writeHead(response.statusCode, { 'content-type': type });
		response.body.on('error', () => outgoing.destroy());
		let reply = '';
		for await (const line of createInterface({ input: response.body })) {
			reply += `${line}\n`;
			// Kept before it is passed on: a client may hang up as soon as it has the last line.
			if (isChat && tally(call, line) && file) await writeFile(file, reply);
			outgoing.write(`${line}\n`);
		}
		outgoing.end();
	}

	const server = createServer((incoming, outgoing) => {
		forward(incoming, outgoing).catch(() => outgoing.destroy());
	}).listen(0, '127.0.0.1');
	await once(server, 'listening');
	return {
		url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
		collect() {
			server.closeAllConnections();
			const collected = calls;
			calls = [];
			return collected;
		},
		async stop() {
			server.closeAllConnections();
			await once(server.close(), 'close');
		},
	};
}

/** Adds lines of a reply to `call`, and tells whether the reply is complete. */
function tally(call: ModelCall, lines: string): boolean {
	let done = false;
	for (const line of lines.split('\n').filter((one) => one.startsWith('{'))) {
		const chunk = JSON.parse(line);
		const toolCalls = chunk.message?.tool_calls;
		call.reply += chunk.message?.content ?? chunk.error ?? '';
		if (toolCalls) call.reply += JSON.stringify(toolCalls);
		call.promptTokens += chunk.prompt_eval_count ?? 0;
		call.replyTokens += chunk.eval_count ?? 0;
		done ||= chunk.done === true;
	}
	return done;
}
