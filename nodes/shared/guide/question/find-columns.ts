import { findPhrase, wordsOf, type Word } from '../../words';
import { isMeasure, type Profile } from '../profile';
import { FILLER } from './cues';
import { isKin, isProper, isTelling, type ColumnMention } from './mention';
import { fitOf, rootsOf, sensesOf } from './thesaurus';

export function wholeColumns(words: Word[], { columns }: Profile): ColumnMention[] {
	return columns
		.filter(({ name }) => name.length > 2 || !FILLER.has(name))
		.flatMap((column) =>
			findPhrase(words, column.name).map((span) => ({ ...span, column, isExact: true })),
		);
}

export function hintedColumns(free: Word[], words: Word[], { columns }: Profile): ColumnMention[] {
	// "Customers" names the rows, and not the column customer_id.
	const wantsId = words.some(({ stem }) => stem === 'id');
	return columns
		.filter(({ isId }) => wantsId || !isId)
		.flatMap((column) => {
			// A unit price says nothing of units.
			const parts = wordsOf(column.name.replace(/^unit(?=[\W_]?(price|cost))/i, ''));
			const initials = parts.length >= 3 ? parts.map(({ stem }) => stem[0]).join('') : '';
			return free
				.filter(
					(word) =>
						word.stem === initials ||
						parts.some((part) => isTelling(part) && isKin(part.stem, word)),
				)
				.map(({ start, end }) => ({ start, end, column, isExact: false }));
		});
}

/** "Cheapest" for price, "earn" for salary, and "windiest" for wind. */
export function synonymousColumns(words: Word[], { columns }: Profile): ColumnMention[] {
	const usable = columns.filter(({ isId }) => !isId);
	return words
		.filter((word) => !isProper(word))
		.flatMap((word) => {
			const bases = /i(est|er)$/.test(word.stem)
				? rootsOf(word).map((root) => root.slice(0, -1))
				: [];
			const senses = [...sensesOf(word), { columnWords: bases, direction: 'highest' as const }];
			const fits = senses.flatMap((sense) =>
				usable
					.filter((column) => !sense.direction || isMeasure(column) || column.isFlag)
					.map((column) => ({
						column,
						direction: sense.direction,
						fit: fitOf(column.name, sense),
					})),
			);
			const best = Math.max(1, ...fits.map(({ fit }) => fit));
			const found = new Map(fits.filter(({ fit }) => fit === best).map((one) => [one.column, one]));
			return [...found.values()].map(({ column, direction }) => {
				return { start: word.start, end: word.end, column, direction, isExact: false };
			});
		});
}
