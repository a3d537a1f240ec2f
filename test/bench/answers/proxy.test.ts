import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startProxy } from './proxy';

const FIRST = '{"message":{"content":"It is "},"done":false}\n';
const LAST = '{"message":{"content":"3"},"done":true,"prompt_eval_count":40,"eval_count":2}\n';

const cleanUps = [];
afterEach(async () => {
	for (const cleanUp of cleanUps.splice(0)) await cleanUp();
});

async function setUp(respond, { cache }) {
	const upstream = createServer((_, response) => respond(response)).listen(0, '127.0.0.1');
	await once(upstream, 'listening');
	const folder = mkdtempSync(join(tmpdir(), 'replies-'));
	const proxy = await startProxy({
		upstream: `http://127.0.0.1:${upstream.address().port}`,
		cacheFolder: cache ? folder : undefined,
	});
	cleanUps.push(proxy.stop, () => upstream.close().closeAllConnections());
	cleanUps.push(() => rmSync(folder, { recursive: true }));
	const post = (body) => fetch(`${proxy.url}/api/chat`, { method: 'POST', body });
	return { proxy, post, chat: async (body) => await (await post(body)).text() };
}

test.each([true, false])('counts calls and tokens, with the cache on: %s', async (cache) => {
	const respond = jest.fn((response) => response.end(FIRST + LAST));
	const { proxy, chat } = await setUp(respond, { cache });
	for (const body of ['a', 'a', 'b']) expect(await chat(body)).toBe(FIRST + LAST);
	const call = { promptTokens: 40, replyTokens: 2, reply: 'It is 3' };
	expect(proxy.collect()).toEqual([false, cache, false].map((cached) => ({ ...call, cached })));
	expect(respond).toHaveBeenCalledTimes(cache ? 2 : 3);
});

test('closes the request to Ollama when a question is stopped, and keeps no half reply', async () => {
	let closed;
	const respond = jest
		.fn((response) => response.end(FIRST + LAST))
		.mockImplementationOnce((response) => {
			closed = once(response, 'close');
			response.write(FIRST);
		});
	const { proxy, post, chat } = await setUp(respond, { cache: true });
	const stalled = await post('a');
	expect(proxy.collect()).toMatchObject([{ reply: 'It is ', replyTokens: 0 }]);
	await expect(stalled.text()).rejects.toThrow();
	await closed;
	expect(await chat('a')).toBe(FIRST + LAST);
});
