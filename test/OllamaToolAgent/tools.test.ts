import { z } from 'zod';
import { z as z4 } from 'zod/v4';

import { answer, callTool, callTools, faults, say } from '../kit';
import { loadEngine } from '../kit/engine';
import { probe } from '../testing/nodes';
import { ask, callsOf, echo, failureOf, lastWords, PROTOCOLS, tool } from './fixtures';

const done = answer('Done');
const offered = (request) =>
	Object.fromEntries(request.tools.map(({ function: f }) => [f.name, f.parameters]));

describe("other people's tools", () => {
	test('toolkits and tools with zod schemas are offered under their own names', async () => {
		const text = { word: { type: 'string' } };
		const tools = [
			{ tools: [tool('read', text), tool('write', text)] },
			{ tools: [tool('list'), { ...tool('move'), schema: z4.object({ to: z4.string() }) }] },
			{ ...tool('add'), schema: z.object({ amount: z.number().describe('How much') }) },
		];
		const { requests, result } = await ask({
			tools,
			script: [callTool('write', { word: 'a' }), done],
		});
		expect(Object.keys(offered(requests[0]))).toEqual(['read', 'write', 'list', 'move', 'add']);
		expect(offered(requests[0])).toMatchObject({
			read: { properties: text },
			move: { properties: { to: { type: 'string' } }, required: ['to'] },
			add: { properties: { amount: { type: 'number', description: 'How much' } } },
		});
		expect(result.results).toMatchObject([{ tool: 'write', data: 'done' }]);
	});

	test("a one-text tool, built as n8n's Calculator and Code Tool are, gets its text", async () => {
		const { DynamicTool } = loadEngine().requireFromCore('@langchain/core/tools');
		const twice = new DynamicTool({
			name: 'twice',
			description: 'Doubles',
			func: async (n) => `${n * 2}`,
		});
		const script = [callTool('twice', {}), callTool('twice', { input: 21 }), answer('It is 42.')];
		const { result } = await ask({ tools: [twice], script });
		expect(callsOf(result)[0].error).toContain('input');
		expect(result).toMatchObject({ status: 'answered', output: 'It is 42.' });
	});

	test('any node works as a tool, and its run is logged', async () => {
		const node = probe((node) => ({ got: node.getNodeParameter('text', 0) }), {
			usableAsTool: true,
		});
		const tools = [{ node, name: 'Look Up', parameters: { text: "={{ $fromAI('key') }}" } }];
		const { result, toolRuns } = await ask({
			tools,
			script: [callTool('Look_Up', { key: 'k' }), done],
		});
		expect(result.results[0].data).toEqual([{ got: 'k' }]);
		expect(toolRuns).toMatchObject([{ node: 'Look Up', input: { key: 'k' } }]);
	});

	test('a schema with references and defaults, as MCP servers send, takes a right call', async () => {
		const schema = {
			type: 'object',
			$defs: {
				Place: { type: 'object', properties: { floor: { type: 'integer' } }, required: ['floor'] },
			},
			properties: { place: { $ref: '#/$defs/Place' }, speed: { type: 'number', default: 1 } },
			required: ['place'],
		};
		const lift = { ...tool('lift'), schema };
		const script = [callTool('lift', { place: { floor: '3' } }), done];
		const { requests } = await ask({ tools: [lift], script });
		expect(offered(requests[0]).lift.properties.place.properties.floor.type).toBe('integer');
		expect(lift.calls).toEqual([{ place: { floor: 3 } }]);
	});

	test('Stop during a tool call ends the run, and the next call does not start', async () => {
		const stop = new AbortController();
		const tools = [tool('slow', {}, () => (stop.abort(), new Promise(() => {}))), echo()];
		const script = [
			callTools([
				['slow', {}],
				['echo', { word: 'a' }],
			]),
		];
		expect((await ask({ tools, script, signal: stop.signal })).status).toBe('canceled');
		expect(tools[1].calls).toEqual([]);
	});

	test('two tools of one name are both reachable', async () => {
		const tools = [echo(), echo()];
		await ask({ tools, script: [callTool('echo_2', { word: 'b' }), done] });
		expect(tools.map(({ calls }) => calls)).toEqual([[], [{ word: 'b' }]]);
	});

	test('Ollama gets a plain schema, and calls are checked against the full one', async () => {
		const picky = tool('picky', {
			size: { anyOf: [{ type: 'integer', minimum: 5 }, { type: 'null' }] },
			anything: true,
		});
		const tools = [picky, { ...tool('bare'), schema: {} }];
		const script = [
			callTool('picky', { size: 2 }),
			callTool('picky', { size: 7, anything: [1] }),
			done,
		];
		const { requests, result } = await ask({ tools, script });
		expect(offered(requests[0]).bare).toMatchObject({ type: 'object', properties: {} });
		expect(callsOf(result)[0].error).toContain('size');
		expect(picky.calls).toEqual([{ size: 7, anything: [1] }]);
	});

	test("n8n's Human review wrapper is refused by name", async () => {
		const gated = { ...tool('send'), metadata: { gatedToolNodeName: 'Send' } };
		expect((await failureOf(ask({ tools: [gated] }))).message).toContain('Human review');
	});

	test('a disabled tool node is not offered', async () => {
		const tools = [echo(), { node: 'toolDescribe', settings: { disabled: true } }];
		expect(Object.keys(offered((await ask({ tools, script: [done] })).requests[0]))).toEqual([
			'echo',
		]);
	});
});

