import { findColumn } from '../../analyses/columns/find-column';
import { readColumn } from '../../analyses/columns/read-column';
import type { Figures } from '../../analyses/wording/figures';
import { Problem } from '../../problem';
import type { Column, ColumnType, NumericColumn, Table } from '../../table/table';
import { unknownColumn } from '../../table/unknown-column';
import type { Check } from '../check';
import type { Baseline } from '../history/history';
import type { Profile } from '../history/profile';

/** What a check looks at. */
export interface Subject {
	/** Only the rows that meet the check's `where`. */
	table: Table;
	/** Of the whole table. */
	profile: Profile;
	baseline: Baseline;
	now: number;
	timeZone: string;
	otherTable(nodeName: string): Promise<Table>;
	/** Whether the check runs unasked. It then lets pass what is usual for the dataset. */
	automatic: boolean;
	/** Writes the figures in `observed`, so that the agent can trace them. */
	figures: Figures;
}

export interface Measurement {
	expected: string;
	/** A clause that stands alone: "3 rows (1.2%) with email missing". */
	observed: string;
	/** How much is wrong. Zero where nothing is. */
	amount: number;
	/** What a percentage of `amount` is taken of. */
	denominator: { value: number; of: string };
	/** The rows behind `amount`, or behind `observed` where the table as a whole is judged. */
	rows?: Uint32Array;
	/** The columns that an example row must show. */
	columns?: readonly string[];
	/** What is wrong with one of `rows`: "email missing". */
	fault?: string;
}

/** Undefined where there is nothing to judge, as with no earlier run. */
export type Measure = (check: Check, subject: Subject) => Promise<Measurement | undefined>;

/** `fault` completes "3 rows with". */
export function rowsAtFault(
	{ table, figures }: Subject,
	rows: Uint32Array,
	{ expected, fault, columns }: { expected: string; fault: string; columns: readonly string[] },
): Measurement {
	const labels = { columns: [...columns] };
	const count = figures.count(rows.length, 'row', { statistic: 'count', ...labels });
	const share = rows.length > 0 ? ` (${figures.percent(rows.length, table.rowCount, labels)})` : '';
	return {
		expected,
		observed: `${count}${share} with ${fault}`,
		amount: rows.length,
		denominator: { value: table.rowCount, of: 'rows' },
		rows,
		columns,
		fault,
	};
}

/** The real name of a column that a check names. */
export function columnName(table: Table, given: string | undefined = ''): string {
	const name = findColumn(table.columnNames, given);
	if (name === undefined) throw unknownColumn(given, table.columnNames);
	return name;
}

export async function columnOrFormula(
	table: Table,
	given: string | undefined = '',
): Promise<Column> {
	return await readColumn(table, findColumn(table.columnNames, given) ?? given);
}

/** A column with no values has no type of its own, so it counts as any. */
export function asType(
	column: Column,
	types: readonly ColumnType[],
	purpose: string,
): NumericColumn {
	if (column.type !== 'text' && types.includes(column.type)) return column;
	if (column.type === 'text' && column.labels.length === 0) {
		const values = new Float64Array(column.codes.length).fill(NaN);
		return { ...column, type: types[0] as NumericColumn['type'], values };
	}
	throw new Problem(
		`${column.name} is a ${column.type} column, and ${purpose} needs a ${types.join(' or ')} column`,
		column.notes.join(' ') || 'Name another column, or set its type in Reading > Column Types.',
	);
}

/** "between 1 and 5", "at least 1" or "at most 5". */
export function boundsText({ min, max }: Check): string {
	if (min === undefined) return `at most ${max}`;
	if (max === undefined) return `at least ${min}`;
	return min === max ? String(min) : `between ${min} and ${max}`;
}

export function numericBounds({ min = -Infinity, max = Infinity }: Check): [number, number] {
	const unreadable = [min, max].find((bound) => Number.isNaN(Number(bound)));
	if (unreadable === undefined) return [Number(min), Number(max)];
	throw new Problem(`"${unreadable}" is not a number`, 'Give one plain number, such as 1250.5.');
}
