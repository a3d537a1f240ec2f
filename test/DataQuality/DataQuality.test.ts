import type { IDataObject } from 'n8n-workflow';
import { DataQuality } from '../../nodes/DataQuality/DataQuality.node';
import { attachment, file, type NodeOptions, runNode } from '../kit';
import { orders } from '../shared/quality/checking';
import { canvas } from './canvas';

const rows = [
	{ id: 1, price: 5, city: 'Oslo' },
	{ id: 2, price: -1, city: 'Rome, Italy' },
	{ id: 3, price: 7, city: 'Bern' },
];
const positive = { type: 'range', column: 'price', min: '0' };
const form = (...check: object[]) => ({ checks: { check } });

async function check(options: NodeOptions) {
	const { outputs, output } = await runNode(DataQuality, options);
	const [failed, passed] = [1, 2].map((index) => outputs[index]?.map(({ json }) => json) ?? []);
	return { report: output[0] as IDataObject & { history: IDataObject }, failed, passed, outputs };
}

describe('outputs', () => {
	it('with nothing set, are one report with its page, and every row passed', async () => {
		const { report, failed, passed, outputs } = await check({ items: rows });
		expect(report).toMatchObject({
			status: 'pass',
			checks: expect.any(Array),
			markdown: expect.stringContaining('PASS'),
		});
		expect(report.history.note).toMatch(/first run.*manual run saves nothing/);
		expect(attachment(outputs[0][0], 'data').toString()).toContain('<!doctype html>');
		expect([failed, passed]).toEqual([[], rows]);
	});

	it('split the rows by the checks in the form, with reasons and pairing', async () => {
		const cities = { type: 'allowedValues', column: 'city', values: 'Oslo, "Rome, Italy", Bern' };
		const schema = { type: 'schema', types: 'id: number, city' };
		const { report, failed, passed, outputs } = await check({
			items: rows,
			parameters: form(positive, cities, schema),
		});
		expect(report).toMatchObject({ status: 'fail', rows: { total: 3, passed: 2, failed: 1 } });
		expect(failed).toEqual([
			{
				...rows[1],
				_quality: { row: 2, reasons: ['price out of range (expected: price is at least 0)'] },
			},
		]);
		expect(passed).toEqual([rows[0], rows[2]]);
		expect(outputs[1][0].pairedItem).toEqual({ item: 1 });
	});

	it('pass no row of a table that fails as a whole, unless the user says so', async () => {
		const parameters = form({ type: 'rowCount', min: '6' }, positive);
		const { failed, passed } = await check({ items: rows, parameters });
		expect([failed.length, passed]).toEqual([3, []]);
		const anyway = await check({
			items: rows,
			parameters: { ...parameters, options: { passRowsAnyway: true } },
		});
		expect(anyway.passed).toEqual([rows[0], rows[2]]);
	});

	it('in production, are built only where they are connected', async () => {
		const run = await canvas({
			items: rows,
			parameters: form(positive),
			connected: 1,
			mode: 'trigger',
		});
		expect(run.node('Check').outputs.map((items) => items.length)).toEqual([1, 1, 0]);
	});

	it('take one empty item for no rows', async () => {
		expect((await check({ items: [{}] })).report).toMatchObject({
			status: 'fail',
			rows: { total: 0 },
		});
	});

	it("hold a file's rows", async () => {
		const { failed } = await check({
			items: [file('a.csv', 'id;price\n1;2,5\n2;-1,5\n')],
			parameters: form(positive),
		});
		expect(failed).toMatchObject([{ id: '2', price: '-1,5' }]);
	});
});

describe('Fail the Execution', () => {
	const parameters = { ...form(positive), options: { failExecution: true } };

	it('stops the workflow on a failure, but not on a warning', async () => {
		await expect(check({ items: rows, parameters })).rejects.toThrow(
			'1 row (33.33%) with price out of range',
		);
		const warning = { ...parameters, ...form({ ...positive, level: 'warn' }) };
		expect((await check({ items: rows, parameters: warning })).report.status).toBe('warn');
	});

	it('gives the error output the report, and no output a row', async () => {
		const { outputs } = await check({
			items: rows,
			parameters,
			settings: { onError: 'continueErrorOutput' },
		});
		expect(outputs.slice(0, 3).flat()).toEqual([]);
		expect(outputs[3]).toMatchObject([{ json: { details: { status: 'fail' } } }]);
	});
});

