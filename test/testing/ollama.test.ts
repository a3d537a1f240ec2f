import { Ollama } from 'ollama';

import { after, answer, callTool, callTools, faults, startOllama } from '../kit';

const messages = [{ role: 'user', content: 'Hi' }];
let server;
afterEach(() => server.close().catch(() => {}));

async function client(script, options = {}) {
	server = await startOllama(script, options);
	return new Ollama({ host: server.url, headers: { Authorization: 'Bearer key' } });
}

async function streamed(ollama, request = {}) {
	const chunks = [];
	for await (const chunk of await ollama.chat({ model: 'm', messages, stream: true, ...request })) {
		chunks.push(chunk);
	}
	return chunks;
}

const post = (path, init = {}) =>
	fetch(server.url + path, {
		method: 'POST',
		body: JSON.stringify({ model: 'm', messages }),
		...init,
	});

test("speaks Ollama's protocol to its own client, streamed or whole", async () => {
	const ollama = await client([
		callTools([
			['a', { x: 1 }],
			['b', {}],
		]),
		answer('It is 3.'),
	]);
	const whole = await ollama.chat({ model: 'm', messages });
	expect(whole.message.tool_calls.map((call) => call.function)).toEqual([
		{ index: 0, name: 'a', arguments: { x: 1 } },
		{ index: 1, name: 'b', arguments: {} },
	]);
	const chunks = await streamed(ollama);
	expect(chunks.map((chunk) => chunk.message.content)).toEqual(['It ', 'is ', '3.', '']);
	expect(chunks.at(-1)).toMatchObject({ done: true, done_reason: 'stop' });
	expect(server.requests.map((request) => request.stream)).toEqual([false, true]);
});

test('writes the same replies as JSON when the request has a format', async () => {
	const ollama = await client([callTool('a', { x: 1 }, 'report'), answer('Done')]);
	const ask = async () => (await ollama.chat({ model: 'm', messages, format: {} })).message.content;
	expect(await ask()).toBe('{"calls":[{"a":{"x":1}}],"then":"report"}');
	expect(await ask()).toBe('{"answer":"Done"}');
});

test('describes its models under a path, to the holder of the key only', async () => {
	const options = { path: '/ollama', apiKey: 'key', models: ['m'], capabilities: ['completion'] };
	const ollama = await client([], options);
	expect((await ollama.list()).models[0].name).toBe('m:latest');
	expect((await ollama.show({ model: 'm' })).capabilities).toEqual(['completion']);
	expect(await ollama.version()).toEqual({ version: '0.24.0' });
	await expect(ollama.show({ model: 'other' })).rejects.toThrow("model 'other' not found");
	expect((await post('/api/chat')).status).toBe(401);
	expect((await post('/v1/api/chat', { headers: { Authorization: 'Bearer key' } })).status).toBe(
		404,
	);
});

const tool = (parameters) => [{ type: 'function', function: { name: 't', parameters } }];
const textCall = { role: 'assistant', tool_calls: [{ function: { name: 't', arguments: '{}' } }] };

test.each([
	[{ tools: tool({ type: 'object' }) }, 'does not support tools'],
	[{ think: true }, 'does not support thinking'],
	[{ tools: tool({ properties: { a: true } }) }, 'cannot unmarshal'],
	[{ messages: [{ role: 'tool', content: {} }] }, 'cannot unmarshal'],
	[{ messages: [textCall] }, "can't find closing"],
	[{ keep_alive: '10' }, 'invalid duration'],
	[{ truncate: false, options: { num_ctx: 2 } }, 'exceeds the context length'],
])('refuses %j as Ollama does, and keeps the reply for later', async (request, error) => {
	const ollama = await client([answer('Kept')], { capabilities: ['completion'] });
	await expect(streamed(ollama, request)).rejects.toThrow(error);
	expect((await streamed(ollama))[0].message.content).toBe('Kept');
});

test.each([
	['outOfMemory', [], 'more system memory'],
	['busy', [], 'server busy'],
	['toolParseError', [], 'error parsing tool call'],
	['errorInStream', [], 'error parsing tool call'],
	['unfinished', [], 'Did not receive done'],
	['dropConnection', [], 'fetch failed'],
	['dropConnection', ['Half'], 'terminated'],
])('%s(%j) fails the client as the real fault does', async (name, args, error) => {
	await expect(streamed(await client([faults[name](...args)]))).rejects.toThrow(error);
});

test('notes that the client closed a request that was held back', async () => {
	await client([faults.stall(), after(60_000, answer('Late')), after(1, answer('Soon'))]);
	for (const index of [0, 1]) {
		const stop = new AbortController();
		const pending = post('/api/chat', { signal: stop.signal }).catch(() => {});
		const { ended } = await server.received(index);
		stop.abort();
		expect(await ended).toBe('closed');
		await pending;
	}
	expect(await (await post('/api/chat')).text()).toContain('Soon');
	expect(await server.log[2].ended).toBe('answered');
});

test('fails the request and the test when its script runs dry', async () => {
	await expect(streamed(await client([]))).rejects.toThrow('The script has no reply 1');
	await expect(server.close()).rejects.toThrow(/no reply 1.*"Hi"/);
});
