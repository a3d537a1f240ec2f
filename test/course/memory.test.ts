import { answer, callTool, faults, runAgent } from '../kit';
import { bills, meanTip } from './fixtures';

/** Keeps messages as JSON, as the database stores do. */
function storedMemory(k = 5, rows: any[] = []) {
	return {
		k,
		rows,
		chatHistory: {
			getMessages: async () => rows.map(({ type, data }) => ({ type, ...data })),
			addMessages: async (messages) =>
				void rows.push(...messages.map((message) => JSON.parse(JSON.stringify(message.toDict())))),
		},
		loadMemoryVariables: async () => ({}),
	};
}

const said = (type, content, rest = {}) => ({ type, data: { content, ...rest } });

function chat(memory, prompt, script, options = {}): Promise<any> {
	return runAgent({
		memory,
		prompt,
		script,
		items: bills,
		tools: ['toolAggregate'],
		parameters: { options },
	});
}

const firstTurn = (memory, options = {}) =>
	chat(
		memory,
		'What is the mean tip?',
		[callTool('aggregate', meanTip), answer('The mean tip is 2.75.')],
		options,
	);

const smokersTurn = (memory, options = {}) =>
	chat(
		memory,
		'And where smoker is Yes?',
		[
			callTool('aggregate', { ...meanTip, where: ['smoker = Yes'] }),
			answer('Their mean tip is 3.25.'),
		],
		options,
	);

it('replays a call and its result as real tool messages', async () => {
	const memory = storedMemory();
	await firstTurn(memory, { protocol: 'native' });
	const { requests, result } = await smokersTurn(memory, { protocol: 'native' });
	expect(requests[0].messages.slice(1)).toMatchObject([
		{ role: 'user', content: 'What is the mean tip?' },
		{ role: 'assistant', tool_calls: [{ function: { name: 'aggregate', arguments: meanTip } }] },
		{ role: 'tool', content: expect.stringContaining('2.75') },
		{ role: 'assistant', content: 'The mean tip is 2.75.' },
		{ role: 'user', content: 'And where smoker is Yes?' },
	]);
	expect(result).toMatchObject({ status: 'answered', output: 'Their mean tip is 3.25.' });
});

it('replays a call as a call in the structured protocol too', async () => {
	const memory = storedMemory();
	await firstTurn(memory);
	const { requests } = await smokersTurn(memory);
	const [call] = requests[0].messages.filter(({ role }) => role === 'assistant').slice(-2);
	expect(JSON.parse(call.content).calls).toMatchObject([{ aggregate: meanTip }]);
});

it('traces a figure to the call of an earlier turn', async () => {
	const memory = storedMemory();
	await firstTurn(memory);
	const { result } = await chat(memory, 'Say that again.', [answer('The mean tip is 2.75.')]);
	expect(result.grounding.figures).toMatchObject([
		{ text: '2.75', source: result.transcript.history[0].calls[0].id },
	]);
});

it('does not remember a figure that was held back', async () => {
	const memory = storedMemory();
	const invented = answer('The mean tip is 9.99.');
	const { result } = await chat(memory, 'What is the mean tip?', [invented, invented]);
	expect(result.status).toBe('unverified');
	expect(JSON.stringify(memory.rows)).not.toContain('9.99');
});

it('stores nothing when the node fails', async () => {
	const memory = storedMemory();
	await expect(chat(memory, 'Hello', [faults.outOfMemory()])).rejects.toThrow();
	expect(memory.rows).toEqual([]);
});

it('counts the window in whole turns', async () => {
	const memory = storedMemory(1);
	await firstTurn(memory);
	await smokersTurn(memory);
	const { result } = await chat(memory, 'Thanks.', [answer('You are welcome.')]);
	expect(result.transcript.history).toMatchObject([
		{ prompt: 'And where smoker is Yes?', calls: [{ tool: 'aggregate' }] },
	]);
});

it('drops the oldest turns whole when the context is full, and says so', async () => {
	const rows = ['first', 'second', 'third'].flatMap((name) => [
		said('human', `The ${name} question`),
		said('ai', 'word '.repeat(500)),
	]);
	const { result, requests } = await runAgent({
		memory: storedMemory(5, rows),
		prompt: 'Go on.',
		parameters: { options: { contextSize: 2048 } },
		script: [answer('Fine.')],
	});
	expect(
		requests[0].messages.filter(({ role }) => role === 'user').map(({ content }) => content),
	).toEqual(['The third question', 'Go on.']);
	expect((result.transcript as any).warnings).toEqual([
		expect.stringContaining('The first question'),
		expect.stringContaining('The second question'),
	]);
});

it("reads another agent's history, without calls that have no result", async () => {
	const tool_calls = [
		{ id: 'a', name: 'look', args: {} },
		{ id: 'b', name: 'look', args: {} },
	];
	const rows = [
		said('tool', 'An orphan', { tool_call_id: 'z' }),
		said('human', [{ type: 'text', text: 'Look twice.' }]),
		said('ai', '', { tool_calls }),
		said('tool', 'Seen.', { tool_call_id: 'a' }),
		said('ai', 'I looked.'),
	];
	const { result } = await chat(storedMemory(5, rows), 'Thanks.', [answer('You are welcome.')]);
	expect(result.transcript.history).toMatchObject([
		{ prompt: 'Look twice.', calls: [{ id: 'a', observation: 'Seen.' }], answer: 'I looked.' },
	]);
});

it("keeps what n8n's Chat Memory Manager put in before a question or after an answer", async () => {
	const rows = [
		said('ai', 'Welcome to the shop.'),
		said('human', 'I am Ada.'),
		said('human', 'Hello'),
		said('ai', 'Hello.'),
		said('ai', 'How can I help?'),
	];
	const { requests } = await runAgent({
		memory: storedMemory(5, rows),
		prompt: 'Who am I?',
		script: [answer('Ada.')],
	});
	const told = JSON.stringify(requests[0].messages);
	for (const text of ['Welcome to the shop.', 'I am Ada.', 'Hello.', 'How can I help?'])
		expect(told).toContain(text);
});
