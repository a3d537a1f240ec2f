import { hasRowNames, isMeasure, type ColumnProfile } from '../profile';
import { hasAny } from '../question/reading';
import type { Request } from '../request';
import { rowsLeft } from '../restriction';

// Rows are estimated, and a table may have a few more than a perfect grid would.
const SLACK = 1.2;
const GROUP_NOUN = /\b(which|what) (\w+ )?(kind|type|group|category|class|sort)\b/i;
const IS_THE_MOST = /\b(which|what) [\w -]+? (is|was|are|were) (the )?(\w+est|most|least)\b/i;

export function picksOneRow(request: Request): boolean {
	const { required, reading } = request;
	return (
		namesOneRow(request) || (required.length > 0 && rowsLeft(required, reading.profile) <= SLACK)
	);
}

export function namesOneRow({ required }: Request): boolean {
	return required.some(
		({ columns, options }) =>
			columns.length > 0 && columns.every(({ isUnique }) => isUnique) && options[0].includes(' = '),
	);
}

/** Whether the winner is a group of rows, and not one row. */
export function isGrouped(request: Request): boolean {
	const { groups, reading } = request;
	if (groups.length > 0) return !groups.every((group) => hasOneRowEach(group, request));
	const isUnnamed = reading.unknown.some(({ role }) => role === 'group') && !namesRow(request);
	return isUnnamed || periodsOf(reading.text).length > 0;
}

/** Among the rows of one year, a country is a row. */
function hasOneRowEach(group: ColumnProfile, { required, reading }: Request): boolean {
	if (group.isUnique) return true;
	const isCompared = required.some(({ columns }) => columns.includes(group));
	const hasManyNames = group.type === 'text' && !group.categories;
	return (
		hasManyNames && !isCompared && rowsLeft(required, reading.profile) <= SLACK * group.distinct
	);
}

export function hasRowPerYear({ reading: { profile }, groups, required }: Request): boolean {
	const years = profile.columns
		.filter(({ isYear }) => isYear)
		.filter((year) => !required.some(({ columns }) => columns.includes(year)));
	return years.some((year) =>
		groups.some(({ distinct }) => profile.rowCount <= SLACK * year.distinct * distinct),
	);
}

/** In "which book is the longest", a word that matches no column stands for a row. */
export function namesRow({ reading, statistics }: Request): boolean {
	const { text, profile, columns } = reading;
	const countsRows =
		/\b(most|fewest) \w+s\b/i.test(text) && !columns.some(({ column }) => isMeasure(column));
	const isOfGroup =
		statistics.length > 0 ||
		countsRows ||
		GROUP_NOUN.test(text) ||
		hasAny(reading, 'commonness', 'count') ||
		(hasAny(reading, 'sum', 'each') && !hasAny(reading, 'superlative'));
	return !isOfGroup && (hasRowNames(profile) || IS_THE_MOST.test(text));
}

export function periodsOf(text: string): string[] {
	const led = (word: string): boolean =>
		new RegExp(
			String.raw`\b(each|every|per|by|which|what|the|(?!high|low|earl|lat)\w+est|\d) (calendar )?${word}s?\b(?! \d)|\b${word}ly\b`,
			'i',
		).test(text);
	if (/\b(weekday|day of (the )?week)/i.test(text)) return ['weekday'];
	if (/\b(which|what) (day|date) \w+ the (most|fewest) \w+s\b/i.test(text)) return ['day'];
	if (led('month'))
		return /\b\d{4}\b|month and year|year and month|single month/i.test(text)
			? ['month']
			: ['month of year'];
	return ['year', 'quarter', 'week', 'hour'].filter(led);
}
