import { answer, callTool, faults } from '../kit';
import { ask, callsOf, echo, failureOf, PROTOCOLS, trips } from './fixtures';

const script = [answer('Hello')];
const everNewCalls = (_, index) => callTool('echo', { word: `word${index}` });

describe('what goes to Ollama', () => {
	test('by default: no sampling, no thinking, a stated context and no silent cut', async () => {
		const { requests, result } = await ask({ script });
		expect(requests).toMatchObject([
			{ think: false, truncate: false, options: { temperature: 0, num_ctx: 4096 } },
		]);
		expect(Object.keys(result)).toEqual(
			expect.arrayContaining(['output', 'status', 'results', 'grounding', 'usage', 'transcript']),
		);
		expect(result.transcript.settings.digest).toMatch(/^[0-9a-f]{64}$/);
	});

	test('each option reaches the request', async () => {
		const options = {
			temperature: 0.7,
			seed: 42,
			thinking: true,
			contextSize: 8192,
			keepAlive: '1h',
		};
		const { requests, result } = await ask({
			options: { ...options, systemMessage: 'Speak like a pirate.' },
			ollama: { capabilities: ['completion', 'thinking'] },
			script: [answer('Arr', { thinking: 'A greeting fits.' })],
		});
		expect(requests[0]).toMatchObject({
			think: true,
			keep_alive: '1h',
			options: { temperature: 0.7, seed: 42, num_ctx: 8192 },
		});
		expect(requests[0].messages[0]).toEqual({ role: 'system', content: 'Speak like a pirate.' });
		expect(result.output).toBe('Arr');
		expect(result.transcript.steps[0].reply.thinking).toBe('A greeting fits.');
	});

	test.each([
		['-1', -1],
		[' 300 ', 300],
		['30m', '30m'],
	])('keep-alive typed as %j is sent as %j', async (keepAlive, sent) => {
		expect((await ask({ script, options: { keepAlive } })).requests[0].keep_alive).toBe(sent);
	});

	test('thinking on a model that cannot think names the option', async () => {
		const error = await failureOf(ask({ options: { thinking: true } }));
		expect(error.description).toContain('Thinking');
	});

	test('a long prompt gets a larger context, and one that cannot fit is refused', async () => {
		const prompt = 'word '.repeat(4000).trim();
		const { requests } = await ask({ prompt, script });
		expect(requests[0].messages.at(-1).content).toBe(prompt);
		expect(requests[0].options.num_ctx).toBeGreaterThan(5000);
		const error = await failureOf(ask({ prompt, options: { contextSize: 2048 } }));
		expect(error.description).toContain('Context Size');
	});

	test('a model that is given as plain text is taken as its name', async () => {
		const { requests } = await ask({ script, parameters: { model: 'qwen3:4b' } });
		expect(requests[0].model).toBe('qwen3:4b');
	});

	test.each([0, -1, '={{ $json.absent }}', '=many'])(
		'a step cap of %j is refused',
		async (maxSteps) => {
			await expect(ask({ maxSteps })).rejects.toThrow('Max Steps');
		},
	);

	test('an empty prompt is refused', async () => {
		await expect(ask({ prompt: ' ' })).rejects.toThrow('prompt is empty');
	});
});

