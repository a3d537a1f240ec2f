import { ToolDataQuality } from '../../nodes/ToolDataQuality/ToolDataQuality.node';
import { node, PACK, to } from '../DataQuality/canvas';
import { callTool, runTool, runWorkflow, startOllama } from '../kit';
import { orders } from '../shared/quality/checking';

const clean = [
	{ id: 1, city: 'Oslo', price: 5 },
	{ id: 2, city: 'Rome', price: 7 },
	{ id: 3, city: 'Oslo', price: 9 },
	{ id: 4, city: 'Rome', price: 4 },
];

async function summaryOf(items, args = {}) {
	const { result } = await runTool(ToolDataQuality, args, { items });
	return JSON.parse(result as string).summary;
}

describe('with no step', () => {
	it('says that a clean table is ready', async () => {
		expect(await summaryOf(clean)).toBe(
			'The table is ready to use. It passes 4 checks on all 4 rows, with no duplicate rows, no values of the wrong type and no missing values.',
		);
	});

	it('names missing values, which no automatic check minds', async () => {
		expect(await summaryOf([...clean, { id: 5, city: '', price: 1 }])).toMatch(
			/once its missing values are handled.*missing in 1 row \(20%\): 1 in city\.$/,
		);
	});

	it('says what is wrong with a table that is not ready', async () => {
		expect(await summaryOf([...clean, clean[0], { id: 5, city: 'Rome', price: '12 kg' }])).toBe(
			'The table is not ready to use. Checks on all 6 rows found 2 problems: 1 row (16.67%) with the same values as an earlier row; 1 row (16.67%) with a value in price that is not a number.',
		);
	});
});

describe('with a step', () => {
	const step = {
		dataset: '={{ $json.region ? "orders" : "other" }}',
		checks: { check: [{ type: 'range', column: 'price', min: '0' }] },
	};

	/** Rows lead to the step and on to the agent, or straight to the agent. */
	async function answerFor(items, staticData, { skipStep = false, args = {} } = {}) {
		const ollama = await startOllama([callTool('data_quality', args, 'report')]);
		const model = { __rl: true, mode: 'id', value: 'scripted' };
		const prompt = 'where' in args ? 'What is wrong in the North?' : 'What is wrong?';
		const nodes = [
			node('Rows', 'rows'),
			node('Check', `${PACK}.dataQuality`, step),
			node('Agent', `${PACK}.ollamaToolAgent`, {
				model,
				prompt,
				source: 'node',
				sourceNode: 'Rows',
			}),
			node('Tool', `${PACK}.toolDataQuality`, { stepNode: skipStep ? 'Check' : '' }),
		];
		const connections = {
			Rows: { main: [to(skipStep ? 'Agent' : 'Check')] },
			Check: { main: [to('Agent')] },
			Tool: { ai_tool: [to('Agent', 'ai_tool')] },
		};
		const options = {
			fixed: { Rows: items },
			credentials: ollama.credentials,
			mode: 'trigger' as const,
			staticData,
		};
		const run = await runWorkflow({ nodes, connections }, options).finally(() => ollama.close());
		return run.node('Agent').output[0].output;
	}

	const bad = orders(2, 80).map((row, index) => (index ? row : { ...row, price: -1 }));

	it.each([false, true])(
		'reads its checks and history, and writes none (step skipped: %s)',
		async (skipStep) => {
			const staticData = {};
			await answerFor(orders(1), staticData);
			const before = JSON.stringify(staticData);
			expect(await answerFor(bad, staticData, { skipStep })).toMatch(
				/price out of range.*the row count is 80, where about 200 is usual/,
			);
			expect(JSON.stringify(staticData) === before).toBe(skipStep);
		},
	);

	it('does not take some of the rows for a table that has lost the rest', async () => {
		const staticData = {};
		await answerFor(orders(1), staticData);
		expect(await answerFor(orders(2), staticData, { args: { where: ['region = North'] } })).toMatch(
			/is ready to use.*where region = North/,
		);
	});
});
