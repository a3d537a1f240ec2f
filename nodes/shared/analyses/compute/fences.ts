import { quantile } from './quantile';
import { rollUp } from './rollup';
import { presentValues } from './rows';

export const OUTLIER_METHODS = ['iqr', 'zscore'] as const;
export type OutlierMethod = (typeof OUTLIER_METHODS)[number];

export const USUAL_THRESHOLD: Record<OutlierMethod, number> = { iqr: 1.5, zscore: 3 };

/** A value beyond these is an outlier. They are NaN where there are too few values. */
export interface Fences {
	lower: number;
	upper: number;
}

export async function fencesOf(
	values: Float64Array,
	method: OutlierMethod,
	threshold = USUAL_THRESHOLD[method],
): Promise<Fences> {
	if (method === 'zscore') {
		const { mean, stdev } = await rollUp(values, undefined, ['mean', 'stdev']);
		return { lower: mean[0] - threshold * stdev[0], upper: mean[0] + threshold * stdev[0] };
	}
	const present = presentValues(values);
	const [low, high] = [quantile(present, 0.25), quantile(present, 0.75)];
	return { lower: low - threshold * (high - low), upper: high + threshold * (high - low) };
}
