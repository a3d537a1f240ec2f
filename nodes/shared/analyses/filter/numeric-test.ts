import { Problem } from '../../problem';
import type { NumericColumn, Table } from '../../table/table';
import { readNumberText } from '../../table/typing/number-text';
import { findColumn } from '../columns/find-column';
import { shorten } from '../wording/lists';
import type { Comparison } from './condition';
import { readCalendarName, readPeriod, type Span } from './read-period';

export type RowTest = (row: number) => boolean;

// Every comparison with NaN is false, so a missing value meets no condition, "!=" included.
const COMPARE: Record<Comparison, (value: number, first: number, last: number) => boolean> = {
	'=': (value, first, last) => value >= first && value <= last,
	'!=': (value, first, last) => value < first || value > last,
	'>': (value, _first, last) => value > last,
	'>=': (value, first) => value >= first,
	'<': (value, first) => value < first,
	'<=': (value, _first, last) => value <= last,
};

const READERS = {
	number: { read: readNumber, advice: 'Give one plain number, such as 0.2 or 1250.' },
	boolean: { read: readBoolean, advice: 'Give true or false.' },
	date: { read: readPeriod, advice: 'Give a year, month or day: 2020, 2020-03 or 2020-03-15.' },
};

/** Compares with a value, or with another column of the same type. */
export async function numericTest(
	table: Table,
	column: NumericColumn,
	operator: Comparison,
	text: string,
): Promise<RowTest> {
	const { values, type } = column;
	const compare = COMPARE[operator];
	const span = READERS[type].read(text.trim());
	if (span) {
		const [first, last] = span;
		return (row) => compare(values[row], first, last);
	}
	const named = type === 'date' ? readCalendarName(text.trim()) : undefined;
	if (named) return (row) => compare(named.placeOf(values[row]), named.place, named.place);
	const misfits = new Set(
		column.misfits.filter(({ value }) => value === text).map(({ row }) => row),
	);
	if (misfits.size > 0 && operator === '=') return (row) => misfits.has(row);
	const otherName = findColumn(table.columnNames, text);
	const other = otherName === undefined ? undefined : await table.column(otherName);
	if (other?.type === type)
		return (row) => compare(values[row], other.values[row], other.values[row]);
	throw new Problem(
		`${column.name} is a ${type} column, and "${shorten(text)}" is not a ${type}`,
		READERS[type].advice,
	);
}

function readNumber(text: string): Span | undefined {
	const { withPoint = NaN, withComma = NaN, unit = '' } = readNumberText(text) ?? {};
	// 20% could be 20 or 0.2, depending on the column.
	const number = unit === '%' ? NaN : Number.isNaN(withPoint) ? withComma : withPoint;
	return Number.isNaN(number) ? undefined : [number, number];
}

function readBoolean(text: string): Span | undefined {
	if (/^(true|yes|1)$/i.test(text)) return [1, 1];
	return /^(false|no|0)$/i.test(text) ? [0, 0] : undefined;
}
