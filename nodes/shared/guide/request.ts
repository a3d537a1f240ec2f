import type { Statistic } from '../analyses/compute/statistics';
import type { Span } from '../words';
import { restrictionsOf, synonymConditions, type Restriction } from './conditions';
import { isMeasure, type ColumnProfile } from './profile';
import type { Cue } from './question/cues';
import { overlaps, type ColumnMention } from './question/mentions';
import { hasAny, likeliest, wordsBetween, type Reading } from './question/reading';

const NAMED_STATISTICS = [
	'mean',
	'median',
	'std',
	'variance',
	'range',
	'quantile',
	'distinct',
] as const;
const GROUPING_LEAD =
	/\b(each|every|per|by|across|which|what|between|top \w+|compare)( (the|different|of the))? $/i;
const MAX_CHOICES = 60;
const MAX_FORMULA_COLUMNS = 4;

/** The choices that one part of a question leaves open, from which each tool's schema is cut. */
export interface Request {
	reading: Reading;
	statistics: Statistic[];
	/** Columns or formulas to measure. `isMeasureNamed` is false where any number column will do. */
	measures: string[];
	isMeasureNamed: boolean;
	/** Columns to group by, where the question asks for groups. */
	groups: ColumnProfile[];
	isGroupNamed: boolean;
	/** Every column that the question names, apart from those that only pick rows. */
	subjects: ColumnProfile[];
	/** For each restriction that a call must carry, the conditions that it could mean. */
	required: string[][];
	optional: string[];
	directions: ('highest' | 'lowest')[];
	limit?: number;
}

/** What earlier parts and results settle for this part. */
export interface Inherited {
	required: string[][];
	optional: string[];
	columns: ColumnProfile[];
}

export function requestOf(reading: Reading, inherited: Inherited): Request {
	const { columns } = reading.profile;
	const statistics = NAMED_STATISTICS.filter((name) => reading.cues.has(name));
	const found = restrictionsOf(reading);
	const grouping = groupMentions(reading, found);
	const measured = reading.columns
		.filter(({ column }) => isMeasure(column))
		.filter((mention) => isObjectOfStatistic(mention, reading));
	// A yes-or-no column that is grouped by, or measured, picks no rows.
	const restrictions = found.filter(
		(r) => ![...grouping, ...measured].some((m) => m.column.isFlag && overlaps(m, r)),
	);
	const certain = restrictions.filter(({ isCertain }) => isCertain);
	const compared = comparedColumns(certain, reading);
	const free = reading.columns.filter(
		(m) => measured.includes(m) || !restrictions.some((r) => onlyRestricts(m, r, reading)),
	);
	const subjects = [...inherited.columns, ...likeliest(free)];
	const named = [...compared, ...likeliest(grouping)];
	const wantsGroups = named.length > 0 || asksForUnnamedGroups(reading);
	const groups =
		named.length > 0 ? named : columns.filter((c) => c.type !== 'number' || c.categories);

	const numbers = subjects.filter((column) => isMeasure(column) && !named.includes(column));
	const direct = likeliest(measured).filter((column) => !named.includes(column));
	const isOpen =
		reading.unknown.some((word) => /est$/i.test(word.text) || hasAny(reading, 'superlative')) &&
		direct.length === 0;
	const narrowed = direct.length > 0 && reading.unknown.length > 0 ? direct : numbers;
	const isMeasureNamed = narrowed.length > 0 && (!isOpen || inherited.columns.length > 0);
	const plain = isMeasureNamed
		? narrowed
		: [...new Set([...numbers, ...columns.filter(isMeasure)])];
	const formulas = formulasOf(numbers, reading);
	const limit = reading.quantities.find(({ role }) => role === 'limit')?.value;
	const directions = (['highest', 'lowest'] as const).filter((cue) => reading.cues.has(cue));

	return {
		reading,
		statistics,
		measures: formulas.length > 0 ? formulas : plain.slice(0, MAX_CHOICES).map(({ name }) => name),
		isMeasureNamed: isMeasureNamed || formulas.length > 0,
		groups: wantsGroups ? groups.slice(0, MAX_CHOICES) : [],
		isGroupNamed: named.length > 0,
		subjects,
		required: [...inherited.required, ...certain.map(({ options }) => options)],
		optional: [
			...inherited.optional,
			...restrictions.filter(({ isCertain }) => !isCertain).flatMap(({ options }) => options),
			...synonymConditions(reading, [...certain.flatMap((r) => r.columns), ...likeliest(grouping)]),
		],
		directions: directions.length > 0 ? directions : ['highest', 'lowest'],
		limit: limit === undefined ? undefined : Number(limit),
	};
}

