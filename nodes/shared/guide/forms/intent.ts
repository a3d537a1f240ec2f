import { ALL_ROWS } from '../question/glossary';
import { hasAny } from '../question/reading';
import type { Request } from '../request';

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
	if (hasAny(reading, 'commonness')) return 'count';
	if (hasAny(reading, 'sum') && !hasAny(reading, 'count') && (!isRanked || isGrouped(request)))
		return 'sum';
	if (isRanked) return asksForAmount(request) && isGrouped(request) ? 'most' : 'extreme';
	if (hasAny(reading, 'count')) return 'count';
	return groups.length > 0 && hasAny(reading, 'more') && asksForAmount(request) ? 'most' : 'lookUp';
}

/** Whether the winner is a group of rows, and not one row. */
export function isGrouped({ groups, reading }: Request): boolean {
	if (groups.length > 0) return groups.some(({ isUnique }) => !isUnique);
	const unnamed = reading.unknown.filter(
		({ role, meaning }) => role === 'group' && meaning !== ALL_ROWS,
	);
	return unnamed.length > 0 || periodsOf(reading.text).length > 0;
}

export function periodsOf(text: string): string[] {
	const led = (word: string): boolean =>
		new RegExp(
			String.raw`\b(each|every|per|by|which|what|the|busiest|\d) (calendar )?${word}s?\b(?! \d)|\b${word}ly\b`,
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
	const ranksByQuality = unknown.some(({ role }) => role === 'quality');
	return (
		hasAny(reading, 'count') ||
		(/\b(most|fewest|least|more|fewer) \w|\bbusiest\b/i.test(text) && !ranksByQuality)
	);
}
