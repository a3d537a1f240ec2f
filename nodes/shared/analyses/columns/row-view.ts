import type { Column, Table } from '../../table/table';

const NARROW = 8;
const SEARCHED = 30;
const NAME_LIKE = /(^|[\s_.-])(name|title)$/i;
const ID_LIKE = /(^|[\s_.-])(id|ID|Id)$|[a-z]I[dD]$/;

/** The columns that tell a reader which row is meant. */
export interface RowView {
	/** A column whose value names the row, such as a title. */
	label?: Column;
	columns: Column[];
}

export interface RowViewOptions {
	/** The columns that the call named. */
	used: readonly string[];
	allRows: number;
	/** Up to this width a table is shown whole. Zero shows only the label and those used. */
	width?: number;
}

export async function rowView(table: Table, options: RowViewOptions): Promise<RowView> {
	const { used, allRows, width = NARROW } = options;
	const { columnNames } = table;
	const label = await labelColumn(table, allRows);
	const showsLeading = columnNames.length <= width || !label || width > NARROW;
	const names = [...used, ...(showsLeading ? columnNames.slice(0, width) : [])];
	const columns: Column[] = [];
	for (const name of [...new Set(names)].slice(0, SEARCHED)) {
		if (name !== label?.name && columnNames.includes(name)) columns.push(await table.column(name));
	}
	return { label, columns };
}

async function labelColumn(table: Table, allRows: number): Promise<Column | undefined> {
	const names = table.columnNames.slice(0, SEARCHED);
	const named = names.filter((name) => NAME_LIKE.test(name));
	// A selection shares its parent's labels, so this asks whether they are distinct in the whole table.
	for (const name of [...named, ...names.slice(0, NARROW)]) {
		const column = await table.column(name);
		const share = named.includes(name) ? 0.5 : 0.8;
		if (column.type === 'text' && column.labels.length >= share * allRows) return column;
	}
	const id = names.find((name) => ID_LIKE.test(name));
	return id === undefined ? undefined : await table.column(id);
}
