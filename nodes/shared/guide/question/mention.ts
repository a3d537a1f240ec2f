import type { Direction } from '../../analyses/compute/order';
import type { Span, Word } from '../../words';
import type { ColumnProfile } from '../profile';
import { CUES, FILLER, type Cue } from './cues';
import { rootsOf } from './thesaurus';

export interface ColumnMention extends Span {
	column: ColumnProfile;
	/** The whole name is there, and not just a part or a synonym of it. */
	isExact: boolean;
	/** The end of the column that the word points to, as "cheapest" does. */
	direction?: Direction;
}

export interface Value {
	column: ColumnProfile;
	label: string;
}

/** A stretch of the question with the values that it could mean. */
export interface ValueMention extends Span {
	values: Value[];
	/** It cannot well be an everyday use of the words. */
	isCertain: boolean;
	/** `family`: all of the values are meant, and not one of them. `part`: a cell holds the label among other text. */
	kind?: 'family' | 'part';
}

export interface Mentions {
	columns: ColumnMention[];
	values: ValueMention[];
}

export function overlaps(a: Span, b: Span): boolean {
	return a.start < b.end && b.start < a.end;
}

export function isCueWord(text: string, ...among: Cue[]): boolean {
	const cues = among.length > 0 ? among.map((cue) => CUES[cue]) : Object.values(CUES);
	return cues.some((cue) => cue.exec(text)?.[0].length === text.length);
}

export function isTelling({ text, stem }: Word): boolean {
	return !FILLER.has(stem) && !FILLER.has(text.toLowerCase()) && !/^\d/.test(text);
}

export function isProper({ text, start }: Pick<Word, 'text' | 'start'>): boolean {
	return start > 0 && /^\p{Lu}/u.test(text) && text !== 'I';
}

/** Whether a part of a name is the word, another form of it, or short for it. */
export function isKin(part: string, word: Word): boolean {
	const { stem } = word;
	const shorter = Math.min(part.length, stem.length);
	if (part === stem || shorter < 3 || isProper(word)) return part === stem;
	const shared = Math.min(shorter, Math.max(shorter - 2, 5));
	const sharesRoot =
		part.slice(0, shared) === stem.slice(0, shared) && (shorter > 3 || part.length === 3);
	const isRunTogether = stem.length >= 5 && part.includes(stem.slice(0, -1));
	// "Asst" leaves out the middle of a word, and "qty" its vowels.
	const pieces = /[aeiou]/.test(part) ? [part.slice(0, -1), part.slice(-1)] : [...part];
	const isContraction =
		part.length <= 4 &&
		stem.length > part.length &&
		/[^aeiou]{2}$/.test(part) &&
		new RegExp(`^${pieces.join('.*')}$`, 'u').test(stem);
	const isOfVerb = rootsOf(word)
		.slice(1)
		.some((root) => root.length >= 4 && part.startsWith(root));
	return sharesRoot || isOfVerb || isRunTogether || isContraction;
}
