import type { Column, NumericColumn } from '../../table/table';
import { buildList } from './build-list';
import { crossGroups, type Groups, groupSizes, groupsOf, splitValues } from './groups';
import { quantile } from './quantile';
import { rollUp } from './rollup';
import { missingTest } from './rows';

export const STATISTICS = [
	'count',
	'percent',
	'sum',
	'mean',
	'median',
	'min',
	'max',
	'std',
	'variance',
	'range',
	'iqr',
	'quantile',
	'distinct',
] as const;
export type Statistic = (typeof STATISTICS)[number];

/** One figure for each group, NaN where it does not exist. Without a column it counts rows.
 * A percent is of the rows where the column is 1.
 */
export async function statisticByGroup(
	statistic: Statistic,
	column: Column | undefined,
	groups: Groups,
	probability = 0.5,
): Promise<Float64Array> {
	if (!column) return groupSizes(groups);
	if (statistic === 'count' || statistic === 'distinct' || column.type === 'text') {
		return countValues(column, groups, statistic === 'distinct');
	}
	if (statistic === 'median' || statistic === 'quantile' || statistic === 'iqr') {
		const valuesOf = splitValues(column.values, groups);
		const at = statistic === 'median' ? 0.5 : probability;
		const figureOf = (values: Float64Array): number =>
			statistic === 'iqr' ? quantile(values, 0.75) - quantile(values, 0.25) : quantile(values, at);
		return Float64Array.from(await buildList(groups.size, (group) => figureOf(valuesOf(group))));
	}
	if (statistic === 'percent') {
		const sizes = groupSizes(groups);
		const { sum } = await rollUp(column.values, groups, ['sum']);
		return sum.map((count, group) => (100 * count) / sizes[group]);
	}
	if (statistic === 'range') {
		const { min, max } = await rollUp(column.values, groups, ['min', 'max']);
		return max.map((highest, group) => highest - min[group]);
	}
	const reducer = statistic === 'std' ? 'stdev' : statistic;
	return (await rollUp(column.values, groups, [reducer]))[reducer];
}

/** The percent of each group's total of `weights` that lies in the rows where `flags` is 1. */
export async function shareOfTotal(
	flags: Column,
	weights: Column,
	groups: Groups,
): Promise<Float64Array> {
	const [amounts, counted] = [weights, flags].map((column) => (column as NumericColumn).values);
	const whole = (await rollUp(amounts, groups, ['sum'])).sum;
	const picked = amounts.map((amount, row) => amount * counted[row]);
	const { sum } = await rollUp(picked, groups, ['sum']);
	return sum.map((part, group) => (whole[group] === 0 ? NaN : (100 * part) / whole[group]));
}

function countValues(column: Column, groups: Groups, distinct: boolean): Float64Array {
	const counts = new Float64Array(groups.size);
	const isMissing = missingTest(column);
	const rows = distinct ? crossGroups(groups, groupsOf(column)).firstRows : undefined;
	for (let index = 0; index < (rows ?? groups.keys).length; index++) {
		const row = rows ? rows[index] : index;
		if (!isMissing(row)) counts[groups.keys[row]]++;
	}
	return counts;
}