describe.each(PROTOCOLS)('calls under the %s protocol', (protocol) => {
	test('several calls in one reply all run, in order, though one fails', async () => {
		const broken = tool('broken', {}, () => Promise.reject(new Error('The disk is full')));
		const script = [
			callTools([
				['echo', { word: 'a' }],
				['broken', {}],
				['echo', { word: 'b' }],
			]),
			done,
		];
		const { result, requests } = await ask({ protocol, tools: [echo(), broken], script });
		expect(JSON.stringify(requests[1].messages)).toMatch(/said a.*The disk is full.*said b/);
		expect(result).toMatchObject({ status: 'answered', usage: { toolCalls: 3 } });
	});

	test.each(['plot_chart', 'constructor', '__proto__'])(
		'%s is no tool, and the real ones are listed',
		async (name) => {
			const { result, requests } = await ask({
				protocol,
				tools: [echo()],
				script: [callTool(name), done],
			});
			expect(lastWords(requests[1])).toContain(`no tool named ${name}. The tools are: echo`);
			expect(result.transcript.steps).toHaveLength(2);
		},
	);

	test('a missing argument is named, the run goes on, and both raw calls are kept', async () => {
		const group = tool(
			'group_by',
			{ by: { type: 'array', items: { type: 'string' } } },
			undefined,
			['by'],
		);
		const script = [callTool('group_by', {}), callTool('group_by', { by: ['city'] }), done];
		const { result, requests } = await ask({ protocol, tools: [group], script });
		expect(lastWords(requests[1])).toMatch(/Error.*\bby\b/);
		expect(lastWords(requests[1]).length).toBeLessThan(200);
		expect(callsOf(result).map((call) => call.rawArguments)).toEqual([{}, { by: ['city'] }]);
		expect(group.calls).toEqual([{ by: ['city'] }]);
	});

	test('numbers and booleans that come as text are read, and words are not', async () => {
		const top = tool('top', { limit: { type: 'integer' }, descending: { type: 'boolean' } });
		const script = [
			callTool('top', { limit: 'five' }),
			callTool('top', { limit: '5', descending: 'false' }),
			done,
		];
		const [refused, repaired] = callsOf((await ask({ protocol, tools: [top], script })).result);
		expect(refused.error).toContain('limit');
		expect(repaired.repairs).toHaveLength(2);
		expect(top.calls).toEqual([{ limit: 5, descending: false }]);
	});

	test('a call that fails in the same way again and again ends the run as repeated', async () => {
		const script = () => callTool('echo', { word: { not: 'text' } });
		const { result } = await ask({ protocol, tools: [echo()], script });
		expect(result.status).toBe('repeated_calls');
	});

	test('an action that timed out may have happened, so the same call does not run again', async () => {
		const send = tool('send', {}, () => new Promise(() => {}));
		const script = [callTool('send'), callTool('send'), done];
		await ask({ protocol, tools: [send], options: { timeout: 0.3 }, script });
		expect(send.calls).toHaveLength(1);
	});

	test.each([undefined, '', null])(
		'a tool that returns %j gives the model something to read',
		async (nothing) => {
			const tools = [tool('quiet', {}, () => nothing)];
			const { result } = await ask({ protocol, tools, script: [callTool('quiet'), done] });
			expect(callsOf(result)[0].observation).not.toBe('');
			expect(result.status).toBe('answered');
		},
	);

	test('a long identifier in JSON text reaches the model with every digit', async () => {
		const tools = [tool('order', {}, () => '{"id":12345678901234567891}')];
		const { requests } = await ask({ protocol, tools, script: [callTool('order'), done] });
		expect(lastWords(requests[1])).toContain('12345678901234567891');
	});

	test('a tool that hangs is given up on, and the model is told', async () => {
		const tools = [tool('hang', {}, () => new Promise(() => {}))];
		const options = { timeout: 0.5 };
		const { requests } = await ask({ protocol, tools, options, script: [callTool('hang'), done] });
		expect(lastWords(requests[1])).toContain('time limit');
	});

	test.each(['bare', 'fenced', 'tagged'])(
		'a call written as %s text runs, marked as recovered',
		async (style) => {
			const script = [faults.callAsText('echo', { word: 'a' }, style), done];
			const [call] = callsOf((await ask({ protocol, tools: [echo()], script })).result);
			expect(call.result.data).toBe('said a');
			expect(call.repairs.join()).toContain('recovered');
		},
	);

	test('prose that quotes a call does not run it', async () => {
		const tools = [echo()];
		const prose = 'You could send {"name":"echo","arguments":{"word":"a"}} to it.';
		expect((await ask({ protocol, tools, script: [say(prose)] })).result.output).toBe(prose);
		expect(tools[0].calls).toEqual([]);
	});

	test('leaked thinking stays in the transcript and out of the answer', async () => {
		const tools = [tool('gaps', {}, () => '3 values are missing')];
		const script = [callTool('gaps'), faults.thinkTags('Perhaps 99?', '3 values are missing.')];
		const { result } = await ask({ protocol, tools, script });
		expect(result.output).toBe('3 values are missing.');
		expect(result.transcript.steps[1].reply.content).toContain('Perhaps 99?');
	});

	test('a result too large for the context is shortened to valid JSON, with counts and a warning', async () => {
		const groups = Array.from({ length: 5000 }, (_, id) => ({ group: `g${id}`, mean: id / 7 }));
		const tools = [tool('groups', {}, () => JSON.stringify(groups))];
		const options = { contextSize: 2048 };
		const { result, requests } = await ask({
			protocol,
			tools,
			options,
			script: [callTool('groups'), done],
		});
		const [{ observation }] = callsOf(result);
		const seen = JSON.parse(observation);
		expect(requests[1].options.num_ctx).toBe(2048);
		expect(lastWords(requests[1])).toContain(observation);
		expect(seen).toMatchObject({ total: 5000, shown: seen.items.length });
		expect(result.transcript.warnings.join()).toContain('shortened');
	});
});

