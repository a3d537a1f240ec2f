import { OllamaToolAgentApi } from '../../credentials/OllamaToolAgentApi.credentials';
import { after, answer, callTool, faults, runNode, searchList, startOllama } from '../kit';
import { ask, callsOf, echo, failureOf, outlast, trips, withSkippableTime } from './fixtures';

const KEY = 'dummy-key-for-tests';
const at = (baseUrl, apiKey = '') => ({ ollamaToolAgentApi: { baseUrl, apiKey } });
const model = { __rl: true, mode: 'id', value: 'small' };
const run = (credentials, options = {}) =>
	runNode('ollamaToolAgent', { parameters: { model, prompt: 'Hi' }, credentials, ...options });

let ollama;
afterEach(() => ollama?.close());

describe('reaching Ollama', () => {
	test('localhost finds a server on IPv4, and once it is gone the error says where to look', async () => {
		ollama = await startOllama([answer('Hello')]);
		const url = ollama.url.replace('127.0.0.1', 'localhost');
		expect((await run(at(url))).output[0].output).toBe('Hello');
		await ollama.close();
		const error = await failureOf(run(at(url)));
		expect(error.message).toContain(url);
		expect(error.description).toMatch(/ollama serve.*Docker.*IPv6/);
	});

	test.each(['', '/', '/api', '/v1/', ' '])('a base URL with a path, ending in %j', async (end) => {
		ollama = await startOllama([answer('Hello')], { path: '/ollama', apiKey: KEY });
		const { output, execution } = await run(at(ollama.url + end, KEY));
		expect(output[0].output).toBe('Hello');
		expect(ollama.log.at(-1).path).toBe('/ollama/api/chat');
		expect(ollama.log.every(({ headers }) => headers.authorization === `Bearer ${KEY}`)).toBe(true);
		expect(JSON.stringify(execution)).not.toContain(KEY);
	});

	test('a wrong key points to the credential', async () => {
		ollama = await startOllama([], { apiKey: KEY });
		const error = await failureOf(run(at(ollama.url, 'another')));
		expect(error.description).toContain('API Key');
	});

	test('a key that the server echoes reaches no error and no output', async () => {
		const setup = { ollama: { apiKey: KEY }, script: [faults.error(400, `bad token ${KEY}`)] };
		const error = await failureOf(ask(setup));
		const routed = await ask({ ...setup, settings: { onError: 'continueErrorOutput' } });
		expect(error.message).toContain('bad token');
		expect(JSON.stringify([error.run.execution, routed.execution])).not.toContain(KEY);
	});

	test('a missing path says that the server is not Ollama', async () => {
		ollama = await startOllama([], { path: '/ollama' });
		const error = await failureOf(run(at(ollama.url.replace('/ollama', ''))));
		expect(error.description).toContain('Base URL');
	});

	test("the credential's test asks for the models, under the path and with the key", async () => {
		ollama = await startOllama([], { path: '/ollama', apiKey: KEY });
		const credential = new OllamaToolAgentApi();
		const data = { baseUrl: `${ollama.url}/v1/`, apiKey: KEY };
		const { baseURL, url, headers } = await credential.authenticate(data, credential.test.request);
		const body = await (await fetch(baseURL + url, { headers })).json();
		expect(body[credential.test.rules[0].properties.key]).toHaveLength(1);
	});

	test("the model picker lists the server's models, filtered and sorted", async () => {
		ollama = await startOllama([], { models: ['qwen3:4b', 'llama3.2', 'qwen2.5:3b'] });
		const options = { credentials: ollama.credentials, filter: 'Qwen' };
		const { results } = await searchList('ollamaToolAgent', 'searchModels', options);
		expect(results.map(({ value }) => value)).toEqual(['qwen2.5:3b', 'qwen3:4b']);
		await ollama.close();
		await expect(searchList('ollamaToolAgent', 'searchModels', options)).rejects.toThrow(
			ollama.url,
		);
	});
});

