import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { download } from '../../scripts/runtime/download';
import { ensureModel } from '../../scripts/runtime/models';

jest.mock('../../scripts/runtime/progress', () => ({
	report: () => {},
	tenthsReporter: () => () => {},
}));

let server: Server;
afterEach(() => {
	server.closeAllConnections();
	server.close();
});

async function serve(listener: RequestListener) {
	server = createServer(listener).listen(0, '127.0.0.1');
	await once(server, 'listening');
	return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

describe('ensureModel', () => {
	async function ollamaWith(names: string[], lastLine: object = { status: 'success' }) {
		const pulled: string[] = [];
		const url = await serve(async (request, response) => {
			if (request.url === '/api/tags') {
				return void response.end(JSON.stringify({ models: names.map((name) => ({ name })) }));
			}
			const body = (await json(request)) as { name?: string; model?: string };
			pulled.push(`${request.url} ${body.model ?? body.name}`);
			const lines = [{ status: 'pulling', total: 10, completed: 5 }, lastLine];
			response.end(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
		});
		return { url, pulled };
	}

	test('pulls a model that is missing, even if another size of it is there', async () => {
		const { url, pulled } = await ollamaWith(['qwen3:4b']);
		await ensureModel('qwen3:1.7b', url);
		expect(pulled).toEqual(['/api/pull qwen3:1.7b']);
	});

	test('leaves a model that is there under its implied tag', async () => {
		const { url, pulled } = await ollamaWith(['llama3.2:latest']);
		await ensureModel('llama3.2', url);
		expect(pulled).toEqual([]);
	});

	test("gives Ollama's reason when a pull fails", async () => {
		const { url } = await ollamaWith([], { error: 'pull model manifest: file does not exist' });
		await expect(ensureModel('qwne3', url)).rejects.toThrow(/"qwne3".*file does not exist/);
	});
});

test('a download that breaks off leaves no file, and the next try gets all of it', async () => {
	let tries = 0;
	const url = await serve((_, response) => {
		response.writeHead(200, { 'content-length': 6 });
		if (tries++ === 0) response.write('abc', () => response.destroy());
		else response.end('abcdef');
	});
	const folder = mkdtempSync(join(tmpdir(), 'download-'));
	const path = join(folder, 'weights');
	await expect(download(url, path)).rejects.toThrow('Could not download');
	expect(existsSync(path)).toBe(false);
	await download(url, path);
	expect(readFileSync(path, 'utf8')).toBe('abcdef');
	rmSync(folder, { recursive: true });
});