function groupMentions(reading: Reading, restrictions: Restriction[]): ColumnMention[] {
	const { text, columns } = reading;
	const leads = columns.filter((mention) => {
		const lead = GROUPING_LEAD.exec(text.slice(0, mention.start))?.[1].toLowerCase();
		const { column } = mention;
		const isPicked = restrictions.some(
			(r) =>
				r.columns.includes(column) && !column.isFlag && wordsBetween(reading, r, mention) === 0,
		);
		// "Top 3 books by year" sorts, and "price per page" divides.
		const sorts = lead === 'by' && hasAny(reading, 'superlative') && isMeasure(column);
		const asksValue =
			(lead === 'what' || lead === 'which') && !hasAny(reading, 'superlative', 'comparison');
		return (
			lead &&
			!isPicked &&
			!sorts &&
			!asksValue &&
			(column.type !== 'number' || column.categories || isYear(column))
		);
	});
	const twice = columns.filter(
		(m) => m.column.isFlag && columns.some((o) => o.column === m.column && !overlaps(o, m)),
	);
	const follows = (mention: ColumnMention): boolean =>
		leads.some(
			(lead) =>
				/^( and| &|,)? $/.test(text.slice(lead.end, mention.start)) &&
				(lead.column === mention.column ||
					(mention.isExact && lead.isExact && mention.column.categories)),
		);
	return columns.filter(
		(mention) => leads.includes(mention) || twice.includes(mention) || follows(mention),
	);
}

function isYear({ min, max }: ColumnProfile): boolean {
	return min >= 1000 && max <= 2200;
}

/** Two values of one column ("lunch or dinner") are groups to compare. */
function comparedColumns(restrictions: Restriction[], reading: Reading): ColumnProfile[] {
	if (!hasAny(reading, 'comparison') && !/\band\b/.test(reading.text)) return [];
	const picked = restrictions
		.filter(({ options }) => options.every((option) => option.includes(' = ')))
		.flatMap((r) => [...new Set(r.columns)]);
	return [...new Set(picked.filter((column, index) => picked.indexOf(column) !== index))];
}

function asksForUnnamedGroups(reading: Reading): boolean {
	const { unknown, text } = reading;
	const leadsToUnknown = unknown.some(({ start }) => GROUPING_LEAD.test(text.slice(0, start)));
	return (
		leadsToUnknown ||
		(hasAny(reading, 'which') && hasAny(reading, 'superlative')) ||
		(hasAny(reading, 'comparison') && unknown.length > 1)
	);
}

function isObjectOfStatistic(mention: ColumnMention, reading: Reading): boolean {
	const cues: Cue[] = [...NAMED_STATISTICS, 'sum', 'superlative'];
	const isFlagRate =
		mention.column.isFlag && /^ (rate|percent)/i.test(reading.text.slice(mention.end));
	const follows = (span?: Span): boolean => {
		if (!span || span.end > mention.start) return false;
		const between = reading.text.slice(span.end, mention.start);
		return (
			wordsBetween(reading, span, mention) <= 3 &&
			!/\b(for|in|on|among|with|where|when|by|per|from|at)\b/i.test(between)
		);
	};
	const continues =
		/\b(and|by) $|, $/.test(reading.text.slice(0, mention.start)) && !mention.column.isFlag;
	const isFirst = cues.some((cue) => follows(reading.cues.get(cue)));
	return (
		isFlagRate ||
		(isFirst && !(mention.column.isFlag && !hasAny(reading, 'mean'))) ||
		(continues && hasAny(reading, ...cues))
	);
}

function onlyRestricts(
	mention: ColumnMention,
	restriction: Restriction,
	reading: Reading,
): boolean {
	return (
		restriction.columns.includes(mention.column) &&
		wordsBetween(reading, mention, restriction) <= 4 &&
		restriction.isCertain
	);
}

function formulasOf(columns: ColumnProfile[], reading: Reading): string[] {
	if (columns.length > MAX_FORMULA_COLUMNS) return [];
	const quote = ({ name }: ColumnProfile): string =>
		/^[a-z_]\w*$/i.test(name) ? name : `\`${name}\``;
	const areApart = (a: ColumnProfile, b: ColumnProfile): boolean =>
		reading.columns.some(
			(x) =>
				x.column === a &&
				reading.columns.some(
					(y) =>
						y.column === b &&
						wordsBetween(reading, x, y) + Number(/[/*+-]/.test(reading.text)) > 0 &&
						!overlaps(x, y),
				),
		);
	const pairs = columns.flatMap((a) =>
		columns
			.filter((b) => a !== b && !a.isFlag && !b.isFlag && areApart(a, b))
			.map((b) => [quote(a), quote(b)]),
	);
	const scale = /percent|%/i.test(reading.text) ? ' * 100' : '';
	const operations = { ratio: `/`, difference: '-', product: '*', addition: '+' } as const;
	return Object.entries(operations)
		.filter(([cue]) => reading.cues.has(cue as Cue))
		.flatMap(([cue, sign]) =>
			pairs.map(([a, b]) => `${a} ${sign} ${b}${cue === 'ratio' ? scale : ''}`),
		);
}
