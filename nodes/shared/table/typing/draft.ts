import { inSteps } from '../pause';
import type { Reading } from '../reading';
import type { Clock, NumericColumn } from '../table';
import { PLAIN, type Cells } from './cells';
import type { Habits } from './habits';

/** A column on its way to a type. */
export interface Draft {
	name: string;
	cells: Cells;
	/** By code: 1 where the text means "missing" among numbers, dates or booleans. */
	missing: Uint8Array;
	/** The rows that are neither blank nor marked as missing. */
	presentCount: number;
	/** Whether the user chose the type, so that any number of misfits is accepted. */
	declared: boolean;
	reading: Reading;
	habits(): Promise<Habits>;
}

/** What each distinct text is worth under one type; NaN where it does not fit. */
export interface Conversion {
	type: NumericColumn['type'];
	byCode: Float64Array;
	clock?: Clock;
	notes: string[];
}

/** The column looks like this type but has to stay text, for the reason given. */
export interface StaysText {
	type: 'text';
	notes: string[];
}

/** How many values may fail to fit before a column is text: a fifth, or two in a short column. */
export function misfitAllowance({ presentCount, declared }: Draft): number {
	if (declared) return Infinity;
	return Math.min(Math.max(2, presentCount / 5), (presentCount - 1) / 2);
}

const PROBES = 200;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/**
 * Rules a type out for a long column of distinct texts, such as IDs, without reading a fifth of
 * them first: false where none of 200 values, spread over the whole column, fits.
 */
export function couldFit(
	{ cells, missing, declared }: Draft,
	read: (text: string) => unknown,
): boolean {
	const { codes, texts } = cells;
	if (declared || texts.length < PROBES * 10) return true;
	for (let probe = 0, failures = 0; probe < PROBES * 10; probe++) {
		const code = codes[Math.floor(((probe * GOLDEN_RATIO) % 1) * codes.length)];
		if (code === PLAIN) return true;
		if (code < 0 || missing[code]) continue;
		if (read(texts[code])) return true;
		if (++failures === PROBES) return false;
	}
	return true;
}

/**
 * Offers each distinct text that is not missing to `take`, which says whether it fits. Gives up,
 * with false, once more rows than `allowance` do not.
 */
export async function mostFit(
	{ cells, missing }: Draft,
	allowance: number,
	take: (text: string, code: number) => boolean,
): Promise<boolean> {
	const { texts, counts } = cells;
	let left = allowance;
	await inSteps(texts.length, (from, to) => {
		for (let code = from; code < to && left >= 0; code++) {
			if (!missing[code] && !take(texts[code], code)) left -= counts[code];
		}
	});
	return left >= 0;
}

export function unreadValues({ cells }: Draft): Float64Array {
	return new Float64Array(cells.texts.length).fill(NaN);
}

export function onlyMember<T>(set: ReadonlySet<T>): T | undefined {
	return set.size === 1 ? [...set][0] : undefined;
}
