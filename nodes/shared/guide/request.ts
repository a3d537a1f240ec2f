import type { Direction } from '../analyses/compute/order';
import type { Statistic } from '../analyses/compute/statistics';
import { wordsOf } from '../words';
import { gapRestrictions, restrictionsOf } from './conditions';
import { type Restriction } from './restriction';
import { formulasOf } from './formulas';
import { isMeasure, isPeriod, type ColumnProfile } from './profile';
import { overlaps, type ColumnMention } from './question/mention';
import { hasAny, likeliest, type Reading } from './question/reading';
import { sensesOf } from './question/thesaurus';
import {
	comparedColumns,
	countedMentions,
	groupMentions,
	measureMentions,
	onlyPicksRows,
} from './roles';

const NAMED_STATISTICS = [
	'mean',
	'median',
	'std',
	'variance',
	'range',
	'quantile',
	'distinct',
] as const;
const MAX_CHOICES = 80;
const ENDS = ['highest', 'lowest'] as const;

/** The choices that one part of a question leaves open, from which each tool's schema is cut. */
export interface Request {
	reading: Reading;
	statistics: Statistic[];
	/** Columns or formulas to measure. Where the question names none, every number column. */
	measures: string[];
	isMeasureNamed: boolean;
	isFormula: boolean;
	/** The columns that the question groups by. */
	groups: ColumnProfile[];
	/** Every other column that it names, apart from those that only pick rows. */
	subjects: ColumnProfile[];
	/** What every call must carry. */
	required: Restriction[];
	/** Conditions that a call may add. */
	optional: string[];
	directions: Direction[];
	limit?: number;
}

/** What earlier parts and results settle for this part. */
export type Inherited = Pick<Request, 'required' | 'optional' | 'subjects'>;

export const NOTHING_INHERITED: Inherited = { required: [], optional: [], subjects: [] };

export function requestOf(reading: Reading, inherited = NOTHING_INHERITED): Request {
	const found = restrictionsOf(reading);
	const grouping = groupMentions(reading, found);
	const measured = measureMentions(reading).filter((mention) => !grouping.includes(mention));
	// A yes-or-no column that is grouped by, or measured, picks no rows.
	const flags = [...grouping, ...measured].filter(({ column }) => column.isFlag);
	const restrictions = [
		...found.filter((restriction) => !flags.some((flag) => overlaps(flag, restriction))),
		...gapRestrictions(reading, grouping),
	];
	const certain = restrictions.filter(({ isCertain }) => isCertain);
	const groups = [...new Set([...likeliest(grouping), ...comparedColumns(reading, certain)])];
	const free = reading.columns.filter(
		(mention) =>
			!grouping.some((group) => overlaps(group, mention)) &&
			(measured.includes(mention) || !onlyPicksRows(mention, restrictions, reading)) &&
			!namesRows(mention, measured, reading),
	);
	const subjects = [...new Set([...inherited.subjects, ...likeliest(free)])];
	const limit = reading.quantities.find(({ role }) => role === 'limit')?.value;

	return {
		reading,
		statistics: NAMED_STATISTICS.filter((name) => reading.cues.has(name)),
		...measuresOf(reading, subjects, measured),
		groups,
		subjects,
		required: [...inherited.required, ...certain],
		optional: [
			...inherited.optional,
			...restrictions.filter(({ isCertain }) => !isCertain).flatMap(({ options }) => options),
		],
		directions: directionsOf(reading, measured),
		limit: limit === undefined ? undefined : Number(limit),
	};
}

/** "The hottest day" and "how many days" speak of rows, even where a column numbers the days. */
function namesRows(mention: ColumnMention, measured: ColumnMention[], reading: Reading): boolean {
	const { column } = mention;
	const isCounted = countedMentions(reading).includes(mention) && !hasAny(reading, 'distinct');
	if (isCounted && column.isUnique) return true;
	const isOfRow =
		isCounted || /\b(\w+est|per|a|each) $/i.test(reading.text.slice(0, mention.start));
	return column.isCalendar && !column.isYear && !measured.includes(mention) && isOfRow;
}

function measuresOf(
	reading: Reading,
	subjects: ColumnProfile[],
	measured: ColumnMention[],
): Pick<Request, 'measures' | 'isMeasureNamed' | 'isFormula'> {
	const isAmount = (column: ColumnProfile): boolean =>
		isMeasure(column) && !column.isId && (!column.isCalendar || hasAny(reading, 'range'));
	const numbers = subjects.filter(isAmount);
	const ratios = hasAny(reading, 'share') ? numbers.filter(({ isRatio }) => isRatio) : [];
	const formulas = ratios.length > 0 ? [] : formulasOf(numbers, reading);
	if (formulas.length > 0) return { measures: formulas, isMeasureNamed: true, isFormula: true };
	const led = likeliest(measured);
	const named = [ratios, led, ranksByQuality(reading) ? numbers.filter(isPeriod) : numbers].find(
		(list) => list.length > 0,
	);
	const columns = named ?? [...numbers, ...reading.profile.columns.filter(isAmount)];
	const measures = [...new Set(columns)].slice(0, MAX_CHOICES).map(({ name }) => name);
	return { measures, isMeasureNamed: named !== undefined, isFormula: false };
}

/** "The least cheap" is the highest price. Where no word settles it, the model does. */
function directionsOf(reading: Reading, measured: ColumnMention[]): Direction[] {
	const { text, cues } = reading;
	const said = ENDS.filter((cue) => cues.has(cue));
	const [cue] = cues.get('superlative') ?? [];
	if (!cue || said.length === 2) return [...ENDS];
	const [word, next] = wordsOf(text.slice(cue.start));
	const isAdverb = /^(most|least)$/.test(word.stem) && next !== undefined;
	const adjective = isAdverb ? next : word;
	const linked = measured.filter(({ start }) => start === cue.start + adjective.start);
	const pointed = [...linked, ...sensesOf(adjective)].find(({ direction }) => direction)?.direction;
	const direction = pointed ?? (isAdverb && linked.length > 0 ? 'highest' : undefined);
	if (!direction || (cues.get('superlative')?.length ?? 0) > 1)
		return said.length > 0 ? said : [...ENDS];
	return word.stem === 'least' ? ENDS.filter((end) => end !== direction) : [direction];
}

/** In "the price of the longest book", the column to sort by is not the one that is named. */
function ranksByQuality(reading: Reading): boolean {
	const { text, cues, unknown } = reading;
	const adjectives = (cues.get('superlative') ?? []).filter((span) =>
		/est$/i.test(text.slice(span.start, span.end)),
	);
	const isPlain = hasAny(reading, 'highest', 'lowest');
	return (
		unknown.some(({ role }) => role === 'quality') ||
		(adjectives.length > 0 && !isPlain && /\b(of|on|for|does|did) the \w+est\b/i.test(text))
	);
}
