import { spansOf, wordsOf, type Span } from '../../words';
import { holdsWeekdays, isMeasure, isMonth, type ColumnProfile, type Profile } from '../profile';
import { CALENDAR_NAME, CUES, DATE_WORD, type Cue } from './cues';
import { applyMeanings, type Meanings } from './glossary';
import { isCueWord, type Mentions, type ColumnMention, overlaps } from './mention';
import { findMentions } from './mentions';
import { findQuantities, type Quantity } from './quantities';
import { termsOf, type Term } from './terms';

/** What code can see in a question without understanding it. The model decides the rest. */
export interface Reading extends Mentions {
	text: string;
	profile: Profile;
	meanings: Meanings;
	/** Where each cue stands. */
	cues: ReadonlyMap<Cue, Span[]>;
	quantities: Quantity[];
	/** Phrases that match nothing in the table, even by the model's account of them. */
	unknown: Term[];
}

export function read(text: string, profile: Profile, meanings: Meanings = {}): Reading {
	const spelled = findMentions(text, profile);
	const names = [
		...spelled.columns.filter(({ isExact }) => isExact),
		...spelled.values.filter(({ isCertain }) => isCertain),
	];
	const cues = findCues(text, names);
	for (const cue of ['mean', 'median', 'range', 'variance', 'std'] as const) {
		if (namesColumn(cue, cues, spelled.columns)) cues.delete(cue);
	}
	const quantities = findQuantities(text, names);
	const isAdjective = ({ start, end }: Span): boolean =>
		/est$/i.test(text.slice(start, end)) &&
		!isCueWord(text.slice(start, end), 'highest', 'lowest', 'commonness') &&
		!spelled.columns.some(({ column }) => isMeasure(column) && !column.isCalendar);
	const known = [
		// "Fastest" asks for a ranking, and still has to be matched to a column.
		...[...cues.values()].flat().filter((span) => !isAdjective(span)),
		...spelled.columns,
		...spelled.values,
		...quantities,
	];
	const terms = termsOf(text, [...known, ...calendarWords(text, profile)], spelled);
	return {
		text,
		profile,
		meanings,
		cues,
		quantities,
		...applyMeanings(text, terms, meanings, spelled, profile),
	};
}

function calendarWords(text: string, { columns }: Profile): Span[] {
	if (!columns.some((column) => column.type === 'date' || isMonth(column) || holdsWeekdays(column)))
		return [];
	return [...spansOf(CALENDAR_NAME, text), ...spansOf(DATE_WORD, text)];
}

/** "Total" in total_cost asks for no sum. A column that is just called "total" may be either. */
function findCues(text: string, names: Span[]): Map<Cue, Span[]> {
	const masked = names
		.filter(({ start, end }) => !isCueWord(text.slice(start, end)))
		.reduce(
			(rest, { start, end }) => rest.slice(0, start).padEnd(end, 'x') + rest.slice(end),
			text,
		);
	const found = Object.entries(CUES).map(([cue, pattern]): [Cue, Span[]] => [
		cue as Cue,
		spansOf(pattern, masked),
	]);
	return new Map(found.filter(([, spans]) => spans.length > 0));
}

/** In "the highest median", where a column is called median and no other is named, it is the column. */
function namesColumn(cue: Cue, cues: Map<Cue, Span[]>, columns: ColumnMention[]): boolean {
	const numbers = columns.filter(({ column }) => isMeasure(column) && !column.isCalendar);
	const spans = cues.get(cue) ?? [];
	return (
		spans.length === 1 &&
		numbers.length > 0 &&
		numbers.every((mention) => overlaps(mention, spans[0]))
	);
}

export function hasAny({ cues }: Reading, ...wanted: Cue[]): boolean {
	return wanted.some((cue) => cues.has(cue));
}

/** The best-supported columns among mentions: whole names, or else those with the most words. */
export function likeliest(mentions: ColumnMention[]): ColumnProfile[] {
	const support = (mention: ColumnMention): number =>
		mentions.filter(({ column }) => column === mention.column).length +
		(isUsual(mention) ? 0.5 : 0);
	const isOutdone = (mention: ColumnMention): boolean =>
		mentions.some((other) => overlaps(other, mention) && support(other) > support(mention));
	const best = mentions.filter((mention) => mention.isExact || !isOutdone(mention));
	return [...new Set(best.sort((a, b) => a.start - b.start).map(({ column }) => column))];
}

/** With nothing more said, "cost" is total_cost and not repair_cost, and "coldest" is temp_min. */
function isUsual({ column, direction }: ColumnMention): boolean {
	const marks = { highest: /total|max|high/i, lowest: /total|min(?![su])|low/i };
	return (direction ? marks[direction] : /total/i).test(column.name);
}

export function textBetween({ text }: Reading, a: Span, b: Span): string {
	return text.slice(Math.min(a.end, b.end), Math.max(a.start, b.start));
}

export function wordsBetween(reading: Reading, a: Span, b: Span): number {
	return wordsOf(textBetween(reading, a, b)).length;
}