test('arguments that come as JSON text run, and go back to Ollama as an object', async () => {
	const script = [faults.argumentsAsText('echo', { word: 'a' }), done];
	const { requests, result } = await ask({ tools: [echo()], script });
	expect(requests[1].messages.at(-2).tool_calls[0].function.arguments).toEqual({ word: 'a' });
	expect(result.results[0].data).toBe('said a');
});

test('a remembered call comes back as a real call and a real result', async () => {
	const stored = [];
	const chatHistory = {
		getMessages: async () => stored,
		addMessages: async (added) => stored.push(...added),
	};
	const setup = { tools: [echo()], memory: { chatHistory, loadMemoryVariables: async () => ({}) } };
	await ask({ ...setup, prompt: 'First', script: [callTool('echo', { word: 'a' }), done] });
	const { requests } = await ask({ ...setup, prompt: 'Second', script: [done] });
	expect(requests[0].messages.slice(1)).toMatchObject([
		{ role: 'user', content: 'First' },
		{ role: 'assistant', tool_calls: [{ function: { name: 'echo', arguments: { word: 'a' } } }] },
		{ role: 'tool', tool_name: 'echo', content: 'said a' },
		{ role: 'assistant', content: 'Done' },
		{ role: 'user', content: 'Second' },
	]);
});
