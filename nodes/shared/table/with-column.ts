import type { CellSink } from './grid';
import type { Column, Table } from './table';
import { asWritten } from './typing/as-text';
import { unknownColumn } from './unknown-column';
import { derivedFingerprint, selectRows } from './view';

/** The table plus a computed number column (NaN is missing). It replaces one of the same name. */
export function withColumn(
	table: Table,
	name: string,
	values: Float64Array,
	notes: readonly string[] = [],
): Table {
	const added: Column = { name, type: 'number', values, misfits: [], notes };
	const columnNames = [...new Set([...table.columnNames, name])];
	const extended: Table = {
		rowCount: table.rowCount,
		columnNames,
		notes: table.notes,
		async column(wanted) {
			if (!columnNames.includes(wanted)) throw unknownColumn(wanted, columnNames);
			return wanted === name ? added : await table.column(wanted);
		},
		async text(wanted) {
			if (wanted !== name) return await table.text(wanted);
			const feed = async (_: number, sink: CellSink) => values.forEach((v) => sink.addValue(v));
			return await asWritten({ rowCount: values.length, feed }, 0, added);
		},
		select: (rows) => selectRows(extended, rows),
		records: (rows) => table.records(rows),
		fingerprint: () => derivedFingerprint(table, `column ${name}`, values),
	};
	return extended;
}
