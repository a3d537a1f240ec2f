import { answer, callTool, callTools, faults, replay, runAgent } from '../kit';
import { meanFareByCity, tool, trips } from '../OllamaToolAgent/fixtures';
import { link, placed, probe, savedAsFile } from './fixtures';

const prompt = 'What is the mean fare by city?';
const changed = [...trips.slice(0, 2), { ...trips[2], fare: 41 }];
let saved;

beforeAll(async () => {
	const script = [callTool('aggregate', meanFareByCity, 'report')];
	saved = (await runAgent({ prompt, items: trips, tools: ['toolAggregate'], script })).result;
});

test('passes on the same table, from a file as the editor downloads it', async () => {
	const path = savedAsFile([saved]);
	expect((await replay(path, { items: trips })).output).toBe(saved.output);
});

test('shows a changed table first, then the figure that changed', async () => {
	const error = await replay(saved, { items: changed }).catch((error) => error);
	expect(error.differences.map(({ where }) => where)).toEqual([
		'table',
		'call_1 (aggregate)',
		'answer',
	]);
	expect(error.message).toContain('call_1 (aggregate).items.1.mean: was 40, is 41');
});

test('does not pass by playing back a data tool that is not connected', async () => {
	const renamed = JSON.parse(JSON.stringify(saved).replaceAll('aggregate', 'fares'));
	await expect(replay(renamed, { items: trips, tools: ['toolDescribe'] })).rejects.toThrow(
		'(fares) ran again',
	);
});

test("plays back other people's tools, unless they are named", async () => {
	const mail = tool('mail');
	const tools = ['toolAggregate', mail];
	const script = [
		callTools([
			['aggregate', meanFareByCity],
			['mail', {}],
		]),
		answer('Sent.'),
	];
	const { result } = await runAgent({ prompt, items: trips, tools, script });
	await replay(result, { items: trips, tools });
	expect(mail.calls).toHaveLength(1);
	await replay(result, { items: trips, tools, rerun: ['mail'] });
	expect(mail.calls).toHaveLength(2);
});

test('takes table and tools from a workflow, and runs nothing after the agent', async () => {
	const workflow = {
		nodes: [
			placed('Trips', 'n8n-nodes-base.postgres'),
			placed('Agent', 'n8n-nodes-ollama-tool-agent.ollamaToolAgent', { prompt }),
			placed('Aggregate', 'n8n-nodes-ollama-tool-agent.toolAggregate'),
			placed('Send', 'n8n-nodes-mine.probe'),
		],
		connections: { Trips: link('Agent'), Aggregate: link('Agent', 'ai_tool'), Agent: link('Send') },
	};
	const send = jest.fn(() => ({}));
	const options = { workflow, nodeTypes: [probe(send)] };
	expect((await replay(saved, { ...options, fixed: { Trips: trips } })).status).toBe('answered');
	await expect(replay(saved, { ...options, fixed: { Trips: changed } })).rejects.toThrow(
		'was 40, is 41',
	);
	expect(send).not.toHaveBeenCalled();
});

test.each([
	[
		'a call with unreadable arguments',
		[callTool('mail', 'oops'), callTool('mail'), answer('Sent.')],
	],
	[
		'a retry and a repeat',
		[faults.toolParseError(), callTool('mail'), callTool('mail'), answer('Sent.')],
	],
	['a change of protocol', [faults.noToolSupport(), callTool('mail'), answer('Sent.')]],
	[
		'an end at the step cap',
		[faults.toolParseError(), callTool('mail'), faults.emptyReply(), callTool('nope')],
	],
])('a run with %s replays to the same end', async (_, script) => {
	const { result } = await runAgent({
		prompt,
		tools: [tool('mail')],
		script,
		parameters: { maxSteps: 4 },
	});
	expect(await replay(result, {})).toMatchObject({ status: result.status, output: result.output });
});

test('refuses what is not a transcript', async () => {
	await expect(replay({ steps: 3 }, {})).rejects.toThrow('not a transcript');
});
