import type { Restriction } from './restriction';
import { isMeasure, type ColumnProfile } from './profile';
import { GROUPING_LEAD, MEASURE_LEAD } from './question/cues';
import { overlaps, type ColumnMention } from './question/mention';
import { hasAny, textBetween, wordsBetween, type Reading } from './question/reading';

const WINNER_FOLLOWS = /^ (with|that ha[sd]|which ha[sd]|having) the /i;
const RANKING_ADJECTIVE = /(\b(most|least) \w+|\w\west|\bbest|\bworst) $/i;
const VERB = /\b(is|are|was|were|ha[sd]|have|do|does|did)\b/i;
const PREPOSITION = /\b(for|in|on|among|with|where|when|by|per|from|at|than)\b/i;

/** Columns that the question groups by: "for each genre", "which author", "the year with the most". */
export function groupMentions(reading: Reading, restrictions: Restriction[]): ColumnMention[] {
	const { text, columns } = reading;
	const isRanked = hasAny(reading, 'superlative', 'commonness');
	const isLed = (mention: ColumnMention): boolean => {
		const { column, start, end } = mention;
		const lead = GROUPING_LEAD.exec(text.slice(0, start))?.[1].toLowerCase();
		if (!canGroup(column)) return false;
		if (
			restrictions.some(
				(r) =>
					!column.isFlag && r.columns.includes(column) && wordsBetween(reading, r, mention) === 0,
			)
		)
			return false;
		// "The mean across all shops" is one figure.
		if (lead === 'across' && !column.categories) return false;
		// "The most profitable genre" ranks groups, and "the highest grade" does not.
		if (
			followsAdjective(text, start) &&
			!column.isUnique &&
			(column.type === 'text' || column.isCalendar)
		)
			return true;
		if (lead === 'what' || lead === 'which') return isRanked || hasAny(reading, 'comparison');
		// "Price per page" divides.
		const before = columns.filter((other) => textBetween(reading, other, mention) === ' per ');
		if (isMeasure(column) && !column.isYear && before.some((other) => isMeasure(other.column)))
			return false;
		// "Top books by year" sorts.
		if (lead === 'by' && isRanked && isMeasure(column)) return false;
		return (
			lead !== undefined || WINNER_FOLLOWS.test(text.slice(end)) || hasAny(reading, 'commonness')
		);
	};
	const led = columns.filter(isLed);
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

function followsAdjective(text: string, start: number): boolean {
	const before = text.slice(0, start);
	return (
		RANKING_ADJECTIVE.test(before) &&
		!/\b(fewest|(most|least) (of|the|often)|best|worst) $/i.test(before) &&
		!MEASURE_LEAD.test(before)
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
function ranks(mention: ColumnMention, reading: Reading): boolean {
	if (mention.column.isFlag || mention.column.isCalendar) return false;
	return (reading.cues.get('superlative') ?? []).some((cue) => {
		const gap = textBetween(reading, cue, mention);
		const leadsUp =
			cue.end < mention.start &&
			/^ ((number|amount) of |(\w+[ -]){0,2})$/.test(gap) &&
			((!PREPOSITION.test(gap) && !VERB.test(gap)) || / by $/.test(gap));
		// In "what does the fastest car cost", the cost is not what is fast.
		const isForeign =
			gap !== ' ' &&
			!/ by $/.test(gap) &&
			reading.unknown.some((term) => term.start <= cue.end + 1 && term.end > cue.end) &&
			/\b(does|did|do) the $/i.test(reading.text.slice(0, cue.start));
		return overlaps(cue, mention) || (leadsUp && !isForeign);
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

/** In "over 300 pages", pages is named only to pick rows. */
export function onlyPicksRows(
	mention: ColumnMention,
	restrictions: Restriction[],
	reading: Reading,
): boolean {
	return restrictions.some(
		(restriction) =>
			restriction.isCertain &&
			(overlaps(restriction, mention) ||
				(restriction.columns.some(({ isFlag }) => isFlag) &&
					textBetween(reading, restriction, mention) === ' ' &&
					hasAny(reading, 'share', 'count')) ||
				(restriction.columns.includes(mention.column) &&
					(wordsBetween(reading, mention, restriction) <= 4 || hasAny(reading, 'count'))) ||
				// The other columns that the same word could have meant are no subjects either.
				reading.columns.some(
					(rival) =>
						rival !== mention &&
						overlaps(rival, mention) &&
						restriction.columns.includes(rival.column) &&
						wordsBetween(reading, rival, restriction) <= 4,
				)),
	);
}
