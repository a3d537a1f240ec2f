import { shorten } from '../analyses/wording/lists';
import type { Json } from '../json';
import { cellAt } from '../table/cell';
import type { Cell, Table } from '../table/table';
import type { Measurement } from './checks/measurement';
import type { Example } from './report/report';

const MAX_ROWS = 5;
const MAX_COLUMNS = 8;

/** Other columns are shown as they arrived, so that a few examples cause none to be typed. */
export async function examplesOf(
	table: Table,
	{ rows = new Uint32Array(), columns = [] }: Pick<Measurement, 'rows' | 'columns'>,
): Promise<Example[]> {
	if (rows.length === 0) return [];
	const shown = rows.slice(0, MAX_ROWS);
	const names = columns.filter((name) => table.columnNames.includes(name));
	const own = await Promise.all(names.map(async (name) => await table.column(name)));
	return (await table.records(shown)).map((record, index) => {
		const cells: Array<[string, Json]> = [
			...own.map((column): [string, Json] => [column.name, cellAt(column, shown[index])]),
			...Object.entries(record).filter(([name]) => !names.includes(name)),
		];
		const values = cells.slice(0, MAX_COLUMNS).map(([name, value]) => [name, short(value)]);
		return { row: shown[index] + 1, values: Object.fromEntries(values) };
	});
}

function short(value: Json | undefined): Cell {
	if (value === undefined || value === null || value === '') return null;
	if (typeof value === 'object') return shorten(JSON.stringify(value), 100);
	return typeof value === 'string' ? shorten(value, 100) : value;
}
