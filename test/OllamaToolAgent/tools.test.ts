import { z } from 'zod';
import { z as z4 } from 'zod/v4';

import { answer, callTool, callTools } from '../kit';
import { loadEngine } from '../kit/engine';
import { probe } from '../testing/fixtures';
import { ask, callsOf, echo, failureOf, tool } from './fixtures';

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
