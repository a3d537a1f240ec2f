import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inferSchema, initParser } from 'udsv';

export type Cell = string | number | null;

export interface BenchTable {
	name: string;
	columns: Array<{ name: string; type: 'number' | 'date' | 'text' }>;
	rows: Cell[][];
}

/** Both sides get these same cells. Empty and NA cells are null, as they are for pandas. */
export function loadTable(name: string, bench = __dirname): BenchTable {
	const text = readFileSync(join(bench, 'tables', `${name}.csv`), 'utf8');
	const schema = inferSchema(text);
	const cells = initParser(schema)
		.stringArrs<string[]>(text)
		.map((row) => row.map((cell) => (cell === '' || cell === 'NA' ? null : cell)));
	const columns = schema.cols.map((column, index) => ({
		name: column.name,
		type: typeOf(cells.map((row) => row[index]).filter((cell) => cell !== null)),
	}));
	const rows = cells.map((row) =>
		row.map((cell, index) =>
			cell !== null && columns[index].type === 'number' ? Number(cell) : cell,
		),
	);
	return { name, columns, rows };
}

export function asItems({ columns, rows }: BenchTable): Array<Record<string, Cell>> {
	return rows.map((row) =>
		Object.fromEntries(columns.map(({ name }, index) => [name, row[index]])),
	);
}

function typeOf(cells: string[]): BenchTable['columns'][number]['type'] {
	if (cells.every((cell) => Number.isFinite(Number(cell)))) return 'number';
	return cells.every((cell) => /^\d{4}-\d\d-\d\d$/.test(cell)) ? 'date' : 'text';
}
