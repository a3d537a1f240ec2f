import { isMeasure } from './profile';
import { MEASURE_LEAD } from './question/cues';
import { overlaps, type ColumnMention } from './question/mention';
import { hasAny, textBetween, wordsBetween, type Reading } from './question/reading';
import type { Restriction } from './restriction';

const PREPOSITION = /\b(for|in|on|among|with|where|when|by|per|from|at|than)\b/i;
const VERB = /\b(is|are|was|were|ha[sd]|have|do|does|did)\b/i;
/** How many words may stand between a column and a condition on it. */
const REACH = 4;

/** Number columns that a statistic is asked of: "the mean price", "price and pages". */
export function measureMentions(reading: Reading): ColumnMention[] {
	const { text } = reading;
	const numbers = reading.columns.filter(({ column }) => isMeasure(column));
	const leads = [...text.matchAll(/\w /g)]
		.map(({ index }) => index + 2)
		.filter((end) => MEASURE_LEAD.test(text.slice(0, end)));
	const isObject = ({ start, end, column }: ColumnMention): boolean => {
		if (column.isFlag)
			return (
				/^ rate/i.test(text.slice(end)) || /\b(mean|average|rate of) $/i.test(text.slice(0, start))
			);
		if (column.isCalendar) return /\b(mean|average|median|range of) $/i.test(text.slice(0, start));
		return leads.some((lead) => {
			const gap = text.slice(lead, start);
			return lead <= start && gap.split(' ').length <= 3 && !PREPOSITION.test(gap);
		});
	};
	// "The tax on the cheapest order" sorts by one column and shows another.
	const ranking = numbers.filter((one) => ranks(one, reading));
	const isOnlyRanked = ranking.length > 0 && !hasAny(reading, 'mean', 'median', 'sum');
	const first = isOnlyRanked ? ranking : [...ranking, ...numbers.filter(isObject)];
	const isListed = (mention: ColumnMention): boolean =>
		!mention.column.isFlag &&
		first.some(
			(other) =>
				other.end < mention.start &&
				/^(, \w+)*,? and( the)? $|^, $/.test(textBetween(reading, other, mention)),
		);
	return numbers.filter((mention) => first.includes(mention) || isListed(mention));
}

/** Whether a superlative is the mention, or leads up to it. */
export function ranks(mention: ColumnMention, reading: Reading): boolean {
	if (mention.column.isFlag || mention.column.isCalendar) return false;
	return (reading.cues.get('superlative') ?? []).some((cue) => {
		if (cue.end >= mention.start) return overlaps(cue, mention);
		const gap = textBetween(reading, cue, mention);
		if (/^ ((number|amount) of |(\w+ ){1,2}by )?$/.test(gap)) return true;
		// In "what does the fastest car cost", the cost is not what is fast.
		const isVerb = /\b(does|did|do) the $/i.test(reading.text.slice(0, cue.start));
		return /^ (\w+[ -]){1,2}$/.test(gap) && !isVerb && !PREPOSITION.test(gap) && !VERB.test(gap);
	});
}

/** The noun of "how many ...", where it names a column. */
export function countedMentions(reading: Reading): ColumnMention[] {
	return reading.columns.filter(({ start }) =>
		/\b(how many|number of|count of)( the| different| distinct| unique)? $/i.test(
			reading.text.slice(0, start),
		),
	);
}

/** In "over 300 pages", pages is named only to pick rows, whichever column the word means. */
export function onlyPicksRows(
	mention: ColumnMention,
	restrictions: Restriction[],
	reading: Reading,
): boolean {
	const isCounting = hasAny(reading, 'count');
	const meant = reading.columns.filter((one) => overlaps(one, mention));
	const isCompared = (restriction: Restriction): boolean =>
		meant.some(({ column }) => restriction.columns.includes(column)) &&
		(isCounting || wordsBetween(reading, mention, restriction) <= REACH);
	// In "how many returned items", the noun after a yes-or-no column names the rows.
	const followsFlag = (restriction: Restriction): boolean =>
		restriction.columns.some(({ isFlag }) => isFlag) &&
		textBetween(reading, restriction, mention) === ' ' &&
		hasAny(reading, 'share', 'count');
	return restrictions
		.filter(({ isCertain }) => isCertain)
		.some((one) => overlaps(one, mention) || isCompared(one) || followsFlag(one));
}
