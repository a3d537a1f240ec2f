import { createHash } from 'node:crypto';
import { misfitAt } from './cell';
import { pause } from './pause';
import type { Column, Misfit, Table, TextColumn } from './table';

/** Some rows of a table. A column is copied on first use. */
export function selectRows(parent: Table, rows: Uint32Array): Table {
	const columns = new Map<string, Promise<Column>>();
	const inParent = (chosen: Uint32Array): Uint32Array => chosen.map((row) => rows[row]);
	const copy = async (name: string): Promise<Column> => {
		const column = await parent.column(name);
		await pause();
		return takeRows(column, rows);
	};
	return {
		rowCount: rows.length,
		columnNames: parent.columnNames,
		notes: parent.notes,
		column(name) {
			const column = columns.get(name) ?? copy(name);
			columns.set(name, column);
			return column;
		},
		text: async (name) => takeCodes(await parent.text(name), rows),
		select: (chosen) => selectRows(parent, inParent(chosen)),
		records: (chosen) => parent.records(inParent(chosen)),
		fingerprint: () => derivedFingerprint(parent, 'rows', rows),
	};
}

export async function derivedFingerprint(
	parent: Table,
	change: string,
	data: Uint32Array | Float64Array,
): Promise<string> {
	const base = await parent.fingerprint();
	return createHash('sha256').update(base).update(change).update(data).digest('hex');
}

function takeCodes(column: TextColumn, rows: Uint32Array): TextColumn {
	const source = column.codes;
	const codes = new Int32Array(rows.length);
	for (let row = 0; row < rows.length; row++) codes[row] = source[rows[row]];
	return { ...column, codes };
}

function takeRows(column: Column, rows: Uint32Array): Column {
	if (column.type === 'text') return takeCodes(column, rows);
	const source = column.values;
	const values = new Float64Array(rows.length);
	const misfits: Misfit[] = [];
	for (let row = 0; row < rows.length; row++) {
		values[row] = source[rows[row]];
		if (!Number.isNaN(values[row])) continue;
		const value = misfitAt(column, rows[row]);
		if (value !== undefined) misfits.push({ row, value });
	}
	return { ...column, values, misfits };
}
