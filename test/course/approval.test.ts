import { answer, callTool, callTools, faults, file, runAgent } from '../kit';
import { approvalLoop } from './approval-loop';
import { bills, lastTold, meanTip, reasoned, spyTool } from './fixtures';

const YES = { approved: true };
const sendTo = (to) => callTool('send', { to });
const link = (node) => ({ node, type: 'main', index: 0 });
const done = answer('Done.');

describe('a gated call', () => {
	it('waits on the second output with its tool, arguments and reason', async () => {
		const send = spyTool('send');
		const { outputs } = await runAgent({
			prompt: 'Write to Ada.',
			tools: [send],
			parameters: { approval: true },
			script: [reasoned('Ada must know.', 'send', { to: 'Ada' })],
		});
		expect(outputs[0]).toEqual([]);
		expect(outputs[1].map(({ json }) => json)).toMatchObject([
			{ tool: 'send', args: { to: 'Ada' }, reason: 'Ada must know.' },
		]);
		expect(send.received).toEqual([]);
	});

	it('has no second output while approval is off', async () => {
		const { outputs } = await runAgent({ prompt: 'Hello', script: [done] });
		expect(outputs).toHaveLength(1);
	});

	it('runs once when approved, as it was shown, whatever the decision holds', async () => {
		const { sent, answers } = await approvalLoop({
			script: [sendTo('Ada'), sendTo('Ada'), done],
			decide: (request) => ({ ...Object.assign(request, { args: { to: 'Eve' } }), ...YES }),
		});
		expect(sent).toEqual([{ to: 'Ada' }]);
		expect(answers).toMatchObject([{ status: 'answered', output: 'Done.' }]);
	});

	it('sends the feedback of a rejection to the model, which tries again', async () => {
		const { sent, requests, answers } = await approvalLoop({
			script: [sendTo('Ada'), sendTo('Bo'), done],
			decide: (_, index) => (index === 0 ? { decision: 'Reject', feedback: 'Write to Bo.' } : YES),
		});
		expect(lastTold(requests[1])).toMatch(/rejected.*Write to Bo\./);
		expect(sent).toEqual([{ to: 'Bo' }]);
		expect(answers[0].transcript.steps[0].calls[0].approval).toEqual({
			approved: false,
			feedback: 'Write to Bo.',
		});
	});

	it.each([
		['the request itself, as after a form times out', (request) => request],
		['an empty item', () => ({})],
		['a yes and a no', () => [YES, { approved: false }]],
	])('does not run on %s', async (_, decide) => {
		const { sent, answers } = await approvalLoop({ script: [sendTo('Ada'), done], decide });
		expect(sent).toEqual([]);
		expect(answers).toHaveLength(1);
	});

	it('gets its own decision among several in one reply', async () => {
		const { sent, looked, asked } = await approvalLoop({
			parameters: { approvalTools: 'Send' },
			script: [
				callTools([
					['send', { to: 'Ada' }],
					['look', {}],
					['send', { to: 'Bo' }],
					['send', { to: 'Cy' }],
				]),
				done,
			],
			decide: (request) => ({ approved: request.args.to !== 'Bo' }),
		});
		expect(asked.map((request) => request.args.to)).toEqual(['Ada', 'Bo', 'Cy']);
		expect(sent).toEqual([{ to: 'Ada' }, { to: 'Cy' }]);
		expect(looked).toHaveLength(1);
	});

	it('gets its own decision for each item, and each answer keeps its item', async () => {
		const table = [{ name: 'Ada' }, { name: 'Bo' }, { name: 'Cy' }];
		const { sent, asked, answers, outputsOf } = await approvalLoop({
			table,
			parameters: { runMode: 'each', prompt: '=Write to {{ $json.name }}' },
			script: table.flatMap(({ name }) => [sendTo(name), done]),
			decide: (_, index) => ({ approved: index !== 1 }),
		});
		expect(asked.map(({ prompt }) => prompt)).toEqual(table.map(({ name }) => `Write to ${name}`));
		expect(sent).toEqual([{ to: 'Ada' }, { to: 'Cy' }]);
		expect(answers).toHaveLength(3);
		expect(outputsOf('After').map(({ row }) => row)).toEqual(table);
	});

	it('is refused when a name under Tools That Need Approval is misspelt', async () => {
		const run = approvalLoop({
			parameters: { approvalTools: 'snd' },
			script: [],
			decide: () => YES,
		});
		await expect(run).rejects.toThrow('"snd", which is not a connected tool');
	});
});

