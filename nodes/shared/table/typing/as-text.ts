import type { Grid } from '../grid';
import { inSteps } from '../pause';
import type { Column, TextColumn } from '../table';
import { counted, quoted } from '../wording';
import { gatherCells, type Cells } from './cells';
import { Dictionary } from './dictionary';
import type { Draft } from './draft';
import { isExportedMarker } from './markers';

/** macOS stores ü as u and a combining mark. */
const LOOSE_ACCENT = /[\u0300-\u036f\u3099\u309a]/;

/** `cells` holds every value as a text. */
export async function asText(draft: Draft, cells: Cells, reasons: string[]): Promise<TextColumn> {
	const { name, reading } = draft;
	const { texts, codes, counts } = cells;
	const notes = [...reasons];
	const missing = new Set(reading.missingMarkers);

	const suspects: number[] = [];
	let hasLooseAccents = false;
	await inSteps(texts.length, (from, to) => {
		for (let code = from; code < to; code++) {
			hasLooseAccents ||= LOOSE_ACCENT.test(texts[code]);
			if (isExportedMarker(texts[code]) && !missing.has(texts[code])) suspects.push(code);
		}
	});
	for (const code of suspects) {
		const text = texts[code];
		const where = `${quoted(text)} in ${counted(counts[code], 'row')}`;
		if (!draft.declared && (await draft.habits()).markers.has(text) && !couldBeCode(text, texts)) {
			missing.add(text);
			notes.push(`Column ${quoted(name)} has ${where}, read as missing, as in other columns.`);
		} else {
			notes.push(
				`Column ${quoted(name)} has ${where}, read as a value. If it means missing, add it to Reading > Missing Markers.`,
			);
		}
	}

	const labels = missing.size > 0 || hasLooseAccents ? await relabel(codes, texts, missing) : texts;
	return { name, type: 'text', codes, labels, misfits: [], notes, padded: cells.paddedCount };
}

/** The spellings behind a typed column. */
export async function asWritten(
	grid: Pick<Grid, 'feed' | 'rowCount'>,
	index: number,
	typed: Column,
): Promise<TextColumn> {
	if (typed.type === 'text') return typed;
	const { codes, texts, paddedCount } = await gatherCells(grid, index, 'all');
	const misfits = new Set(typed.misfits.map(({ row }) => codes[row]));
	const missing = new Set<string>();
	codes.forEach((code, row) => {
		if (code >= 0 && Number.isNaN(typed.values[row]) && !misfits.has(code))
			missing.add(texts[code]);
	});
	const labels = missing.size > 0 ? await relabel(codes, texts, missing) : texts;
	return {
		name: typed.name,
		type: 'text',
		codes,
		labels,
		misfits: [],
		notes: [],
		padded: paddedCount,
	};
}

/** NA is Namibia among ZA and DE, and North America among EMEA and APAC. */
function couldBeCode(marker: string, texts: readonly string[]): boolean {
	const isCode = (text: string): boolean => /^[A-Z]{2,5}$/.test(text);
	if (!/^[A-Z]{2,3}$/.test(marker)) return /^(?:Na|Nan|Nat|Null)$/.test(marker);
	const others = texts.slice(0, 1000).filter((text) => text !== marker);
	return others.some((text) => isCode(text) && text.length <= 3) || others.some(isRegion);
}

function isRegion(text: string): boolean {
	return /^(?:EMEA|APAC|LATAM|Europe|Asia)$/i.test(text);
}

/** Drops the labels that mean "missing", and merges those that differ only in how accents are stored. */
async function relabel(
	codes: Int32Array,
	texts: readonly string[],
	dropped: ReadonlySet<string>,
): Promise<string[]> {
	const labels = new Dictionary();
	const newCodes = new Int32Array(texts.length);
	await inSteps(texts.length, (from, to) => {
		for (let code = from; code < to; code++) {
			const text = LOOSE_ACCENT.test(texts[code]) ? texts[code].normalize() : texts[code];
			newCodes[code] = dropped.has(text) ? -1 : labels.codeOf(text, 0, text.length);
		}
	});
	for (let row = 0; row < codes.length; row++) {
		if (codes[row] >= 0) codes[row] = newCodes[codes[row]];
	}
	return labels.texts;
}
