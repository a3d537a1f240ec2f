import { cellAt } from '../../../nodes/shared/table/cell';
import { tableFromFile } from '../../../nodes/shared/table/from-file';
import { tableFromRows } from '../../../nodes/shared/table/from-rows';
import type { Reading } from '../../../nodes/shared/table/reading';
import type { Table } from '../../../nodes/shared/table/table';

export function readFile(content: string | Uint8Array, reading: Reading = {}, name = 'table.csv') {
	return tableFromFile(
		{ name, content: Buffer.from(content), detectEncoding: () => null },
		reading,
	);
}

/** One typed column, with its cells as JSON. */
export async function typed(values: unknown[], reading: Reading = {}) {
	const rows = values.map((x) => ({ x }));
	const column = await tableFromRows(rows, reading).column('x');
	return { ...column, cells: values.map((_, row) => cellAt(column, row)) };
}

/** Each column's typed cells, by name. */
export async function contents(table: Table | Promise<Table>) {
	const { columnNames, rowCount, column } = await table;
	const columns = await Promise.all(columnNames.map((name) => column(name)));
	return Object.fromEntries(
		columns.map((one) => [
			one.name,
			Array.from({ length: rowCount }, (_, row) => cellAt(one, row)),
		]),
	);
}

export function problem(message: RegExp, advice = /./) {
	return { message: expect.stringMatching(message), advice: expect.stringMatching(advice) };
}
