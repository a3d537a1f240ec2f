import { analyses } from '../../../nodes/shared/analyses/catalog';
import { callTool, callTools, runAgent, runTool } from '../../kit';

const items = [
	{ region: 'North', price: 3, limit: 1 },
	{ region: 'South', price: 5, limit: 1 },
	{ region: 'North', price: 10, limit: 1 },
];
const sums = { statistic: 'sum', column: 'price', groupBy: ['region'] };

test.each(
	analyses.map(({ name, toolName }) => [`tool${name[0].toUpperCase()}${name.slice(1)}`, toolName]),
)('%s supplies %s with a plain schema', async (node, name) => {
	const { tool } = await runTool(node, () => undefined, { items });
	expect(tool).toMatchObject({
		name,
		schema: { type: 'object', properties: { where: { type: 'array' } } },
	});
});

test("both of n8n's ways to call a tool see the whole table, and no column passes for an argument", async () => {
	const invoked = await runTool('toolAggregate', sums, { items });
	const executed = await runTool('toolAggregate', sums, { items, through: 'execute' });
	expect(executed.result).toEqual([JSON.parse(invoked.result)]);
	expect(executed.result[0].result.items).toEqual([
		{ region: 'North', sum: 13 },
		{ region: 'South', sum: 5 },
	]);
	expect(invoked.toolRuns).toMatchObject([{ input: sums, output: executed.result[0] }]);
});

test("under n8n's agent, slips are repaired and a bad call is told how to mend it", async () => {
	const { result } = await runTool(
		'toolFindRows',
		{ sortBy: 'price', limit: '2', columns: '' },
		{ items },
	);
	expect(JSON.parse(result).result.items.map(({ price }) => price)).toEqual([10, 5]);
	const failed = await runTool('toolAggregate', { statistic: 'mean' }, { items });
	expect(JSON.parse(failed.result).error).toContain('"column" is required');
	expect(failed.toolRuns[0].error.message).toContain('"column" is required');
});

test('the name, description and fixed arguments from the editor reach the model', async () => {
	const parameters = {
		toolName: 'sales total',
		toolDescription: 'Adds up sales',
		fixed: { statistic: 'sum', column: 'price' },
	};
	const { tool, result } = await runTool('toolAggregate', {}, { items, parameters });
	expect(tool).toMatchObject({ name: 'sales_total', description: 'Adds up sales' });
	expect(Object.keys(tool.schema.properties)).not.toContain('column');
	expect(JSON.parse(result).result.items).toEqual([{ sum: 18 }]);
});

describe('under our agent', () => {
	const count = { statistic: 'count' };
	const rowsSeen = ({ toolRuns }) => toolRuns.map(({ node, output }) => [node, output.result.rows]);

	test("the agent's filter and the tool's both bind the call", async () => {
		const only = (column, operator, value) => ({
			filter: { conditions: [{ column, operator, value }] },
		});
		const run = await runAgent({
			prompt: 'How many rows are there?',
			items,
			parameters: only('region', 'equals', 'North'),
			tools: [{ node: 'toolAggregate', name: 'Dear', parameters: only('price', '>', '4') }],
			script: [callTool('aggregate', count, 'report')],
		});
		expect(rowsSeen(run)).toEqual([['Dear', 1]]);
	});

	test('two copies get distinct names, and one may read another table', async () => {
		const run = await runAgent({
			prompt: 'How many rows are there?',
			items,
			earlier: { Shops: [{ shop: 'a' }, { shop: 'b' }] },
			tools: [
				{ node: 'toolAggregate', name: 'A' },
				{ node: 'toolAggregate', name: 'B', parameters: { source: 'node', sourceNode: 'Shops' } },
			],
			script: [
				callTools(
					[
						['aggregate', count],
						['aggregate_2', count],
					],
					'report',
				),
			],
		});
		expect(rowsSeen(run)).toEqual([
			['A', 3],
			['B', 2],
		]);
	});

	test('a wrong setting names the tool that has it', async () => {
		const tools = [
			{ node: 'toolAggregate', name: 'Totals', parameters: { fixed: { column: 'cost' } } },
		];
		await expect(runAgent({ prompt: 'Total?', items, tools, script: [] })).rejects.toThrow(
			'Totals: There is no column "cost"',
		);
	});
});
