import type { JsonObject } from '../../json';
import { Problem } from '../../problem';
import type { NumericColumn, Table } from '../../table/table';
import { requireType } from '../columns/find-column';
import { readColumn } from '../columns/read-column';
import { type Grouping, groupTable } from '../compute/grouping';
import type { Period } from '../compute/periods';
import type { Statistic } from '../compute/statistics';
import { type Figures, holdsLabels } from '../wording/figures';

const MAX_COLORS = 10;

export const COUNT_AXIS = { axis: { tickMinStep: 1, format: ',d' } };

export interface PlotRequest {
	table: Table;
	x: string;
	y?: string;
	color?: string;
	statistic?: Statistic;
	period?: Period;
	figures: Figures;
}

/** Vega compiles field names, so the data has fixed ones. A user's names are only ever titles. */
export interface Plot {
	/** Such as "mean tip by day". */
	subject: string;
	/** The Vega-Lite data, marks and encoding. */
	view: JsonObject;
	/** Says, on the chart too, that it holds only part of the data. */
	note?: string;
	/** What the chart shows, and what it leaves out. */
	account: string;
}

export async function numberColumn(
	table: Table,
	name: string,
	purpose: string,
): Promise<NumericColumn> {
	const column = await readColumn(table, name);
	if (column.type !== 'number') await requireType(table, name, ['number'], purpose);
	return column as NumericColumn;
}

export function numberAxis(field: string, title: string, zero = false): JsonObject {
	return {
		field,
		type: 'quantitative',
		title,
		scale: { zero },
		...(holdsLabels(title) && { axis: { format: '~f', tickMinStep: 1 } }),
	};
}

export function timeAxis(field: string, title: string): JsonObject {
	return { field, type: 'temporal', title, scale: { type: 'utc' } };
}

export async function colorGroups({ table, color }: PlotRequest): Promise<Grouping | undefined> {
	if (color === undefined) return undefined;
	const grouping = await groupTable(table, [color]);
	if (grouping.size > MAX_COLORS) {
		throw new Problem(
			`${color} has over ${MAX_COLORS} values, too many to tell apart by color`,
			'Leave "color" out, or filter to fewer.',
		);
	}
	return grouping;
}

export function colorEncoding(colors: Grouping | undefined): JsonObject {
	return colors ? { color: { field: 'color', type: 'nominal', title: colors.title } } : {};
}

export function colorOf(colors: Grouping | undefined, row: number): JsonObject {
	return colors ? { color: colors.values(colors.keys[row])[0] } : {};
}

export function nothingToDraw(subject: string): Problem {
	return new Problem(
		`There are no values to draw for ${subject}`,
		'Check the filter, or choose other columns.',
	);
}
