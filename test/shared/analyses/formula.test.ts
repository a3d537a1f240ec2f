import { readColumn } from '../../../nodes/shared/analyses/columns/read-column';
import { tableOf } from './call';

const table = tableOf({
	a: [6, 0, null],
	'US Gross': [3, 0, 1],
	'a-b': [1, 1, 1],
	2020: [10, 20, 30],
	name: ['x', 'y', 'z'],
	start: ['2020-01-01', '2020-01-01', null],
	end: ['2020-01-31', '2021-01-01', '2020-01-01'],
});

test.each([
	['a / us gross', [2, NaN, NaN]],
	['1 + a * 2 ^ 2', [25, 1, NaN]],
	['-(a - 1) * `US Gross`', [-15, 0, NaN]],
	['-a ** 2 + 1', [-35, 1, NaN]],
	['a - 2 - 1', [3, -3, NaN]],
	['a-b * 2', [2, 2, 2]],
	['2020 / 10', [1, 2, 3]],
	['end - start', [30, 366, NaN]],
])('%s', async (formula, values) => {
	const column = await readColumn(table, formula);
	expect(Array.from(column.values, (value: number) => value + 0)).toEqual(values);
});

test.each([
	['a + process.exit()', 'neither a column nor a formula'],
	['(a + 1', 'neither a column nor a formula'],
	['1 + 2', 'neither a column nor a formula'],
	['a * name', 'name is a text column'],
	['end * 2', 'end is a date column'],
	[`${'('.repeat(5000)}a+1`, 'There is no column'],
])('refuses %#', async (formula, message) => {
	await expect(readColumn(table, formula)).rejects.toThrow(message);
});
