import { categoriesOf } from '../analyses/filter/categories';
import type { Column, ColumnType, Table, TextColumn } from '../table/table';
import { stemOf } from '../words';

const MAX_CATEGORIES = 12;
const MAX_SEARCHED_LABELS = 20_000;
const MAX_COUNTED_NUMBERS = 2000;
const ID = /(^|[\W_])id$|[a-zA-Z]I[dD]$|^(row_number|index|[iI][dD])$/;
const CALENDAR_PART = /^(year|yr|quarter|month|week|day|hour)$/i;
const ADDITIVE =
	/sale|revenue|profit|amount|spend|qty|quantity|units|count(?!r|y)|volume|pop(?!.*dens)|precip|rain|deaths|cases/i;
const RATIO = /perc(?!ap)|pct|%|(^|[\W_])(rate|share|ratio)($|[\W_])/i;

export interface ColumnProfile {
	name: string;
	type: ColumnType;
	/** The values of a text column that a question may name. */
	labels: readonly string[];
	/** Every value, where there are few. */
	categories?: readonly string[];
	/** Has two values that mean yes and no, so that naming the column names a value. */
	isFlag: boolean;
	/** Most of its values name a single row. */
	isUnique: boolean;
	isId: boolean;
	isYear: boolean;
	/** A number that says when, such as a month. It picks or groups rows, and is seldom measured. */
	isCalendar: boolean;
	/** Its name suggests that a group is judged by its sum, and not by its mean. */
	isAdditive: boolean;
	/** Its name says that it is a share already. */
	isRatio: boolean;
	isWhole: boolean;
	/** The row count stands in for a very large number. */
	distinct: number;
	min: number;
	max: number;
}

export interface Profile {
	rowCount: number;
	columns: readonly ColumnProfile[];
}

const profiles = new WeakMap<Table, Promise<Profile>>();

export async function profileOf(table: Table): Promise<Profile> {
	const profile = profiles.get(table) ?? build(table);
	profiles.set(table, profile);
	return await profile;
}

export function isMeasure({ type }: ColumnProfile): boolean {
	return type === 'number' || type === 'boolean';
}

export function holdsWeekdays({ categories = [] }: ColumnProfile): boolean {
	return (
		categories.length > 0 &&
		categories.every((label) => /^(mon|tue|wed|thu|fri|sat|sun)$/.test(stemOf(label)))
	);
}

export function hasRowNames({ columns }: Profile): boolean {
	return columns.some(({ isUnique }) => isUnique);
}

/** One of the columns of a table that has a column for each year. */
export function isPeriod({ name, type }: ColumnProfile): boolean {
	return type === 'number' && /(^|\D)(1[89]|2[01])\d\d$/.test(name);
}

export function isMonth({ name, isCalendar }: ColumnProfile): boolean {
	return isCalendar && name.toLowerCase() === 'month';
}

async function build(table: Table): Promise<Profile> {
	const columns: ColumnProfile[] = [];
	for (const name of table.columnNames)
		columns.push(profileColumn(await table.column(name), table.rowCount));
	return { rowCount: table.rowCount, columns };
}

function profileColumn(column: Column, rowCount: number): ColumnProfile {
	const { name, type } = column;
	const isId = ID.test(name);
	const isRatio = RATIO.test(name);
	const plain: ColumnProfile = {
		name,
		type,
		labels: [],
		isFlag: false,
		isUnique: isId,
		isId,
		isYear: false,
		isCalendar: false,
		isAdditive: ADDITIVE.test(name) && !isRatio,
		isRatio,
		isWhole: false,
		distinct: rowCount,
		min: NaN,
		max: NaN,
	};
	const own = column.type === 'text' ? textTraits(column, rowCount) : numberTraits(column);
	return { ...plain, ...own };
}

function textTraits(column: TextColumn, rowCount: number): Partial<ColumnProfile> {
	const all = categoriesOf(column);
	const labels = all.slice(0, MAX_SEARCHED_LABELS);
	return {
		labels,
		distinct: all.length,
		categories: all.length <= MAX_CATEGORIES ? labels : undefined,
		isUnique: all.length > MAX_CATEGORIES && all.length >= rowCount / 2,
		isFlag: all.length > 0 && labels.every((label) => /^(yes|no|y|n)$/i.test(label)),
	};
}

function numberTraits(column: Exclude<Column, TextColumn>): Partial<ColumnProfile> {
	const { name, type } = column;
	const seen = new Set<number>();
	let [min, max] = [Infinity, -Infinity];
	for (const value of column.values) {
		if (value < min) min = value;
		if (value > max) max = value;
		if (seen.size < MAX_COUNTED_NUMBERS && !Number.isNaN(value)) seen.add(value);
	}
	const values = [...seen].sort((a, b) => a - b);
	const isWhole = type === 'number' && values.every(Number.isInteger);
	const isYear = isWhole && min >= 1500 && max <= 2200;
	const few = isWhole && values.length <= MAX_CATEGORIES ? values.map(String) : undefined;
	return {
		min,
		max,
		isWhole,
		isYear,
		isCalendar: isYear || (isWhole && CALENDAR_PART.test(name)),
		isFlag: type === 'boolean' || (values.length === 2 && min === 0 && max === 1),
		categories: type === 'boolean' ? ['true', 'false'] : few,
		...(seen.size < MAX_COUNTED_NUMBERS && { distinct: seen.size }),
	};
}