describe('when Ollama fails', () => {
	test('a model that is not there gives the command that pulls it', async () => {
		const error = await failureOf(ask({ ollama: { models: ['other'] }, parameters: { model } }));
		expect(error.description).toContain('ollama pull small');
	});

	test("out of memory shows Ollama's reason, with advice, and is not retried", async () => {
		const error = await failureOf(ask({ script: [faults.outOfMemory()] }));
		expect(error.message).toContain('more system memory (9.5 GiB)');
		expect(error.description).toMatch(/smaller model.*Context Size/);
	});

	test.each([
		['continueErrorOutput', 1],
		['continueRegularOutput', 0],
	])('%s keeps the steps so far and none of the input rows', async (onError, output) => {
		const { outputs } = await ask({
			items: trips.map((trip) => ({ ...trip, passenger: 'private' })),
			tools: [echo()],
			script: [callTool('echo', { word: 'hi' }), faults.outOfMemory()],
			settings: { onError },
		});
		expect(outputs.flat()).toHaveLength(1);
		const { json } = outputs[output][0];
		expect(json.details.status).toBe('error');
		expect(callsOf(json.details)[0].result.data).toBe('said hi');
		expect(JSON.stringify(json)).not.toContain('private');
	});

	test.each([
		'toolParseError',
		'errorInStream',
		'busy',
		'runnerStopped',
		'dropConnection',
		'unfinished',
	])('%s is retried, and the transcript says so', async (fault) => {
		const script = [faults[fault](), callTool('echo', { word: 'hi' }), answer('Done')];
		const { result } = await ask({ tools: [echo()], script });
		expect(result).toMatchObject({ status: 'answered', output: 'Done' });
		expect(result.transcript.steps[0].failure.recovery).toBe('retry');
	});

	test('retries are limited', async () => {
		const script = Array(3).fill(faults.toolParseError());
		expect((await failureOf(ask({ script }))).message).toContain('error parsing tool call');
	});

	test("a proxy's page is an error, and never the answer", async () => {
		const warn = jest.spyOn(console, 'warn').mockImplementation(() => {});
		const error = await failureOf(ask({ script: () => faults.garbage(), maxSteps: 1 }));
		warn.mockRestore();
		expect(error.name).toBe('NodeFailure');
		expect(error.description).toContain('127.0.0.1');
	});

	test.each([
		['says so when asked', { ollama: { capabilities: ['completion'] } }, []],
		['says so only in a 400', {}, [faults.noToolSupport()]],
	])(
		'a model without tool support that %s gets the structured protocol',
		async (_, setup, first) => {
			const script = [...first, callTool('echo', { word: 'hi' }), answer('Done')];
			const { result, requests } = await ask({ ...setup, tools: [echo()], script });
			expect(result.transcript.settings.protocol).toBe('structured');
			expect(result.results[0].data).toBe('said hi');
			expect(requests.at(-1).tools).toBeUndefined();
		},
	);

	test('with native forced, it is not retried and the error names model and option', async () => {
		const setup = { protocol: 'native', tools: [echo()], script: [faults.noToolSupport()] };
		const error = await failureOf(ask(setup));
		expect(error.message).toContain('scripted');
		expect(error.description).toContain('Protocol');
	});
});

describe('slow models', () => {
	withSkippableTime();

	test('a reply within the time limit is waited for', async () => {
		const { result } = await ask({ script: [after(100, answer('Late'))] });
		expect(result.output).toBe('Late');
	});

	test.each([undefined, 'Half an'])(
		'a stall after %j names the setting and keeps earlier steps',
		async (said) => {
			const script = [
				callTool('echo', { word: 'hi' }),
				(turn) => (faults.stall(said)(turn), outlast()),
			];
			const { result, hints } = await ask({ tools: [echo()], script, options: { timeout: 90 } });
			expect(result.status).toBe('timeout');
			expect(hints[0].message).toMatch(/within 90 s.*Options .* Timeout/);
			expect(result.results[0].data).toBe('said hi');
			expect(result.output).not.toContain('Half an');
		},
	);

	test.each(['once', 'each'])(
		'Stop closes the request, and none follows (run %s)',
		async (runMode) => {
			ollama = await startOllama([faults.stall()]);
			const stop = new AbortController();
			const running = run(ollama.credentials, {
				parameters: { model, prompt: 'Hi', runMode },
				items: Array.from({ length: 200 }, (_, id) => ({ id })),
				settings: { onError: 'continueRegularOutput' },
				signal: stop.signal,
			});
			const { ended } = await ollama.received();
			stop.abort();
			expect(await ended).toBe('closed');
			expect((await running).status).toBe('canceled');
			expect(ollama.requests).toHaveLength(1);
		},
	);
});
