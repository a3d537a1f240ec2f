import type { Column } from '../../table/table';
import { pause } from '../../table/pause';
import { groupsOf } from './groups';
import { gather, hasValue } from './rows';

export type Compare = (left: number, right: number) => number;
export type Direction = 'highest' | 'lowest';

const RUN = 32_768;

/** Orders indexes by their value. Gaps come last in either direction. */
export function byValue(values: ArrayLike<number>, direction: Direction): Compare {
	const sign = direction === 'highest' ? -1 : 1;
	return (left, right) => {
		const difference = values[left] - values[right];
		if (!Number.isNaN(difference)) return sign * difference;
		return Number(Number.isNaN(values[left])) - Number(Number.isNaN(values[right]));
	};
}

/** Orders rows by a column. Text is in dictionary order, whatever the host's locale. */
export function byColumn(column: Column, direction: Direction = 'lowest'): Compare {
	if (column.type !== 'text') return byValue(column.values, direction);
	const { codes, labels } = column;
	const { compare } = new Intl.Collator('en');
	const sign = direction === 'highest' ? -1 : 1;
	return (left, right) => {
		if (codes[left] === codes[right]) return 0;
		if (codes[left] < 0 || codes[right] < 0) return hasValue(column, left) ? -1 : 1;
		return sign * compare(labels[codes[left]], labels[codes[right]]);
	};
}

/** Sums in a different order differ in their last digits, which must not break a tie. */
export function isTie(left: number, right: number): boolean {
	if (Number.isInteger(left) && Number.isInteger(right)) return left === right;
	return Math.abs(left - right) <= 1e-13 * Math.abs(left);
}

/** The first `count` indexes in order. Equal ones keep their order. */
export async function firstInOrder(
	indexes: Uint32Array,
	compare: Compare,
	count = Infinity,
): Promise<number[]> {
	return count < RUN / 2
		? await keepFirst(indexes, compare, count)
		: (await sortInRuns(indexes, compare)).slice(0, count);
}

async function keepFirst(indexes: Uint32Array, compare: Compare, count: number): Promise<number[]> {
	let kept: number[] = [];
	let last: number | undefined;
	for (let position = 0; position < indexes.length; position++) {
		const index = indexes[position];
		if (position % RUN === RUN - 1) await pause();
		if (last !== undefined && compare(index, last) >= 0) continue;
		if (kept.push(index) >= 2 * count + 256) {
			kept = kept.sort(compare).slice(0, count);
			last = kept.at(-1);
		}
	}
	return kept.sort(compare).slice(0, count);
}

// A merge sort, because one call of the built-in sort would hold the event loop for seconds.
async function sortInRuns(indexes: Uint32Array, compare: Compare): Promise<number[]> {
	if (indexes.length <= RUN) return Array.from(indexes).sort(compare);
	const middle = indexes.length >>> 1;
	const left = await sortInRuns(indexes.subarray(0, middle), compare);
	const right = await sortInRuns(indexes.subarray(middle), compare);
	const merged: number[] = [];
	for (let l = 0, r = 0; merged.length < indexes.length;) {
		const fromLeft = r === right.length || (l < left.length && compare(left[l], right[r]) <= 0);
		if (merged.push(fromLeft ? left[l++] : right[r++]) % RUN === 0) await pause();
	}
	return merged;
}

/** Numbers that put the first `count` rows in the column's order. Text after those is not sorted. */
export async function sortValues(
	column: Column,
	direction: Direction,
	count: number,
): Promise<Float64Array> {
	if (column.type !== 'text') return column.values;
	const { firstRows, keys, size } = groupsOf(column);
	const sign = direction === 'highest' ? -1 : 1;
	const places = new Float64Array(size).map((_, group) =>
		hasValue(column, firstRows[group]) ? sign * size : NaN,
	);
	for (const [place, row] of (
		await firstInOrder(firstRows, byColumn(column, direction), count)
	).entries()) {
		if (hasValue(column, row)) places[keys[row]] = sign * place;
	}
	return gather(places, keys);
}
