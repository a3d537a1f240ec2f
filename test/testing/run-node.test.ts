import { NodeOperationError } from 'n8n-workflow';

import { attachment, file, runNode, runTool, searchList } from '../kit';
import { probe, ToolCount } from './fixtures';

const text = probe((node) => ({ text: node.getNodeParameter('text', 0) }));
const textOf = async (expression, options = {}) =>
	(await runNode(text, { parameters: { text: expression }, ...options })).output[0].text;

describe('runNode', () => {
	test('fills in defaults and takes the newest version', async () => {
		expect((await runNode(text)).output).toStrictEqual([{ text: 'hello' }]);
		const version = probe((node) => ({ version: node.getNode().typeVersion }));
		expect((await runNode(version)).output).toEqual([{ version: 2 }]);
		expect((await runNode(version, { version: 1 })).output).toEqual([{ version: 1 }]);
	});

	test('evaluates expressions on the input and on earlier nodes', async () => {
		const inputs = { items: [{ a: 2 }], earlier: { Prices: [{ b: 3 }, { b: 4 }] } };
		expect(await textOf("={{ $json.a * $('Prices').last().json.b }}", inputs)).toBe(8);
	});

	test('takes a row with a column named json as a row', async () => {
		expect(await textOf('={{ $json.id }}', { items: [{ id: 1, json: { a: 1 } }] })).toBe(1);
	});

	test('says why a node with no input would not run', async () => {
		await expect(runNode(text, { items: [] })).rejects.toThrow(/no items.*Always Output Data/);
	});

	test('gives credentials, and says when there are none', async () => {
		const node = probe((node) => node.getCredentials('shopApi'));
		const { output } = await runNode(node, { credentials: { shopApi: { key: 'k' } } });
		expect(output).toEqual([{ key: 'k' }]);
		await expect(runNode(node)).rejects.toThrow(/credentials/);
	});

	test('passes attachments in and out', async () => {
		const node = probe(() => ({}));
		node.execute = async function () {
			const { mimeType } = this.helpers.assertBinaryData(0, 'data');
			const bytes = await this.helpers.getBinaryDataBuffer(0, 'data');
			const data = await this.helpers.prepareBinaryData(bytes.reverse(), 'back.txt');
			return [[{ json: { mimeType }, binary: { data } }]];
		};
		const { output, outputs } = await runNode(node, { items: [file('a.csv', 'a,b')] });
		expect(output).toEqual([{ mimeType: 'text/csv' }]);
		expect(attachment(outputs[0][0]).toString()).toBe('b,a');
		expect(() => attachment(outputs[0][0], 'chart')).toThrow('Its attachments: data');
	});

	test('stops the clock for each run alone, in its time zone', async () => {
		const clock = probe(async (node) => {
			await new Promise((resolve) => setTimeout(resolve, 5));
			return { date: new Date().toISOString(), local: node.evaluateExpression('{{ $now.hour }}') };
		});
		const [tokyo, utc] = await Promise.all([
			runNode(clock, { now: '2025-03-10T03:00:00Z', timezone: 'Asia/Tokyo' }),
			runNode(clock, { now: '2001-01-01T07:00:00Z' }),
		]);
		expect(tokyo.output).toEqual([{ date: '2025-03-10T03:00:00.000Z', local: 12 }]);
		expect(utc.output).toEqual([{ date: '2001-01-01T07:00:00.000Z', local: 7 }]);
		expect(Math.abs(Date.now() - performance.timeOrigin - performance.now())).toBeLessThan(60_000);
	});

	test('keeps static data from production runs only', async () => {
		const counter = probe((node) => {
			const data = node.getWorkflowStaticData('node');
			data.runs = (data.runs ?? 0) + 1;
			return { runs: data.runs };
		});
		const staticData = {};
		const runs = [];
		for (const mode of ['trigger', 'manual', 'trigger', 'trigger']) {
			runs.push((await runNode(counter, { staticData, mode })).output[0].runs);
		}
		expect(runs).toEqual([1, 2, 2, 3]);
		expect(staticData).toEqual({ 'node:Probe': { runs: 3 } });
	});

	test('returns hints, and honours Execute Once', async () => {
		const node = probe((node) => {
			node.addExecutionHints({ message: 'Look' });
			return { items: node.getInputData().length };
		});
		const run = await runNode(node, { items: [{}, {}], settings: { executeOnce: true } });
		expect(run).toMatchObject({ output: [{ items: 1 }], hints: [{ message: 'Look' }] });
	});

	test('throws what stops the workflow, with its advice', async () => {
		const node = probe((node) => {
			throw new NodeOperationError(node.getNode(), new Error('Broke'), { description: 'Mend it' });
		});
		await expect(runNode(node)).rejects.toMatchObject({ message: 'Broke', description: 'Mend it' });
		const run = await runNode(node, { settings: { onError: 'continueRegularOutput' } });
		expect(run.error.message).toBe('Broke');
	});

	test('stops when the signal is aborted', async () => {
		const stop = new AbortController();
		const node = probe(
			(node) =>
				new Promise((_, reject) => {
					node.onExecutionCancellation(() => reject(new Error('Stopped')));
					stop.abort();
				}),
		);
		expect((await runNode(node, { signal: stop.signal })).status).toBe('canceled');
	});

	test('connects tool nodes, plain objects and memory, and logs the calls in order', async () => {
		const agent = probe(async (node) => {
			const [rows, bills, plain] = await node.getInputConnectionData('ai_tool', 0);
			const said = [await bills.invoke({ n: 1 }), await rows.invoke({ n: 2 }), plain.name];
			await bills.invoke({ fail: true }).catch(() => {});
			return { said, memory: await node.getInputConnectionData('ai_memory', 0) };
		});
		const tools = [
			ToolCount,
			{ node: ToolCount, parameters: { unit: 'bills' } },
			{ name: 'plain' },
		];
		const run = await runNode(agent, { items: [{}, {}], tools, memory: { turns: 3 } });
		expect(run.output).toEqual([{ said: ['2 bills', '2 rows', 'plain'], memory: { turns: 3 } }]);
		expect(run.toolRuns).toMatchObject([
			{ node: 'Count1', input: { n: 1 }, output: { count: 2 } },
			{ node: 'Count', input: { n: 2 }, output: { count: 2 } },
			{ node: 'Count1', input: { fail: true }, error: { message: 'No' } },
		]);
	});

	test('names a node type that it cannot find', async () => {
		await expect(runNode('n8n-nodes-absent.thing')).rejects.toThrow('install n8n-nodes-absent');
	});
});

