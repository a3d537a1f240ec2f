// Our tool nodes under n8n's own AI Agent, in a real n8n with a scripted Ollama.
import { type N8n, ollamaCredential, startN8n } from '../../../scripts/runtime';
import { answer, callTools } from '../../kit/ollama/replies';
import { type ScriptedOllama, startOllama } from '../../kit/ollama/server';
import {
	AGENT,
	builtIn,
	builtInAgent,
	chain,
	chatModel,
	chatModelCredential,
	ourAgent,
	ours,
	tips,
	trigger,
} from '../workflows';

const QUESTION = 'Describe the table, and give the mean tip by day and the largest bills.';
const CALLS: Array<[string, object]> = [
	['describe', {}],
	['aggregate', { statistic: 'mean', column: 'tip', groupBy: ['day'] }],
	['aggregate_2', { statistic: 'count' }],
	['find_rows', { sortBy: 'total_bill', limit: 3 }],
	['find_rows', { sortBy: 'total_bill', order: 'lowest' }],
	['chart', { type: 'bar', x: 'day' }],
];
const TOOLS = [
	ours('Describe', 'toolDescribe'),
	ours('Aggregate', 'toolAggregate'),
	ours('Aggregate1', 'toolAggregate'),
	ours('Find Rows', 'toolFindRows'),
	ours('Chart', 'toolChart'),
];
// AI Agent 3 mixes an input row into each call, so these would pass for arguments.
const withAwkwardColumns = builtIn('Columns', 'set', 3.4, {
	mode: 'raw',
	jsonOutput: '{ "limit": 1, "order": "A-17" }',
	includeOtherFields: true,
});

let n8n: N8n;
let ollama: ScriptedOllama;
let isFirstReply: boolean;

beforeAll(async () => {
	ollama = await startOllama(() => {
		const reply = isFirstReply ? callTools(CALLS, 'report') : answer('Done.');
		isFirstReply = false;
		return reply;
	});
	n8n = await startN8n({
		credentials: [ollamaCredential(ollama.url), chatModelCredential(ollama.url)],
	});
});
afterAll(async () => {
	await n8n?.stop();
	await ollama?.close();
});

async function toolOutputs(agent, model = []) {
	isFirstReply = true;
	const execution = await n8n.run(
		chain('Tools', [trigger, tips, withAwkwardColumns, agent], [...model, ...TOOLS]),
	);
	expect(execution.error).toBeUndefined();
	expect(execution.output(AGENT)).toHaveLength(1);
	return TOOLS.flatMap(({ name }) => execution.runData[name].map(({ data }) => data.ai_tool[0][0]));
}

test("the tools give the same results under our agent and n8n's AI Agent 2 and 3", async () => {
	const [describe, ...others] = await toolOutputs(ourAgent(QUESTION));
	expect(describe.json.summary).toContain('244 rows');
	expect(others.map(({ json }) => json.result.shown)).toEqual([4, 1, 3, 1, 1]);
	expect(others[0].json.result.items).toContainEqual({
		day: 'Sun',
		mean: expect.closeTo(3.2551, 4),
	});

	for (const version of [2.2, 3.1]) {
		const outputs = await toolOutputs(builtInAgent(version, QUESTION), [chatModel]);
		expect(outputs.map(({ json }) => json)).toEqual([describe, ...others].map(({ json }) => json));
		expect(outputs.at(-1).binary.data.mimeType).toBe('image/png');

		const { tools, messages } = ollama.requests.at(-1);
		const aggregate = tools.find((tool) => tool.function.name === 'aggregate');
		expect(aggregate.function.parameters.properties.groupBy.items.enum).toContain('day');
		const told = messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
		expect(told).toHaveLength(CALLS.length);
		expect(told.join()).toContain('3.26');
	}
});
