import { findPhrase, wordsOf, type Span, type Word } from '../../words';
import type { ColumnProfile, Profile } from '../profile';
import { CUES, FILLER } from './cues';

const MAX_PARTIAL_VALUES = 8;
// Among thousands of titles or names, some are bound to be ordinary words.
const FEW_LABELS = 100;

export interface ColumnMention extends Span {
	column: ColumnProfile;
	/** The whole name is there, and not just a part or a synonym of it. */
	isExact: boolean;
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
}

export interface Mentions {
	columns: ColumnMention[];
	values: ValueMention[];
}

export function overlaps(a: Span, b: Span): boolean {
	return a.start < b.end && b.start < a.end;
}

export function isCueWord(text: string): boolean {
	return Object.values(CUES).some((cue) => cue.exec(text)?.[0].length === text.length);
}

export function isTelling({ text, stem }: Word): boolean {
	return !FILLER.has(stem) && !FILLER.has(text.toLowerCase()) && !/^\d/.test(text);
}

function isProper({ text, start }: Pick<Word, 'text' | 'start'>): boolean {
	return start > 0 && /^\p{Lu}/u.test(text) && text !== 'I';
}

/** Whole names first, the longest winning. The words that are left may match a name in part. */
export function findMentions(text: string, profile: Profile): Mentions {
	const words = wordsOf(text);
	const named = wholeColumns(words, profile);
	const whole = wholeValues(text, words, profile);
	const isLongest = (span: Span): boolean =>
		![...named, ...whole].some(
			(other) => overlaps(span, other) && other.end - other.start > span.end - span.start,
		);
	const exact = named.filter(isLongest);
	const values = whole.filter(isLongest).map((mention) => ({
		...mention,
		isCertain: mention.isCertain && !exact.some((column) => overlaps(column, mention)),
	}));
	const outside =
		(spans: Span[]) =>
		(word: Word): boolean =>
			!spans.some((span) => overlaps(span, word));
	const free = words
		.filter((word) => isTelling(word) && !isCueWord(word.text))
		.filter(outside([...exact, ...values.filter(({ isCertain }) => isCertain)]));
	const derived = derivedValues(free.filter(outside(values)), profile);
	const hinted = hintedColumns(free.filter(outside(derived)), words, profile);
	const partial = partialValues(free.filter(outside([...hinted, ...values, ...derived])), profile);
	return { columns: [...exact, ...hinted], values: [...values, ...derived, ...partial] };
}

/** The short codes that a name could stand for, such as UK for "United Kingdom". */
export function abbreviated(name: string, { columns }: Profile): Value[] {
	return columns.flatMap((column) =>
		(column.isFlag ? [] : (column.categories ?? []))
			.filter(
				(code) =>
					/^\p{Lu}{1,3}$/u.test(code) && new RegExp(`^${[...code].join('.*')}`, 'iu').test(name),
			)
			.map((label) => ({ column, label })),
	);
}

function wholeColumns(words: Word[], { columns }: Profile): ColumnMention[] {
	return columns
		.filter(({ name }) => name.length > 2 || !FILLER.has(name))
		.flatMap((column) =>
			findPhrase(words, column.name).map((span) => ({ ...span, column, isExact: true })),
		);
}

function wholeValues(text: string, words: Word[], { columns }: Profile): ValueMention[] {
	const mentions = new Map<string, ValueMention>();
	const starts = new Set(words.map(({ stem }) => stem[0]));
	for (const column of columns.filter(({ isFlag }) => !isFlag)) {
		const labels = column.labels.filter(
			(label) => starts.has(label[0].toLowerCase()) || !/^[a-z]/i.test(label),
		);
		for (const [label, span] of labels.flatMap((label) =>
			findPhrase(words, label).map((span) => [label, span] as const),
		)) {
			const written = text.slice(span.start, span.end);
			const inside = words.filter((word) => overlaps(word, span));
			const isName = isProper({ text: written, start: span.start });
			const isEveryday = !inside.some(isTelling) || isCueWord(written);
			if (isEveryday && !(isName && written === label)) continue;
			const key = `${span.start}-${span.end}`;
			const mention = mentions.get(key) ?? { ...span, values: [], isCertain: false };
			mention.values.push({ column, label });
			mention.isCertain ||= isName || inside.length > 1 || column.labels.length <= FEW_LABELS;
			mentions.set(key, mention);
		}
	}
	return [...mentions.values()];
}