describe('runTool', () => {
	test("calls the tool on the agent's whole input", async () => {
		const run = await runTool(ToolCount, { a: 1 }, { items: [{}, {}], parameters: { unit: 'u' } });
		expect(run).toMatchObject({ result: '2 u', tool: { name: 'count' } });
		expect(run.toolRuns).toEqual([{ node: 'Count', input: { a: 1 }, output: { count: 2 } }]);
	});

	test("goes through execute as n8n's AI Agent 3 does, with a row merged in", async () => {
		const run = await runTool(ToolCount, { a: 1 }, { items: [{ b: 2 }, {}], through: 'execute' });
		expect(run.result).toEqual([{ a: 1, b: 2, toolCallId: 'call_1' }]);
	});

	test.each(['invoke', 'execute'])('throws what the tool throws through %s', async (through) => {
		await expect(runTool(ToolCount, { fail: true }, { through })).rejects.toThrow('No');
	});

	test('makes a tool of a node that is usable as one', async () => {
		const node = { ...text, description: { ...text.description, usableAsTool: true } };
		const parameters = { text: "={{ $fromAI('word') }}" };
		expect((await runTool(node, { word: 'hi' }, { parameters })).result).toBe('[{"text":"hi"}]');
	});
});

test('searchList runs a list search with credentials and a filter', async () => {
	async function shops(filter) {
		return { results: [{ name: filter, value: (await this.getCredentials('shopApi')).key }] };
	}
	const options = { credentials: { shopApi: { key: 'k' } }, filter: 'f' };
	const found = await searchList({ ...text, methods: { listSearch: { shops } } }, 'shops', options);
	expect(found.results).toEqual([{ name: 'f', value: 'k' }]);
});
