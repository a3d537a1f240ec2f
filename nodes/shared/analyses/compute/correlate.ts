import { inSteps, pause } from '../../table/pause';
import { groupNumbers, groupSizes } from './groups';
import { gather, indexesWhere } from './rows';

export interface Fit {
	/** The rows that have both values. */
	n: number;
	r: number;
	slope: number;
	intercept: number;
}

/** Pearson's r and the least-squares line of y on x, over the rows that have both. */
export function pearson(x: Float64Array, y: Float64Array): Fit {
	// Measuring from the first pair makes a constant column's spread exactly zero.
	const first = x.findIndex((value, row) => !Number.isNaN(value + y[row]));
	const [originX, originY] = [x[first], y[first]];
	let [n, sumX, sumY] = [0, 0, 0];
	for (let row = 0; row < x.length; row++) {
		if (Number.isNaN(x[row] + y[row])) continue;
		n++;
		sumX += x[row] - originX;
		sumY += y[row] - originY;
	}
	const [meanX, meanY] = [originX + sumX / n, originY + sumY / n];
	let [xx, yy, xy] = [0, 0, 0];
	for (let row = 0; row < x.length; row++) {
		const dx = x[row] - meanX;
		const dy = y[row] - meanY;
		if (Number.isNaN(dx + dy)) continue;
		xx += dx * dx;
		yy += dy * dy;
		xy += dx * dy;
	}
	const r = Math.max(-1, Math.min(1, xy / Math.sqrt(xx * yy)));
	return { n, r, slope: xy / xx, intercept: meanY - (xy / xx) * meanX };
}

/** Spearman's rho, as r. The ranks of a column are kept for each pair that uses all its rows. */
export function spearman(): (x: Float64Array, y: Float64Array) => Promise<Fit> {
	const known = new Map<Float64Array, Float64Array>();
	return async (x, y) => {
		const rows = indexesWhere(x.length, (row) => !Number.isNaN(x[row] + y[row]));
		const rankedOf = async (values: Float64Array): Promise<Float64Array> => {
			if (rows.length < values.length) return await ranks(gather(values, rows));
			if (!known.has(values)) known.set(values, await ranks(values));
			return known.get(values) as Float64Array;
		};
		return pearson(await rankedOf(x), await rankedOf(y));
	};
}

/** Ties share their mean rank. */
async function ranks(values: Float64Array): Promise<Float64Array> {
	const groups = groupNumbers(values);
	const sizes = groupSizes(groups);
	await pause();
	const sorted = gather(values, groups.firstRows).sort();
	await pause();
	// Grouping the sorted values together with the others gives each of those its place.
	const both = new Float64Array(2 * groups.size);
	both.set(sorted);
	both.set(gather(values, groups.firstRows), groups.size);
	const places = groupNumbers(both).keys.subarray(groups.size);
	const rankAt = new Float64Array(groups.size);
	for (let group = 0; group < groups.size; group++) rankAt[places[group]] = sizes[group];
	for (let place = 0, before = 0; place < groups.size; place++) {
		const size = rankAt[place];
		rankAt[place] = before + (size + 1) / 2;
		before += size;
	}
	const ranked = new Float64Array(values.length);
	await inSteps(values.length, (from, to) => {
		for (let row = from; row < to; row++) ranked[row] = rankAt[places[groups.keys[row]]];
	});
	return ranked;
}
