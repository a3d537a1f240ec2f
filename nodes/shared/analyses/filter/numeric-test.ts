import { Problem } from '../../problem';
import type { NumericColumn, Table } from '../../table/table';
import { readNumberText } from '../../table/typing/number-text';
import { findColumn } from '../columns/find-column';
import { DAY } from '../compute/periods';
import { shorten } from '../wording/lists';
import type { Comparison } from './condition';

export type RowTest = (row: number) => boolean;

/** A value stands for a span, first and last included: 2020 is a whole year of dates. */
type Span = readonly [first: number, last: number];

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

const ISO_PERIOD =
	/^(\d{4})(?:-Q([1-4])|-(\d\d)(?:-(\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(\.\d+)?(Z|[-+]\d\d:\d\d)?)?)?)?$/;

function readPeriod(text: string): Span | undefined {
	const [, year, quarter, month, day, clock, seconds, fraction, zone] = ISO_PERIOD.exec(text) ?? [];
	if (!year) return undefined;
	const date = `${year}-${month ?? '01'}-${day ?? '01'}`;
	const midnight = Date.parse(date);
	// Date.parse turns the 30th of February into a day in March.
	if (Number.isNaN(midnight) || !new Date(midnight).toISOString().startsWith(date))
		return undefined;
	if (clock) {
		const first = Date.parse(`${date}T${clock}${seconds ?? ':00'}${fraction ?? ''}${zone ?? 'Z'}`);
		return Number.isNaN(first)
			? undefined
			: [first, first + (fraction ? 0 : seconds ? 999 : 59_999)];
	}
	if (day) return [midnight, midnight + DAY - 1];
	const firstMonth = quarter ? 3 * (Number(quarter) - 1) : Number(month ?? 1) - 1;
	const monthCount = quarter ? 3 : month ? 1 : 12;
	const startOf = (index: number): number => new Date(midnight).setUTCMonth(index);
	return [startOf(firstMonth), startOf(firstMonth + monthCount) - 1];
}