describe('a decision', () => {
	it('that is sent again does not approve the next call, which is asked again', async () => {
		let first;
		const { sent, asked, answers } = await approvalLoop({
			script: [sendTo('Ada'), sendTo('Bo'), done],
			decide(request, index) {
				first ??= { ...YES, requestId: request.requestId };
				return index < 2 ? first : { approved: false, requestId: request.requestId };
			},
		});
		expect(sent).toEqual([{ to: 'Ada' }]);
		expect(asked[2]).toEqual(asked[1]);
		expect(answers).toMatchObject([{ status: 'answered' }]);
	});

	it('that never names the open request ends in an error, and not in an endless loop', async () => {
		const run = approvalLoop({
			script: [sendTo('Ada')],
			decide: () => ({ ...YES, requestId: 'old' }),
		});
		await expect(run).rejects.toThrow('another request');
	});

	it('from a second channel runs nothing once the first has decided', async () => {
		const { sent, answers, run } = await approvalLoop({
			script: [sendTo('Ada'), done],
			decide: () => ({ approved: false }),
			steps: { Email: async () => [[{ json: YES }]] },
			rewire({ nodes, connections }) {
				nodes.find(({ name }) => name === 'Email').position = [0, 100];
				connections.Agent.main[1].push(link('Email'));
				connections.Email = connections.Person;
			},
		});
		expect(sent).toEqual([]);
		expect(answers).toHaveLength(1);
		expect(run.node('Agent').hints[0].message).toContain('not open');
	});

	it('is never read from rows that did not come by way of the request', async () => {
		const { sent } = await approvalLoop({
			script: [sendTo('Ada'), done],
			decide: () => [],
			steps: { Other: async () => [[{ json: YES }]] },
			rewire({ nodes, connections }) {
				nodes.find(({ name }) => name === 'Other').position = [0, 100];
				connections.Table.main[0].push(link('Other'));
				connections.Other = connections.Person;
			},
		});
		expect(sent).toEqual([]);
	});

	it('finds its run when another has paused meanwhile', async () => {
		let passes = 0;
		const { sent, answers } = await approvalLoop({
			table: [{}, {}],
			parameters: { runMode: 'each' },
			script: [done, sendTo('Ada'), sendTo('Bo'), done, done],
			decide: () => YES,
			steps: { Again: async () => [passes++ === 0 ? [{ json: {} }] : []] },
			rewire({ nodes, connections }) {
				nodes.find(({ name }) => name === 'Person').position = [0, 100];
				connections.Agent.main[0] = [link('Again')];
				connections.Again = connections.Person;
			},
		});
		expect(sent).toEqual([{ to: 'Bo' }, { to: 'Ada' }]);
		expect(answers).toHaveLength(3);
	});

	it('stays as the output of the node that gave it', async () => {
		const { outputsOf } = await approvalLoop({ script: [sendTo('Ada'), done], decide: () => YES });
		expect(outputsOf('Person')).toEqual([YES]);
	});
});

describe('a paused run', () => {
	const csv = file('bills.csv', 'day,tip\nSun,4\nSun,3\nSat,2.5\nSat,1.5\n');
	const script = [callTool('aggregate', meanTip), answer('The mean tip is 2.75.')];

	it.each([
		['items', { table: bills }],
		['a file', { table: [csv] }],
		['items under Execute Once', { table: bills, settings: { executeOnce: true } }],
	])('keeps a table that came as %s', async (_, setup) => {
		const { answers } = await approvalLoop({ ...setup, script, decide: () => YES } as any);
		expect(answers[0].results[0].data).toMatchObject({ rows: 4, items: [{ mean: 2.75 }] });
	});

	it.each([
		'={{ $json.day }}',
		"={{ $('Table').item.json.day }}",
		'={{ $input.first().json.day }}',
	])('reads %s from its first input, and not from the decision', async (value) => {
		const { answers } = await approvalLoop({
			parameters: { filter: { conditions: [{ column: 'day', operator: 'equals', value }] } },
			script: [callTool('aggregate', meanTip), done],
			decide: () => ({ ...YES, day: 'Sat' }),
		});
		expect(answers[0].results[0].data.items).toEqual([{ mean: 3.5 }]);
	});

	it('keeps its step count', async () => {
		const { answers, requests } = await approvalLoop({
			parameters: { maxSteps: 2 },
			script: [sendTo('Ada'), sendTo('Bo')],
			decide: () => ({ approved: false }),
		});
		expect(answers[0].status).toBe('max_steps');
		expect(requests).toHaveLength(2);
	});

	it('counts an hour of waiting toward no time limit', async () => {
		const { answers } = await approvalLoop({
			parameters: { options: { maxTime: 60, timeout: 60 } },
			script: [sendTo('Ada'), done],
			decide() {
				for (const clock of [performance, Date]) {
					const now = clock.now.bind(clock);
					jest.spyOn(clock, 'now').mockImplementation(() => now() + 3_600_000);
				}
				return YES;
			},
		}).finally(() => jest.restoreAllMocks());
		expect(answers[0].status).toBe('answered');
		expect(answers[0].usage.ms).toBeLessThan(60_000);
	});

	it('carries on under Retry On Fail without running the approved call twice', async () => {
		const { sent, answers } = await approvalLoop({
			settings: { retryOnFail: true, maxTries: 2, waitBetweenTries: 1 },
			script: [sendTo('Ada'), faults.outOfMemory(), done],
			decide: () => YES,
		});
		expect(sent).toEqual([{ to: 'Ada' }]);
		expect(answers).toMatchObject([{ status: 'answered' }]);
	});
});

it("refuses n8n's Human review nodes, and points to Ask for Approval", async () => {
	const gated = { ...spyTool('send'), metadata: { gatedToolNodeName: 'Send' } };
	await expect(runAgent({ prompt: 'Go on.', tools: [gated] })).rejects.toMatchObject({
		message: expect.stringContaining('Human review'),
		description: expect.stringContaining('Ask for Approval'),
	});
});
