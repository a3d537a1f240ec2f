import type { Direction } from '../analyses/compute/order';
import type { Statistic } from '../analyses/compute/statistics';
import { joinAlternatives } from './alternatives';
import { gapRestrictions, restrictionsOf } from './conditions';
import { type Restriction } from './restriction';
import { directionsOf } from './directions';
import { formulasOf } from './formulas';
import { comparedColumns, groupMentions } from './grouping';
import { isMeasure, isPeriod, type ColumnProfile } from './profile';
import { overlaps, type ColumnMention } from './question/mention';
import { hasAny, likeliest, type Reading } from './question/reading';
import { countedMentions, measureMentions, onlyPicksRows, ranks } from './roles';

const NAMED_STATISTICS = [
	'mean',
	'median',
	'std',
	'variance',
	'range',
	'iqr',
	'quantile',
	'distinct',
] as const;
const MAX_CHOICES = 80;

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
	const gaps = gapRestrictions(reading, grouping);
	const measured = measureMentions(reading).filter(
		(mention) =>
			!grouping.includes(mention) && !gaps.some(({ columns }) => columns.includes(mention.column)),
	);
	// A yes-or-no column that is grouped by, or measured, picks no rows.
	const flags = [...grouping, ...measured].filter(({ column }) => column.isFlag);
	const picked = found.filter((restriction) => !flags.some((flag) => overlaps(flag, restriction)));
	const restrictions = [...joinAlternatives(picked, reading), ...gaps];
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

/** "The youngest and the oldest". */
export function wantsBothEnds({ reading, directions }: Request): boolean {
	return directions.length === 2 && reading.cues.get('superlative')?.length === 2;
}

/** "The hottest day" and "how many days" speak of rows, even where a column numbers the days. */
function namesRows(mention: ColumnMention, measured: ColumnMention[], reading: Reading): boolean {
	const { column } = mention;
	const isCounted = countedMentions(reading).includes(mention) && !hasAny(reading, 'distinct');
	if (isCounted && column.isUnique) return true;
	// "What share of the bills are paid" counts rows, although a column holds the amount of each.
	const isShareOfRows =
		/\b(percent(age)?|share|fraction|proportion) of( the| all)? $/i.test(
			reading.text.slice(0, mention.start),
		) && /^s (are|were|have|had)\b/.test(reading.text.slice(mention.end - 1));
	if (
		isShareOfRows &&
		column.type === 'number' &&
		!column.isAdditive &&
		!column.isFlag &&
		!column.isWhole
	)
		return true;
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
	// In "the price of the longest book", the price is to be shown, and the model finds the sort key.
	const sortsByOther = ranksByQuality(reading) && !measured.some((one) => ranks(one, reading));
	const lists = sortsByOther ? [numbers.filter(isPeriod)] : [ratios, likeliest(measured), numbers];
	const named = lists.find((list) => list.length > 0);
	const others = reading.profile.columns.filter(
		(column) => isAmount(column) && !column.isFlag && !numbers.includes(column),
	);
	const columns = named ?? [...others, ...(others.length > 0 ? [] : numbers)];
	const measures = [...new Set(columns)].slice(0, MAX_CHOICES).map(({ name }) => name);
	return { measures, isMeasureNamed: named !== undefined, isFormula: false };
}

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
