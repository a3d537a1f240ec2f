import type { Table } from '../../table/table';

/** The same table, which adds to `notes` how each column that is read from it was typed. */
export function watchColumns(table: Table, notes: Set<string>): Table {
	return {
		rowCount: table.rowCount,
		columnNames: table.columnNames,
		notes: table.notes,
		async column(name) {
			const column = await table.column(name);
			for (const note of column.notes) notes.add(note);
			return column;
		},
		text: async (name) => await table.text(name),
		records: async (rows) => await table.records(rows),
		select: (rows) => watchColumns(table.select(rows), notes),
		fingerprint: async () => await table.fingerprint(),
	};
}
