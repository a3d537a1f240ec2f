import { readDataset } from '../../nodes/SampleData/datasets';
import { analyses } from '../../nodes/shared/analyses/catalog';
import { operationProperties } from '../../nodes/shared/n8n/analysis-step';
import { attachment, file, runNode } from '../kit';

const sales = [
	{ region: 'North', 'Unit Price': '9.50', order: { 'ship to': 'Oslo' } },
	{ region: 'South', 'Unit Price': '10.25', order: { 'ship to': 'Rome' } },
	{ region: 'North', 'Unit Price': '100.00', order: { 'ship to': 'Oslo' } },
];
const run = async (parameters, options = {}) =>
	await runNode('analyzeTable', { parameters, items: sales, ...options });
const filter = (...conditions) => ({ conditions });

test('with nothing set it describes each column', async () => {
	const [region, price] = (await run({})).output;
	expect(region).toEqual({
		column: 'region',
		type: 'text',
		count: 3,
		missing: 0,
		distinct: 2,
		sum: null,
		mean: null,
		std: null,
		min: null,
		p25: null,
		median: null,
		p75: null,
		max: null,
	});
	expect(price).toMatchObject({
		column: 'Unit Price',
		type: 'number',
		sum: 119.75,
		median: 10.25,
		max: 100,
	});
});

test('aggregates to one item for each group, even with Execute Once on', async () => {
	const parameters = { operation: 'aggregate', statistic: 'mean', column: 'tip', groupBy: 'day' };
	const { output, hints } = await run(parameters, {
		items: await readDataset('tips'),
		settings: { executeOnce: true },
	});
	expect(output).toHaveLength(4);
	expect(output).toContainEqual({ day: 'Sun', mean: expect.closeTo(3.2551315789, 9) });
	expect(hints[0].message).toContain('3.26');
});

test('takes dragged fields, and a list with commas', async () => {
	const parameters = {
		operation: 'aggregate',
		statistic: 'sum',
		column: '["Unit Price"]',
		groupBy: "region, order['ship to']",
	};
	expect((await run(parameters)).output[0]).toEqual({
		region: 'North',
		'order.ship to': 'Oslo',
		sum: 109.5,
	});
});

test('takes conditions on lines, and numbers that an expression gives as text', async () => {
	const parameters = {
		operation: 'aggregate',
		statistic: 'percent',
		meeting: 'Unit Price > 10\nregion = North',
		groupBy: 'region',
		limit: '={{ "1" }}',
	};
	expect((await run(parameters)).output).toEqual([{ region: 'North', percent: 50 }]);
});

test('found rows stay paired with their items', async () => {
	const parameters = {
		operation: 'findRows',
		sortBy: 'Unit Price',
		filter: filter({ column: 'region', value: 'North' }),
	};
	const [items] = (await run(parameters)).outputs;
	expect(items.map(({ json, pairedItem }) => [json['Unit Price'], pairedItem.item])).toEqual([
		[100, 2],
		[9.5, 0],
	]);
});

test('a chart from a file is attached as a PNG', async () => {
	const items = [file('sales.csv', 'region,price\nNorth,3\nSouth,5\n')];
	const { outputs } = await run(
		{ operation: 'chart', type: 'bar', x: 'region', y: 'price' },
		{ items },
	);
	expect(outputs[0][0].binary.data.mimeType).toBe('image/png');
	expect(attachment(outputs[0][0], 'data').toString('latin1', 1, 4)).toBe('PNG');
});

describe('the filter', () => {
	const count = async (condition) =>
		await run({ operation: 'aggregate', filter: filter(condition) });

	test('keeps no rows for a value that is not there, and shows those that are', async () => {
		const { output, hints } = await count({ column: 'region', value: '<b>West' });
		expect(output).toEqual([{ count: 0 }]);
		expect(hints.at(-1).message).toMatch(/&#60;b&#62;West.*North and South/);
	});

	test('refuses a blank value, unless the condition is to be skipped then', async () => {
		const blank = { column: 'region', value: '={{ $json.unanswered }}' };
		await expect(count(blank)).rejects.toThrow('has a blank value');
		expect((await count({ ...blank, skipIfBlank: true })).output).toEqual([{ count: 3 }]);
	});

	test('takes zero as a value, and a list from an expression', async () => {
		expect(
			(await count({ column: 'Unit Price', operator: '<', value: '={{ 0 }}', skipIfBlank: true }))
				.output,
		).toEqual([{ count: 0 }]);
		expect(
			(await count({ column: 'region', operator: 'is one of', value: '={{ ["South", "a, b"] }}' }))
				.output,
		).toEqual([{ count: 1 }]);
	});

	test('never reads a value as more conditions', async () => {
		expect((await count({ column: 'region', value: 'North or region != North' })).output).toEqual([
			{ count: 0 },
		]);
	});
});

describe('an unknown column', () => {
	const parameters = { operation: 'aggregate', groupBy: 'regoin' };

	test('is shown in full, with the real ones', async () => {
		await expect(run(parameters)).rejects.toMatchObject({
			message: 'There is no column "regoin"',
			description: expect.stringContaining('"region"'),
		});
	});

	test('goes to the error output with none of the rows', async () => {
		const [main, errors] = (await run(parameters, { settings: { onError: 'continueErrorOutput' } }))
			.outputs;
		expect(main).toEqual([]);
		expect(errors).toHaveLength(1);
		expect(errors[0].json.error).toContain('regoin');
	});
});

// n8n's linter reads only literal descriptions.
test("the generated parameters keep n8n's conventions", () => {
	expect(operationProperties[0].options.map(({ value }) => value)).toEqual(
		analyses.map(({ name }) => name),
	);
	for (const {
		displayName,
		type,
		description,
		options,
		default: preset,
	} of operationProperties.slice(1)) {
		expect(displayName).toMatch(/^[A-Z]\w*( [A-Z]\w*)*$/);
		expect(description).toMatch(type === 'boolean' ? /^Whether / : /^[A-Z]/);
		if (options) expect(options.map(({ value }) => value)).toContain(preset);
	}
});