describe('checks as JSON', () => {
	it('can come from Suggest Checks', async () => {
		const { output } = await runNode(DataQuality, {
			items: orders(1),
			parameters: { operation: 'suggest' },
		});
		const parameters = { checksFrom: 'json', checksJson: "={{ $('Suite').first().json }}" };
		const items = [...orders(2), { ...orders(3)[0], region: 'East' }];
		const { report } = await check({ items, parameters, earlier: { Suite: output } });
		expect(report.summary).toContain('1 row (0.498%) with a value in region that is not allowed');
	});

	it('fail where their expression finds nothing', async () => {
		const parameters = { checksFrom: 'json', checksJson: '={{ $json.nothing }}' };
		expect((await check({ items: rows, parameters })).report.status).toBe('fail');
	});

	it("can look up values in another node's table, and read the workflow's time zone", async () => {
		const checks = [
			{ type: 'reference', column: 'city', node: 'Cities' },
			{ type: 'freshness', column: 'at', maxAgeHours: 4 },
		];
		const { report } = await check({
			items: [
				{ city: 'Oslo', at: '2025-03-10 09:00' },
				{ city: 'Bern', at: '2025-03-09 09:00' },
			],
			earlier: { Cities: [{ city: 'Oslo' }] },
			parameters: { checksFrom: 'json', checksJson: JSON.stringify(checks) },
			now: '2025-03-10T03:00Z',
			timezone: 'Asia/Tokyo',
		});
		expect(report.summary).toMatch(/^1 problem.*city not found in Cities/);
		expect(JSON.stringify(report.checks)).toContain('is 3 hours old');
	});
});

describe('history', () => {
	const statusAfter = async (first: object, second: object) => {
		const staticData = {};
		await canvas({ items: orders(1), mode: 'trigger', staticData, ...first }).catch(
			() => undefined,
		);
		const run = await canvas({ items: orders(2, 80), mode: 'trigger', staticData, ...second });
		return Object.values(run.node((second as { name?: string }).name ?? 'Check').output)[0].status;
	};

	it.each([
		['is kept between production runs', {}, {}, 'fail'],
		['survives renaming the node', {}, { name: 'Renamed' }, 'fail'],
		['is read by a manual run', {}, { mode: 'manual' }, 'fail'],
		['is not written by a retried execution', { mode: 'retry' }, {}, 'pass'],
		[
			'is separate for each dataset',
			{ parameters: { dataset: 'a' } },
			{ parameters: { dataset: 'b' } },
			'pass',
		],
		['can be off', {}, { parameters: { history: 'off' } }, 'pass'],
	])('%s', async (_, first, second, status) => {
		expect(await statusAfter(first, second)).toBe(status);
	});

	it("can come from another node, where the dataset's newest row counts", async () => {
		const saved: IDataObject[] = [];
		const night = async (items: object[], dataset = 'orders') => {
			const parameters = { dataset, history: 'node', historyNode: 'Saved' };
			const { report } = await check({
				items,
				parameters,
				earlier: { Saved: saved.length > 0 ? saved : [{}] },
			});
			saved.unshift(report.historyRow as IDataObject);
			return report;
		};
		await night(orders(1));
		await night(orders(2));
		await night(rows, 'other');
		expect(await night(orders(3, 80))).toMatchObject({
			status: 'fail',
			history: { earlierRuns: 2 },
		});
	});

	it('is not started afresh where the other node failed', async () => {
		const parameters = { history: 'node', historyNode: 'Saved' };
		const { report } = await check({
			items: rows,
			parameters,
			earlier: { Saved: [{ error: 'refused' }] },
		});
		expect([report.status, report.historyRow]).toEqual(['fail', undefined]);
	});
});
