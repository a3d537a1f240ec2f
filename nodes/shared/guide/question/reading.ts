import { wordsOf, type Span, type Word } from '../../words';
import type { ColumnProfile, Profile } from '../profile';
import { CUES, FILLER, type Cue } from './cues';
import {
	findMentions,
	isCueWord,
	overlaps,
	type ColumnMention,
	type ValueMention,
} from './mentions';
import { findQuantities, type Quantity } from './quantities';

/** What code can see in a question without understanding it. The model decides the rest. */
export interface Reading {
	text: string;
	profile: Profile;
	cues: ReadonlyMap<Cue, Span>;
	columns: ColumnMention[];
	values: ValueMention[];
	quantities: Quantity[];
	/** Words that match nothing, and so may be synonyms. */
	unknown: Word[];
}

export function read(text: string, profile: Profile): Reading {
	const { columns, values } = findMentions(text, profile);
	const names = [
		...columns.filter(({ isExact }) => isExact),
		...values.filter(({ isCertain }) => isCertain),
	];
	// "Total" in total_bill asks for no sum. A column that is just called "total" may be either.
	const masked = names
		.filter(({ start, end }) => !isCueWord(text.slice(start, end)))
		.reduce(
			(rest, { start, end }) => rest.slice(0, start) + 'x'.repeat(end - start) + rest.slice(end),
			text,
		);
	const found = Object.entries(CUES).flatMap(([cue, pattern]) =>
		[...masked.matchAll(new RegExp(pattern, 'gi'))].map(({ 0: words, index }): [Cue, Span] => [
			cue as Cue,
			{ start: index, end: index + words.length },
		]),
	);
	const quantities = findQuantities(text, names);
	// A superlative such as "heaviest" also says what to measure, so it stays unknown.
	const plain = found.filter(([cue]) => cue !== 'superlative').map(([, span]) => span);
	const known = [...plain, ...columns, ...values, ...quantities];
	const unknown = wordsOf(text).filter(
		(word) =>
			!FILLER.has(word.stem) &&
			!FILLER.has(word.text.toLowerCase()) &&
			!/^(most|least)$/i.test(word.text) &&
			!known.some((span) => overlaps(span, word)),
	);
	return { text, profile, cues: new Map(found.toReversed()), columns, values, quantities, unknown };
}

export function hasAny({ cues }: Reading, ...wanted: Cue[]): boolean {
	return wanted.some((cue) => cues.has(cue));
}

/** The best-supported columns among mentions: whole names, or else those with the most words. */
export function likeliest(mentions: ColumnMention[]): ColumnProfile[] {
	const support = (mention: ColumnMention): number =>
		mentions.filter(({ column }) => column === mention.column).length;
	const best = mentions.filter(
		(mention) =>
			mention.isExact ||
			!mentions.some((other) => overlaps(other, mention) && support(other) > support(mention)),
	);
	return [...new Set(best.map(({ column }) => column))];
}

/** The number of words between two places in the question. */
export function wordsBetween({ text }: Reading, a: Span, b: Span): number {
	return wordsOf(text.slice(Math.min(a.end, b.end), Math.max(a.start, b.start))).length;
}
