import { categoriesOf } from '../analyses/filter/categories';
import type { Column, ColumnType, Table } from '../table/table';

const MAX_CATEGORIES = 12;
const MAX_SEARCHED_LABELS = 20_000;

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

async function build(table: Table): Promise<Profile> {
	const columns: ColumnProfile[] = [];
	for (const name of table.columnNames)
		columns.push(profileColumn(await table.column(name), table.rowCount));
	return { rowCount: table.rowCount, columns };
}

function profileColumn(column: Column, rowCount: number): ColumnProfile {
	const { name, type } = column;
	const isId = /(^|[\W_])id$|[a-zA-Z]I[dD]$|^(row_number|index)$/.test(name) || /^id$/i.test(name);
	if (column.type === 'text') {
		const all = categoriesOf(column);
		const labels = all.slice(0, MAX_SEARCHED_LABELS);
		const isUnique = all.length > MAX_CATEGORIES && all.length >= rowCount / 2;
		const categories = labels.length <= MAX_CATEGORIES ? labels : undefined;
		const isFlag = labels.length > 0 && labels.every((label) => /^(yes|no|y|n)$/i.test(label));
		return {
			name,
			type,
			labels,
			categories,
			isFlag,
			isUnique,
			isId,
			isYear: false,
			min: NaN,
			max: NaN,
		};
	}
	const seen = new Set<number>();
	let [min, max] = [Infinity, -Infinity];
	for (const value of column.values) {
		if (value < min) min = value;
		if (value > max) max = value;
		if (seen.size <= MAX_CATEGORIES && !Number.isNaN(value)) seen.add(value);
	}
	const values = [...seen].sort((a, b) => a - b);
	const isFlag = values.length === 2 && min === 0 && max === 1;
	const isYear = type === 'number' && min >= 1500 && max <= 2200 && values.every(Number.isInteger);
	const hasFew =
		type === 'number' && values.length <= MAX_CATEGORIES && values.every(Number.isInteger);
	const categories =
		type === 'boolean' ? ['true', 'false'] : hasFew ? values.map(String) : undefined;
	return {
		name,
		type,
		labels: [],
		categories,
		isFlag: isFlag || type === 'boolean',
		isUnique: isId,
		isId,
		isYear,
		min,
		max,
	};
}
