import { missingCount } from '../../table/cell';
import type { Column } from '../../table/table';
import { pause } from '../../table/pause';
import { distinctCount } from './distinct';
import { quantile } from './quantile';
import { rollUp } from './rollup';
import { presentValues, rowCountOf } from './rows';
import { shapeOf } from './shape';

const NO_MEASURES = {
	sum: NaN,
	mean: NaN,
	std: NaN,
	min: NaN,
	p25: NaN,
	median: NaN,
	p75: NaN,
	max: NaN,
	skewness: NaN,
	kurtosis: NaN,
};

export type Measure = keyof typeof NO_MEASURES;

/** A measure that does not exist is NaN. Those of a date column are times. */
export interface Summary extends Record<Measure, number> {
	column: Column;
	/** Values that are present, misfits among them. */
	count: number;
	missing: number;
	distinct: number;
}

export async function summarize(column: Column, withShape = false): Promise<Summary> {
	const missing = missingCount(column);
	const count = rowCountOf(column) - missing;
	const counts = { column, count, missing, distinct: distinctCount(column), ...NO_MEASURES };
	await pause();
	if (column.type === 'text' || count === column.misfits.length) return counts;

	const values = presentValues(column.values);
	const rolled = await rollUp(values, undefined, ['sum', 'mean', 'stdev', 'min', 'max']);
	return {
		...counts,
		sum: rolled.sum[0],
		mean: rolled.mean[0],
		std: rolled.stdev[0],
		min: rolled.min[0],
		max: rolled.max[0],
		...(withShape && shapeOf(values, rolled.mean[0])),
		...(column.type === 'number' && {
			median: quantile(values, 0.5),
			p25: quantile(values, 0.25),
			p75: quantile(values, 0.75),
		}),
	};
}
