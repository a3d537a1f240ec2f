import { groupSizes, groupsOf } from '../../analyses/compute/groups';
import { hasValue, presentValues } from '../../analyses/compute/rows';
import { holdsLabels } from '../../analyses/wording/figures';
import { cellAt, missingCount } from '../../table/cell';
import { pause } from '../../table/pause';
import type { Column, ColumnType, Table } from '../../table/table';
import { repeatsIn } from '../checks/repeats';
import { mean } from './forecast';

export type ColumnProfile = {
	name: string;
	/** Null for a column with no values. */
	type: ColumnType | null;
	missing: number;
	misfits: number;
	/** Of the logarithms of the values other than zero, where a change of unit is a shift. */
	scale?: { mean: number; spread: number; count: number };
	/** The 5%, 10% … 95% points. */
	quantiles?: number[];
	categories?: Array<[label: string, count: number]>;
};

/** What is remembered of a table. It holds no row, and its size does not grow with their number. */
export type Profile = { rows: number; repeats: number; columns: ColumnProfile[] };

export const MAX_PROFILED_COLUMNS = 1000;
export const MAX_SAMPLE = 20_000;
const MAX_CATEGORIES = 60;
const MAX_LABEL = 80;
const QUANTILE_STEPS = 20;
const CALENDAR_WORD =
	/(^|[^a-z])(year|quarter|month|week|weekday|day|date|time|timestamp|batch)$|_at$/i;

export async function profileOf(table: Table): Promise<Profile> {
	const columns: ColumnProfile[] = [];
	for (const name of table.columnNames.slice(0, MAX_PROFILED_COLUMNS)) {
		const column = await table.column(name);
		const [missing, misfits] = [missingCount(column), column.misfits.length];
		const spread = column.type === 'number' ? numbersOf(name, column.values) : categoriesOf(column);
		columns.push({ name, type: typeOf(column), missing, misfits, ...spread });
		await pause();
	}
	return { rows: table.rowCount, repeats: (await repeatsIn(table)).length, columns };
}

export function typeOf(column: Column): ColumnType | null {
	if (column.type !== 'text') return column.type;
	if (column.labels.length === 0) return null;
	// Postcodes are text in a run where one starts with a zero, and numbers in the next.
	return column.labels.every((label) => /^\d+$/.test(label)) ? 'number' : 'text';
}

/** Whether the name is that of a counter or a period, which moves on from run to run by itself. */
export function movesWithTime(name: string): boolean {
	return CALENDAR_WORD.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, '_'));
}

function numbersOf(name: string, values: Float64Array): Partial<ColumnProfile> {
	const present = presentValues(values);
	if (holdsLabels(name) || isCounter(present)) return {};
	const sorted = sampleOf(present).sort();
	const logs = Array.from(
		sorted.filter((value) => value !== 0),
		(value) => Math.log(Math.abs(value)),
	);
	const center = mean(logs);
	const spread = Math.sqrt(mean(logs.map((log) => (log - center) ** 2)));
	const at = (step: number): number => sorted[Math.floor((sorted.length * step) / QUANTILE_STEPS)];
	return {
		...(logs.length >= 5 && {
			scale: { mean: rounded(center), spread: rounded(spread), count: logs.length },
		}),
		// With fewer values than steps, the quantiles would be the column itself.
		...(sorted.length >= QUANTILE_STEPS && {
			quantiles: Array.from({ length: QUANTILE_STEPS - 1 }, (_, i) => rounded(at(i + 1))),
		}),
	};
}

/** Whole numbers that only rise, or that fill most of their range without a repeat. */
function isCounter(values: Float64Array): boolean {
	let [min, max, rising] = [Infinity, -Infinity, true];
	for (let index = 0; index < values.length; index++) {
		const value = values[index];
		if (!Number.isInteger(value)) return false;
		if (value <= max) rising = false;
		else max = value;
		if (value < min) min = value;
	}
	if (rising) return true;
	if (max - min >= 3 * values.length || max - min + 1 < values.length) return false;
	const seen = new Uint8Array(max - min + 1);
	return values.every((value) => seen[value - min]++ === 0);
}

/** Steps by the golden ratio, which falls in with no period that the rows may have. */
function sampleOf(values: Float64Array): Float64Array {
	if (values.length <= MAX_SAMPLE) return values;
	return new Float64Array(MAX_SAMPLE).map(
		(_, index) => values[Math.floor(((index * 0.6180339887498949) % 1) * values.length)],
	);
}

function rounded(value: number): number {
	return Number(value.toPrecision(6));
}

function categoriesOf(column: Column): Partial<ColumnProfile> {
	if (column.type === 'date') return {};
	if (column.type === 'text' && column.labels.length > MAX_CATEGORIES) return {};
	const groups = groupsOf(column);
	const sizes = groupSizes(groups);
	const categories = Array.from(groups.firstRows).flatMap((row, group): Array<[string, number]> => {
		return hasValue(column, row) ? [[String(cellAt(column, row)), sizes[group]]] : [];
	});
	const present = categories.reduce((sum, [, count]) => sum + count, 0);
	// Values that seldom repeat, such as names, are data about single rows and are not kept.
	if (categories.length * 2 > present) return {};
	if (categories.some(([label]) => label.length > MAX_LABEL)) return {};
	return { categories: categories.sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1)) };
}