describe('run modes', () => {
	test.each([{}, { executeOnce: true }])(
		'200 rows are one run over one table (%j)',
		async (settings) => {
			const items = Array.from({ length: 200 }, (_, id) => ({ id }));
			const setup = { tools: ['toolDescribe'], script: [callTool('describe', {}, 'report')] };
			const { output, result } = await ask({ ...setup, items, settings });
			expect(output).toHaveLength(1);
			expect(result.results[0].data.rows).toBe(200);
		},
	);

	test('a prompt that differs between items is refused, with a pointer to the other mode', async () => {
		const error = await failureOf(ask({ prompt: '=Tell me about {{ $json.city }}' }));
		expect(error.description).toContain('Once for Each Item');
	});

	test.each([
		'={{ $input.item.json.city }}',
		"={{ $('Input').item.json.city }}",
		'={{ $input.all()[$itemIndex].json.city }}',
	])('so is the prompt %s', async (prompt) => {
		await expect(ask({ prompt })).rejects.toThrow('differs between');
	});

	test('an expression that gives every item the same prompt is one run', async () => {
		const items = trips.slice(0, 2);
		const { requests } = await ask({ prompt: '=About {{ $json.city }}', items, script });
		expect(requests.map(({ messages }) => messages.at(-1).content)).toEqual(['About Oslo']);
	});

	test("in per-item mode each run has its own prompt, and its tools see that run's item", async () => {
		const { output, outputs } = await ask({
			prompt: '=Total fare? Trip {{ "ABC"[$itemIndex] }}',
			parameters: { runMode: 'each' },
			tools: ['toolAggregate'],
			script: () => callTool('aggregate', { statistic: 'sum', column: 'fare' }, 'report'),
		});
		expect(output.map(({ results }) => results[0].data.items[0].sum)).toEqual([10, 20, 40]);
		expect(output.map(({ transcript }) => transcript.prompt.at(-1))).toEqual(['A', 'B', 'C']);
		expect(outputs[0].map(({ pairedItem }) => pairedItem.item)).toEqual([0, 1, 2]);
	});

	test('in per-item mode one failure can go to the error output while the rest go on', async () => {
		const { outputs } = await ask({
			parameters: { runMode: 'each' },
			settings: { onError: 'continueErrorOutput' },
			script: [answer('One'), faults.outOfMemory(), answer('Two')],
		});
		expect(outputs[0].map(({ json }) => json.output)).toEqual(['One', 'Two']);
		expect(outputs[1]).toHaveLength(1);
		expect(outputs[1][0].json.details.transcript.steps).toHaveLength(1);
	});
});

describe.each(PROTOCOLS)('endings under the %s protocol', (protocol) => {
	test('the step cap is 8 by default', async () => {
		const { requests, result } = await ask({ protocol, tools: [echo()], script: everNewCalls });
		expect(requests).toHaveLength(8);
		expect(result.usage.modelCalls).toBe(8);
	});

	test('the cap is a result, with its steps and a hint', async () => {
		const { result, hints } = await ask({
			protocol,
			maxSteps: 2,
			tools: [echo()],
			script: everNewCalls,
		});
		expect(result.status).toBe('max_steps');
		expect(result.output).toContain('limit of 2 steps');
		expect(callsOf(result).map((call) => call.result.data)).toEqual(['said word0', 'said word1']);
		expect(hints[0].message).toContain('Max Steps');
	});

	test('an option makes it an error, and the error output keeps the steps', async () => {
		const setup = {
			protocol,
			maxSteps: 2,
			script: everNewCalls,
			options: { failUnanswered: true },
		};
		await expect(ask({ ...setup, tools: [echo()] })).rejects.toThrow('limit of 2 steps');
		const settings = { onError: 'continueErrorOutput' };
		const { outputs } = await ask({ ...setup, tools: [echo()], settings });
		expect(outputs[0]).toEqual([]);
		expect(outputs[1][0].json.details.status).toBe('max_steps');
		expect(callsOf(outputs[1][0].json.details)).toHaveLength(2);
	});

	test('retries count towards the cap', async () => {
		const script = [faults.toolParseError(), faults.emptyReply()];
		const { result } = await ask({ protocol, maxSteps: 2, tools: [echo()], script });
		expect(result.status).toBe('max_steps');
	});

	test('a repeated call runs once, and ends the run if the model insists', async () => {
		const tools = [echo()];
		const { result } = await ask({
			protocol,
			tools,
			script: () => callTool('echo', { word: 'a' }),
		});
		expect(result.status).toBe('repeated_calls');
		expect(tools[0].calls).toHaveLength(1);
	});

	test.each([
		['emptyReply', ''],
		['cutOff', '{"answer":"The mean i'],
		['onlyThinking', 'Hmm'],
	])('%s is no answer, and the output says so', async (fault, text) => {
		const { result } = await ask({ protocol, tools: [echo()], script: () => faults[fault](text) });
		expect(result).toMatchObject({
			status: 'no_answer',
			output: expect.stringContaining('no usable reply'),
		});
	});
});
