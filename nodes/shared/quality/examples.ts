import { shorten } from '../analyses/wording/lists';
import { cellAt } from '../table/cell';
import type { Table } from '../table/table';
import type { Measurement } from './checks/measurement';
import type { Example } from './report/report';

const MAX_ROWS = 5;
const MAX_COLUMNS = 8;

export async function examplesOf(
	table: Table,
	{ rows = new Uint32Array(), columns = [] }: Pick<Measurement, 'rows' | 'columns'>,
): Promise<Example[]> {
	if (rows.length === 0) return [];
	const own = columns.filter((name) => table.columnNames.includes(name));
	const names = [...new Set([...own, ...table.columnNames.slice(0, MAX_COLUMNS)])];
	const shown = await Promise.all(
		names.slice(0, MAX_COLUMNS).map(async (name) => await table.column(name)),
	);
	return Array.from(rows.subarray(0, MAX_ROWS), (row) => ({
		row: row + 1,
		values: Object.fromEntries(
			shown.map((column) => {
				const value = cellAt(column, row);
				return [column.name, typeof value === 'string' ? shorten(value, 100) : value];
			}),
		),
	}));
}
