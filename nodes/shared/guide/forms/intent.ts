import { isMeasure } from '../profile';
import { ADJECTIVE } from '../question/glossary';
import { hasAny } from '../question/reading';
import type { ColumnMention } from '../question/mention';
import type { Request } from '../request';
import { rowsLeft } from '../restriction';

/** The kinds of everyday question, each of which a call or two of the general tools answers. */
export type Intent = 'statistic' | 'share' | 'count' | 'sum' | 'most' | 'extreme' | 'lookUp';

export function intentOf(request: Request): Intent {
	const { reading, statistics, required, groups, isMeasureNamed } = request;
	const isRanked = hasAny(reading, 'superlative');
	const hasRate =
		request.subjects.some(({ name, isFlag }) => isFlag && request.measures[0] === name) &&
		isMeasureNamed;
	if (statistics.length > 0) return 'statistic';
	if (
		hasAny(reading, 'share') &&
		(hasRate || (required.length > 0 && !isMeasureNamed) || (!isMeasureNamed && !isRanked))
	)
		return 'share';
	if (isShareOfTotal(request)) return 'share';
	if (hasAny(reading, 'commonness')) return 'count';
	if (hasAny(reading, 'sum') && !hasAny(reading, 'count') && (!isRanked || isGrouped(request)))
		return 'sum';
	if (isRanked) return asksForAmount(request) && isGrouped(request) ? 'most' : 'extreme';
	if (hasAny(reading, 'count')) return 'count';
	return groups.length > 0 && hasAny(reading, 'more') && asksForAmount(request) ? 'most' : 'lookUp';
}

/** "What share of the revenue comes from poetry?" */
export function isShareOfTotal({ reading, required, isFormula, subjects }: Request): boolean {
	const [cue] = reading.cues.get('share') ?? [];
	const isWhole = ({ start, column }: ColumnMention): boolean =>
		subjects.includes(column) &&
		column.type === 'number' &&
		!column.isRatio &&
		!column.isFlag &&
		(column.isAdditive || hasAny(reading, 'sum')) &&
		/^ of (the |all )?(\S+ ){0,2}$/.test(reading.text.slice(cue.end, start));
	return cue !== undefined && !isFormula && required.length > 0 && reading.columns.some(isWhole);
}

/** Whether the rows that are picked leave a single one for each group. */
export function hasOneRowEach({ groups, required, reading }: Request): boolean {
	const rows = rowsLeft(required, reading.profile);
	return groups.every(
		({ isUnique, distinct, type }) =>
			isUnique ||
			(type === 'text' &&
				!required.some(({ columns }) => columns.some((c) => groups.includes(c))) &&
				rows <= 1.2 * distinct &&
				distinct > 12),
	);
}

export function picksOneRow({ required, reading }: Request): boolean {
	const isNamed = required.some(
		({ columns }) => columns.length > 0 && columns.every(({ isUnique }) => isUnique),
	);
	return isNamed || (required.length > 0 && rowsLeft(required, reading.profile) <= 1.2);
}

/** Whether the winner is a group of rows, and not one row. */
export function isGrouped(request: Request): boolean {
	const { groups, reading } = request;
	if (groups.length > 0) return !hasOneRowEach(request);
	const isUnnamed = reading.unknown.some(({ role }) => role === 'group') && !namesRow(request);
	return isUnnamed || periodsOf(reading.text).length > 0;
}

/** In "which book is the longest", a word that matches no column stands for a row. */
export function namesRow({ reading, statistics }: Request): boolean {
	const { text, profile } = reading;
	const hasNames = profile.columns.some(
		({ type, isUnique, isId }) => isUnique && (type === 'text' || isId),
	);
	const isOfRow = /\b(which|what) [\w -]+? (is|was|are|were) (the )?(\w+est|most|least)\b/i.test(
		text,
	);
	const isOfGroup =
		statistics.length > 0 ||
		(hasAny(reading, 'sum', 'commonness', 'count', 'each') && !hasAny(reading, 'superlative'));
	const isPlural =
		/\b(most|fewest) \w+s\b/i.test(text) &&
		!reading.columns.some(({ column }) => isMeasure(column));
	return (hasNames || isOfRow) && !isOfGroup && !isPlural && !hasAny(reading, 'commonness');
}

export function periodsOf(text: string): string[] {
	const led = (word: string): boolean =>
		new RegExp(
			String.raw`\b(each|every|per|by|which|what|the|(?!high|low|earl|lat)\w+est|\d) (calendar )?${word}s?\b(?! \d)|\b${word}ly\b`,
			'i',
		).test(text);
	if (/\b(weekday|day of (the )?week)/i.test(text)) return ['weekday'];
	if (led('month'))
		return /\b\d{4}\b|month and year|year and month|single month/i.test(text)
			? ['month']
			: ['month of year'];
	return ['year', 'quarter', 'week', 'hour'].filter(led);
}

/** "The most books" asks how many or how much. "The most expensive" and "earns the most" do not. */
function asksForAmount({ reading }: Request): boolean {
	const { text, unknown } = reading;
	const ranksByQuality =
		unknown.some(({ role }) => role === 'quality') ||
		reading.columns.some(
			({ start, end, direction }) =>
				/\b(most|least|more|less) $/i.test(text.slice(0, start)) &&
				(direction ?? ADJECTIVE.test(text.slice(start, end))),
		);
	return (
		hasAny(reading, 'count') ||
		(/\b(most|fewest|least|more|fewer) (?!(in|on|of|at|between|from|overall)\b)\w|\bbusiest\b/i.test(
			text,
		) &&
			!ranksByQuality)
	);
}
