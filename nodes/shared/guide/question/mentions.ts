import { findPhrase, stemOf, wordsOf, type Span, type Word } from '../../words';
import type { ColumnProfile, Profile } from '../profile';
import { CUES, FILLER } from './cues';

const MAX_PARTIAL_VALUES = 8;

export interface ColumnMention extends Span {
	column: ColumnProfile;
	/** The whole name is there, and not just a part of it. */
	isExact: boolean;
}

/** A stretch of the question with the values that it could mean. */
export interface ValueMention extends Span {
	values: { column: ColumnProfile; label: string }[];
	/** It cannot well be an everyday use of the words. */
	isCertain: boolean;
}

export function overlaps(a: Span, b: Span): boolean {
	return a.start < b.end && b.start < a.end;
}

function isInside(inner: Span, outer: Span): boolean {
	return overlaps(inner, outer) && outer.end - outer.start > inner.end - inner.start;
}

export function isCueWord(text: string): boolean {
	return Object.values(CUES).some((cue) => cue.exec(text)?.[0].length === text.length);
}

function isTelling(word: Word): boolean {
	return !FILLER.has(word.stem) && !FILLER.has(word.text.toLowerCase()) && !/^\d/.test(word.text);
}

export function findMentions(
	text: string,
	profile: Profile,
): { columns: ColumnMention[]; values: ValueMention[] } {
	const words = wordsOf(text);
	const named = profile.columns.flatMap((column) =>
		findPhrase(words, column.name)
			.filter((span) => column.name.length > 1 || text.slice(span.start, span.end) === column.name)
			.filter(
				(span) =>
					words.some((word) => overlaps(word, span) && !FILLER.has(word.stem)) ||
					column.name.length > 2,
			)
			.map((span) => ({ ...span, column, isExact: true })),
	);
	const whole = wholeValues(text, words, profile);
	const all = [...named, ...whole];
	const longest = <T extends Span>(spans: T[]): T[] =>
		spans.filter((span) => !all.some((other) => isInside(span, other)));
	const exact = longest(named);
	const values = longest(whole).map((mention) => ({
		...mention,
		isCertain: mention.isCertain && !exact.some((column) => overlaps(column, mention)),
	}));
	const taken = [...exact, ...values.filter(({ isCertain }) => isCertain)];
	const free = words.filter(
		(word) => isTelling(word) && !taken.some((span) => overlaps(span, word)),
	);
	const hinted = hintedColumns(free, profile);
	const unclaimed = free.filter(
		(word) => !isCueWord(word.text) && ![...hinted, ...values].some((span) => overlaps(span, word)),
	);
	return {
		columns: [...exact, ...hinted],
		values: [...values, ...partialValues(unclaimed, profile)].sort((a, b) => a.start - b.start),
	};
}

function wholeValues(text: string, words: Word[], { columns }: Profile): ValueMention[] {
	const stems = new Set(words.map(({ stem }) => stem));
	const mentions = new Map<string, ValueMention>();
	for (const column of columns) {
		for (const label of column.isFlag ? [] : column.labels) {
			if (label.length > text.length + 8 || !stems.has(wordsOf(label)[0]?.stem)) continue;
			for (const span of findPhrase(words, label)) {
				const written = text.slice(span.start, span.end);
				const inside = words.filter((word) => overlaps(word, span));
				const isProper = span.start > 0 && /^\p{Lu}/u.test(written) && written !== 'I';
				const isEveryday = !inside.some(isTelling) || isCueWord(written);
				if (isEveryday && !(isProper && written === label)) continue;
				// Among thousands of titles or names, some are bound to be ordinary words.
				const isCertain = isProper || inside.length > 1 || column.labels.length <= 100;
				const key = `${span.start}-${span.end}`;
				const mention = mentions.get(key) ?? { ...span, values: [], isCertain };
				mention.values.push({ column, label });
				mention.isCertain ||= isCertain;
				mentions.set(key, mention);
			}
		}
	}
	return [...mentions.values()];
}

/** A name such as "Hopper" for "Grace Hopper". Neighbouring words count as one name. */
function partialValues(words: Word[], { columns }: Profile): ValueMention[] {
	const wanted = words.filter(({ stem }) => stem.length >= 3);
	const hits = columns.flatMap((column) =>
		column.labels.flatMap((label) => {
			const lower = label.toLowerCase();
			const likely = wanted.filter(({ stem }) => lower.includes(stem.slice(0, 3)));
			const stems = likely.length > 0 ? wordsOf(label).map(({ stem }) => stem) : [];
			const shared = likely.filter(({ stem }) => stems.includes(stem));
			const isName = shared.some((word) => word.start > 0 && /^\p{Lu}/u.test(word.text));
			return isName || shared.length > 1 || (shared.length > 0 && column.categories)
				? [{ column, label, shared, isName }]
				: [];
		}),
	);
	const mentions: ValueMention[] = [];
	for (const { shared, isName } of hits.sort((a, b) => b.shared.length - a.shared.length)) {
		const span = { start: shared[0].start, end: shared[shared.length - 1].end };
		if (mentions.some((other) => overlaps(other, span))) continue;
		const values = hits
			.filter((hit) => hit.shared.length === shared.length && hit.shared[0] === shared[0])
			.slice(0, MAX_PARTIAL_VALUES)
			.map(({ column, label }) => ({ column, label }));
		mentions.push({ ...span, values, isCertain: isName });
	}
	return mentions;
}

function hintedColumns(words: Word[], { columns }: Profile): ColumnMention[] {
	const wanted = words.filter((word) => !isCueWord(word.text));
	return columns.flatMap((column) => {
		const parts = wordsOf(column.name).filter(isTelling);
		const glued = stemOf(column.name.replace(/[^\p{L}]/gu, ''));
		return wanted
			.filter(
				({ stem }) =>
					parts.some((part) => isKin(part.stem, stem)) ||
					(stem.length >= 5 && glued.includes(stem.slice(0, -1))),
			)
			.map(({ start, end }) => ({ start, end, column, isExact: false }));
	});
}

/** "survival" and "survived", or "temp" and "temperature". */
function isKin(a: string, b: string): boolean {
	const shorter = Math.min(a.length, b.length);
	const shared = Math.min(shorter, Math.max(shorter - 2, 5));
	return (
		a === b ||
		(shorter >= 3 && a.slice(0, shared) === b.slice(0, shared) && (shorter >= 4 || a.length === 3))
	);
}
