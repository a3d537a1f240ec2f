import { wordsOf, type Span, type Word } from '../../words';
import { isMeasure, type Profile } from '../profile';
import { MEASURE_LEAD } from './cues';
import { hintedColumns, synonymousColumns, wholeColumns } from './find-columns';
import {
	codedValues,
	containedValues,
	derivedValues,
	familyValues,
	partialValues,
	spelledOutValues,
	synonymousValues,
	wholeValues,
} from './find-values';
import { isCueWord, isTelling, overlaps, type ColumnMention, type Mentions } from './mention';

const AMOUNT_LEAD = /\b(how much|most|least|more|less|(?<=\d ?\w* )of) $/i;
const OF_A_FIGURE =
	/^ (\w+ )?(range|spread|varia\w+|deviation|difference|gap|change|share|number|amount) (in|of|between)( the)? $/i;
const ENDS_PHRASE = /^(\W*$|\W* (in|on|of|for|at|per|was|is|did|fell|and)\b)/i;

/** Whole names first, the longest winning. Each looser way to match gets the words that are left. */
export function findMentions(text: string, profile: Profile): Mentions {
	const words = wordsOf(text);
	const named = wholeColumns(words, profile);
	const written = [...wholeValues(text, words, profile), ...containedValues(text, named, profile)];
	const left = (from: Word[], ...taken: Span[][]): Word[] =>
		from.filter((word) => !taken.flat().some((span) => overlaps(span, word)));
	const telling = words.filter((word) => isTelling(word) && !isCueWord(word.text));
	const whole = [
		...written,
		...synonymousValues(words, profile).filter(
			(one) => !written.some((span) => overlaps(span, one)),
		),
		...spelledOutValues(left(telling, named, written), profile),
	].filter((span) => !isAmount(span, text, words, profile));
	const exact = longest(named, whole);
	const values = longest(whole, named).map((mention) => ({
		...mention,
		isCertain: mention.isCertain && !exact.some((column) => overlaps(column, mention)),
	}));
	const certain = values.filter(({ isCertain }) => isCertain);
	const free = left(telling, exact, certain);
	const derived = derivedValues(left(free, values), profile);
	const hinted = hintedColumns(left(free, derived), words, profile);
	// A synonym that is a whole name may be meant as well as a name that only holds the word.
	const meant = synonymousColumns(left(words, exact, certain, derived), profile).filter(
		(one) =>
			!hinted.some(
				(other) =>
					overlaps(other, one) &&
					(other.column === one.column || wordsOf(one.column.name).length > 1),
			),
	);
	const rest = left(free, hinted, meant, values, derived);
	const coded = codedValues(rest, profile);
	const partly = partialValues(left(rest, coded), profile);
	// "Hardcover sewn" names one value, where "hardcover" alone names them all.
	const families = familyValues(
		left(
			rest,
			coded,
			partly.filter(({ values: alike }) => alike.length === 1),
		),
		profile,
	);
	const partial = [
		...families,
		...partly.filter((one) => !families.some((family) => overlaps(family, one))),
	];
	const spelled = [...exact, ...hinted];
	return {
		columns: [
			...spelled,
			...meant.filter((one) => !qualifiesAnother(one, [...spelled, ...meant], text)),
		],
		values: [...values, ...derived, ...coded, ...partial],
	};
}

/** Of spans that overlap, the longest. Those of `rivals` count as well. */
function longest<T extends Span>(spans: T[], rivals: Span[]): T[] {
	const length = ({ start, end }: Span): number => end - start;
	const isSame = (a: Span, b: Span): boolean => a.start === b.start && a.end === b.end;
	return spans.filter(
		(span) =>
			![...spans, ...rivals].some(
				(other) => !isSame(span, other) && overlaps(span, other) && length(other) > length(span),
			),
	);
}

/** A word that names a category and a measure alike is the measure in "how much ...". */
function isAmount(span: Span, text: string, words: Word[], profile: Profile): boolean {
	const before = text.slice(0, span.start);
	const inside = words.filter((word) => overlaps(word, span));
	return (
		(AMOUNT_LEAD.test(before) || MEASURE_LEAD.test(before)) &&
		ENDS_PHRASE.test(text.slice(span.end)) &&
		synonymousColumns(inside, profile).some(({ column }) => isMeasure(column))
	);
}

/** In "the largest price" and "runs the longest", the adjective names no column of its own. */
function qualifiesAnother(word: ColumnMention, all: ColumnMention[], text: string): boolean {
	if (!word.direction || word.column.isFlag) return false;
	const near = all.filter(({ start, end, column, direction }) => {
		if (direction || !isMeasure(column) || column.isCalendar || column.isFlag) return false;
		if (start >= word.end)
			return (
				OF_A_FIGURE.test(text.slice(word.end, start)) ||
				(/^ (and (the )?)?(\w+ )?(by )?$/.test(text.slice(word.end, start)) &&
					!/\b(than|in|for)\b/.test(text.slice(word.end, start)))
			);
		return end <= word.start && /^ (the |for )?$/.test(text.slice(end, word.start));
	});
	return near.length > 0 && !near.some(({ column }) => column === word.column);
}
