import { inSteps } from '../pause';
import { BLANK, Cells, PLAIN } from './cells';
import type { Draft } from './draft';
import { isMarker } from './markers';

/** Finds the values that stand for "missing": the usual markers, and those that the user listed. */
export async function markMissing(draft: Omit<Draft, 'missing' | 'presentCount'>): Promise<Draft> {
	const { cells, reading } = draft;
	const { texts, counts, codes, numbers } = cells;
	const listed = new Set(reading.missingMarkers);
	const missing = new Uint8Array(texts.length);
	let presentCount = cells.numberCount + cells.dateCount;
	await inSteps(texts.length, (from, to) => {
		for (let code = from; code < to; code++) {
			if (isMarker(texts[code]) || (listed.size > 0 && listed.has(texts[code]))) missing[code] = 1;
			else presentCount += counts[code];
		}
	});
	// A marker such as -999 or 1900-01-01 never became a text.
	for (const marker of plainValues(listed, cells)) {
		for (let row = 0; row < numbers.length; row++) {
			if (numbers[row] !== marker || codes[row] !== PLAIN) continue;
			codes[row] = BLANK;
			presentCount--;
		}
	}
	return { ...draft, missing, presentCount };
}

function plainValues(texts: ReadonlySet<string>, like: Cells): number[] {
	const cells = new Cells(texts.size, 'none');
	for (const text of texts) cells.addValue(text);
	const isDate = (text: string): boolean => text.lastIndexOf('-') > 0;
	return [...texts].flatMap((text, row) =>
		cells.codes[row] === PLAIN && isDate(text) === like.dateCount > 0 ? [cells.numbers[row]] : [],
	);
}