/** Adjectives made from a category: "Japanese", "rainy". */
function derivedValues(words: Word[], { columns }: Profile): ValueMention[] {
	const values = columns
		.filter(({ labels }) => labels.length <= FEW_LABELS * 3)
		.flatMap((column) => column.labels.map((label) => ({ column, label })));
	return words.flatMap(({ text, start, end }) => {
		const root = /^(\p{L}{3,}?)(?:(?<=(.))\2)?(?:y|i?an|ese|ish|n|ed|ing)s?$/iu
			.exec(text)?.[1]
			.toLowerCase();
		const kin = values.filter(
			({ label }) => root && new RegExp(`^${root}(e|a|ia|o|y)?$`, 'iu').test(label),
		);
		return kin.length > 0 ? [{ start, end, values: kin, isCertain: true }] : [];
	});
}

/** A name such as "Hopper" for "Grace Hopper". Neighbouring words count as one name. */
function partialValues(words: Word[], { columns }: Profile): ValueMention[] {
	const wanted = words.filter(({ stem }) => stem.length >= 3);
	const sharedWith = (label: string): Word[] => {
		const likely = wanted.filter(({ stem }) => label.toLowerCase().includes(stem.slice(0, 3)));
		return likely.filter(({ stem }) => wordsOf(label).some((word) => word.stem === stem));
	};
	const hits = columns
		.flatMap((column) =>
			column.labels.map((label) => ({ column, label, shared: sharedWith(label) })),
		)
		.filter(
			({ shared, column }) => shared.some(isProper) || shared.length > (column.categories ? 0 : 1),
		)
		.sort((a, b) => b.shared.length - a.shared.length);
	const mentions: ValueMention[] = [];
	for (const { shared } of hits) {
		const span = { start: shared[0].start, end: shared[shared.length - 1].end };
		if (mentions.some((other) => overlaps(other, span))) continue;
		const alike = hits.filter(
			(hit) => hit.shared.length === shared.length && hit.shared[0] === shared[0],
		);
		const isCertain =
			shared.some(isProper) || (alike.length === 1 && alike[0].column.categories !== undefined);
		mentions.push({ ...span, values: alike.slice(0, MAX_PARTIAL_VALUES), isCertain });
	}
	return mentions;
}

function hintedColumns(free: Word[], words: Word[], { columns }: Profile): ColumnMention[] {
	// "Customers" names the rows, and not the column customer_id.
	const wantsId = words.some(({ stem }) => stem === 'id');
	return columns
		.filter(({ isId }) => wantsId || !isId)
		.flatMap((column) => {
			const parts = wordsOf(column.name);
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

/** Whether a part of a column's name is the word, another form of it, or short for it. */
function isKin(part: string, word: Word): boolean {
	const { stem } = word;
	const shorter = Math.min(part.length, stem.length);
	if (part === stem || shorter < 3 || isProper(word)) return part === stem;
	const shared = Math.min(shorter, Math.max(shorter - 2, 5));
	const sharesRoot =
		part.slice(0, shared) === stem.slice(0, shared) && (shorter > 3 || part.length === 3);
	const isRunTogether = stem.length >= 5 && part.includes(stem.slice(0, -1));
	const isContraction =
		part.length <= 4 &&
		stem.length > part.length + 1 &&
		/[^aeiouy]{2}$/.test(part) &&
		new RegExp(`^${part.slice(0, -1)}.*${part.slice(-1)}$`, 'u').test(stem);
	return sharesRoot || isRunTogether || isContraction;
}
