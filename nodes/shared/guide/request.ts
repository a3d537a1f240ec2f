import type { Direction } from '../analyses/compute/order';
import type { Statistic } from '../analyses/compute/statistics';
import { restrictionsOf, type Restriction } from './conditions';
import { formulasOf } from './formulas';
import { isMeasure, type ColumnProfile } from './profile';
import { overlaps } from './question/mentions';
import { hasAny, likeliest, type Reading } from './question/reading';
import { comparedColumns, groupMentions, measureMentions, onlyPicksRows } from './roles';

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

/** The choices that one part of a question leaves open, from which each tool's schema is cut. */
export interface Request {
	reading: Reading;
	statistics: Statistic[];
	/** Columns or formulas to measure. Where the question names none, every number column. */
	measures: string[];
	isMeasureNamed: boolean;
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
	const restrictions = found.filter(
		(restriction) => !flags.some((flag) => overlaps(flag, restriction)),
	);
	const certain = restrictions.filter(({ isCertain }) => isCertain);
	const groups = [...new Set([...likeliest(grouping), ...comparedColumns(reading, certain)])];
	const free = reading.columns.filter(
		(mention) =>
			!grouping.some((group) => overlaps(group, mention)) &&
			(measured.includes(mention) || !onlyPicksRows(mention, restrictions, reading)),
	);
	const subjects = [...new Set([...inherited.subjects, ...likeliest(free)])];
	const numbers = subjects.filter(isMeasure);
	const formulas = formulasOf(numbers, reading);
	const named = measured.length > 0 ? likeliest(measured) : ranksByQuality(reading) ? [] : numbers;
	const any = [
		...numbers,
		...reading.profile.columns.filter((column) => isMeasure(column) && !column.isId),
	];
	const plain = [...new Set(named.length > 0 ? named : any)].slice(0, MAX_CHOICES);
	const limit = reading.quantities.find(({ role }) => role === 'limit')?.value;
	const directions = (['highest', 'lowest'] as const).filter((cue) => reading.cues.has(cue));

	return {
		reading,
		statistics: NAMED_STATISTICS.filter((name) => reading.cues.has(name)),
		measures: formulas.length > 0 ? formulas : plain.map(({ name }) => name),
		isMeasureNamed: named.length > 0 || formulas.length > 0,
		groups,
		subjects,
		required: [...inherited.required, ...certain],
		optional: [
			...inherited.optional,
			...restrictions.filter(({ isCertain }) => !isCertain).flatMap(({ options }) => options),
		],
		directions: directions.length > 0 ? directions : ['highest', 'lowest'],
		limit: limit === undefined ? undefined : Number(limit),
	};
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
		(adjectives.length > 0 && !isPlain && /\b(of|on|for) the \w+est\b/i.test(text))
	);
}
