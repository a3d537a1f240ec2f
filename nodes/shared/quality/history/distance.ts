import type { ColumnProfile } from './profile';

/** The counts of several runs, added up by label. */
export function poolCategories(columns: readonly ColumnProfile[]): Map<string, number> {
	const pooled = new Map<string, number>();
	for (const [label, count] of columns.flatMap(({ categories = [] }) => categories)) {
		pooled.set(label, (pooled.get(label) ?? 0) + count);
	}
	return pooled;
}

export function total(counts: Map<string, number>): number {
	return [...counts.values()].reduce((sum, count) => sum + count, 0);
}

/** The share of values that would have to move for `one` to be spread like the `others`. */
export function distance(one: ColumnProfile, others: readonly ColumnProfile[]): number {
	return one.quantiles
		? largestGap(
				one.quantiles,
				others.flatMap(({ quantiles = [] }) => quantiles),
			)
		: totalVariation(poolCategories([one]), poolCategories(others));
}

/** The Kolmogorov-Smirnov distance. It can peak only at or just below one of `own`. */
function largestGap(own: readonly number[], others: readonly number[]): number {
	const shareOf = (values: readonly number[], test: (value: number) => boolean): number =>
		values.reduce((count, value) => count + Number(test(value)), 0) / values.length;
	const gap = (test: (value: number) => boolean): number =>
		Math.abs(shareOf(own, test) - shareOf(others, test));
	return Math.max(
		...own.flatMap((at) => [gap((value) => value <= at), gap((value) => value < at)]),
	);
}

function totalVariation(own: Map<string, number>, others: Map<string, number>): number {
	const [ownTotal, otherTotal] = [total(own), total(others)];
	let sum = 0;
	for (const [label, count] of own) {
		sum += Math.max(count / ownTotal - (others.get(label) ?? 0) / otherTotal, 0);
	}
	return sum;
}
