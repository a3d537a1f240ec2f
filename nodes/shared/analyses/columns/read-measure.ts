import { Problem } from '../../problem';
import type { Table } from '../../table/table';
import type { Statistic } from '../compute/statistics';
import { readWhere, whereText } from '../filter/select-rows';
import type { Measured } from '../wording/statistic';
import { requireType } from './find-column';
import { readColumn } from './read-column';

/** Checks that the statistic can be taken of the column. */
export async function readMeasure(
	table: Table,
	statistic: Statistic,
	name?: string,
	quantile?: number,
): Promise<Measured> {
	if (statistic === 'quantile' && quantile === undefined) {
		throw new Problem(
			'"quantile" is required for that statistic',
			'Give 0.9 for the 90th percentile.',
		);
	}
	if (name === undefined) {
		if (statistic === 'count') return { statistic };
		throw new Problem(`"column" is required for the ${statistic}`, 'Name the column to measure.');
	}
	const column = await readColumn(table, name);
	const takesAny = statistic === 'count' || statistic === 'distinct';
	const takesDates = statistic !== 'sum' && statistic !== 'variance';
	if (!takesAny && (column.type === 'text' || (column.type === 'date' && !takesDates))) {
		await requireType(table, name, ['number', 'boolean'], `the ${statistic}`);
	}
	return { statistic, column, quantile };
}

/** The share of the rows, or of a column's total, that meets some conditions. */
export async function readShare(
	table: Table,
	conditions: readonly string[],
	of?: string,
): Promise<Measured> {
	if (conditions.length === 0) {
		throw new Problem(
			'"meeting" is required for a percent',
			'Give the condition to count, such as ["price > 3"].',
		);
	}
	const meeting = await readWhere(table, conditions, []);
	const values = new Float64Array(table.rowCount).fill(1);
	for (const { test } of meeting)
		for (let row = 0; row < values.length; row++) if (!test(row)) values[row] = 0;
	const column = {
		type: 'boolean',
		name: whereText(meeting),
		values,
		misfits: [],
		notes: [],
	} as const;
	const weights = of === undefined ? undefined : (await readMeasure(table, 'sum', of)).column;
	return { statistic: 'percent', column, meeting, weights };
}
