import { isMeasure, type ColumnProfile } from './profile';
import { GROUPING_LEAD, MEASURE_LEAD } from './question/cues';
import type { ColumnMention } from './question/mention';
import { hasAny, textBetween, wordsBetween, type Reading } from './question/reading';
import type { Restriction } from './restriction';

const WINNER_FOLLOWS = /^ (with|that ha[sd]|which ha[sd]|having) the /i;
const RANKING_ADJECTIVE =
	/(\b(most|least) (?!(of|the|often|missing|empty|blank|null) )\w+|(?<!\bfe)\w\west) $/i;

/** Columns that the question groups by: "for each genre", "which author", "the year with the most". */
export function groupMentions(reading: Reading, restrictions: Restriction[]): ColumnMention[] {
	const { columns } = reading;
	const isRanked = hasAny(reading, 'superlative', 'commonness');
	const namesValue = (mention: ColumnMention): boolean =>
		!mention.column.isFlag &&
		restrictions.some(
			(one) => one.columns.includes(mention.column) && wordsBetween(reading, one, mention) === 0,
		);
	const led = columns.filter(
		(one) => canGroup(one.column) && !namesValue(one) && isLed(one, reading),
	);
	const continues = (mention: ColumnMention): boolean =>
		led.some((lead) => {
			const joint = lead.end <= mention.start ? textBetween(reading, lead, mention) : '.';
			return lead.column === mention.column
				? joint === ' '
				: /^( and|,) $/.test(joint) && mention.column.categories && !isRanked;
		});
	// "Members or non-members" names a yes-or-no column twice.
	const isContrasted = (mention: ColumnMention): boolean =>
		mention.column.isFlag &&
		columns.some(
			(other) => other.column === mention.column && wordsBetween(reading, other, mention) > 0,
		);
	return columns.filter(
		(mention) => led.includes(mention) || continues(mention) || isContrasted(mention),
	);
}

function isLed(mention: ColumnMention, reading: Reading): boolean {
	const { column, start, end } = mention;
	const before = reading.text.slice(0, start);
	const isRanked = hasAny(reading, 'superlative', 'commonness');
	// "The most profitable genre" ranks groups, and "the highest grade" does not.
	const isLabel = !column.isUnique && (column.type === 'text' || column.isCalendar);
	if (isLabel && RANKING_ADJECTIVE.test(before) && !MEASURE_LEAD.test(before)) return true;
	switch (GROUPING_LEAD.exec(before)?.[1].toLowerCase()) {
		case undefined:
			return WINNER_FOLLOWS.test(reading.text.slice(end)) || hasAny(reading, 'commonness');
		case 'what':
		case 'which':
			return isRanked || hasAny(reading, 'comparison');
		// "The mean across all shops" is one figure.
		case 'across':
			return column.categories !== undefined;
		// "Top books by year" sorts.
		case 'by':
			return !(isRanked && isMeasure(column));
		// "Price per page" divides.
		case 'per':
			return !isMeasure(column) || column.isCalendar || !followsMeasure(mention, reading);
		default:
			return true;
	}
}

function followsMeasure(mention: ColumnMention, reading: Reading): boolean {
	return reading.columns.some(
		(other) => isMeasure(other.column) && textBetween(reading, other, mention) === ' per ',
	);
}

function canGroup({ type, categories, isYear }: ColumnProfile): boolean {
	return type !== 'number' || categories !== undefined || isYear;
}

/** Two values of one column ("poetry or drama") are groups to compare. */
export function comparedColumns(reading: Reading, restrictions: Restriction[]): ColumnProfile[] {
	const isPooled =
		hasAny(reading, 'count', 'share') && !hasAny(reading, 'more') && /\bor\b/.test(reading.text);
	if (isPooled || /\b(combined|together)\b/.test(reading.text)) return [];
	const picked = restrictions
		.filter(({ options }) => options.every((option) => option.includes(' = ')))
		.flatMap(({ columns }) => [...new Set(columns)]);
	return [...new Set(picked.filter((column, index) => picked.indexOf(column) !== index))];
}
