import { findPhrase, wordsOf } from '../../words';
import type { Clause } from './clauses';
import type { Evidence } from './evidence';
import type { Figure } from './figures';
import { statisticsIn } from './labels';

const COUNT = /^(rows?|count|columns|groups|values)$/;
const TALLY = /^(rows?|count|columns|groups|values|missing|distinct|duplicates|outliers)$/;
const WHOLE_TABLE = /\b(overall|in general|(whole|entire) (table|data\w*))\b/i;
const SHARE = /percent|share/;
const HEDGE = /\b(about|around|roughly|approximately|nearly|almost|some) [$€£]?$|~$/i;
const ROUNDING_SLACK = 1 + 1e-9;

/** Whether the figure is the fact's value, allowing for rounding, separators and percentages. */
export function hasValue(
	figure: Figure,
	value: number | string,
	statistic = '',
	lead = '',
): boolean {
	if (typeof value === 'string') {
		// A date may be given as its year or its month, but 200 is no part of 2000.
		const text = figure.text.replace(' ', 'T');
		return value.startsWith(text) && !/\d/.test(value[text.length] ?? '');
	}
	if (figure.noneOf) return value === 0;
	const isShare = SHARE.test(statistic);
	if (figure.isPercent && TALLY.test(statistic)) return false;
	const values = [value];
	if (figure.isPercent && !isShare && Math.abs(value) <= 1) values.push(value * 100);
	if (!figure.isPercent && isShare) values.push(value / 100);
	return figure.readings.some(({ value: shown, tolerance }) => {
		// "About 4,200" is rounded to its zeros.
		const zeros = HEDGE.test(lead) ? (/0+$/.exec(String(shown))?.[0].length ?? 0) : 0;
		const allowed = Math.max(tolerance, zeros > 0 ? Math.min(10 ** zeros / 2, shown / 10) : 0);
		// A whole 0 or 1 that stands for 0.4 or 0.6 says something else than the fact does.
		const isCoarse = tolerance >= 0.5 && Math.abs(shown) <= 1;
		return values.some((v) => Math.abs(v - shown) <= (isCoarse ? 1e-9 : allowed * ROUNDING_SLACK));
	});
}

/** Whether the clause puts the figure on nothing but what the fact is a figure of. */
export function hasLabels(figure: Figure, clause: Clause, evidence: Evidence): boolean {
	const { fact, source } = evidence;
	const { columns, groups } = clause.labels;
	const asked = wordsOf(evidence.asked);
	const wasAsked = (name: string): boolean => findPhrase(asked, name).length > 0;
	const isOwnGroup = (name: string): boolean =>
		fact.group?.includes(name) || evidence.harvestedLabels?.has(name) === false || wasAsked(name);
	const next = clause.text.slice(figure.end - clause.start);
	const countsRows = /^ (\w+ )?(rows?|records?|entries|observations|columns)\b/i.test(next);

	const rest = clause.sentence.slice(
		clause.sentence.indexOf(clause.text) + figure.end - clause.start,
	);
	// "11 gaps across 5 columns" is a total, which neither one column's count nor a count of rows is.
	const isOfAllColumns =
		/^ missing \w+( \([^)]*\))? (across|in total|overall|altogether)\b(?! (all |the )?[\d,]* ?rows)/i.test(
			rest,
		);
	const isPart = fact.statistic !== 'missing' || fact.columns?.length === 1;
	if (isOfAllColumns && isPart && clause.labels.columns.length === 0) return false;
	if (/^(groups|ties)$/.test(fact.statistic) && /^ (groups?|rows)\b/.test(next)) return true;
	const isSizeOfWhole =
		COUNT.test(fact.statistic) &&
		(fact.group ?? []).every(wasAsked) &&
		(countsRows || !fact.group?.length);
	if (
		isSizeOfWhole &&
		/\b(of|all|across|over|among|in the)( the)? $/i.test(leadOf(figure, clause))
	) {
		return true;
	}
	if (groups.length > 0 && !(clause.isLoose ? groups.some(isOwnGroup) : groups.every(isOwnGroup))) {
		return false;
	}
	if (groups.length === 0 && fact.group?.length && WHOLE_TABLE.test(clause.sentence)) return false;
	if (figure.noneOf) return isNoneOf(figure.noneOf, clause, evidence);

	const measured = fact.columns ?? [];
	const isOnOtherColumn =
		!columns.some((name) => measured.includes(name)) && columns.some((name) => !wasAsked(name));
	const isOfWholeTable =
		measured.length === 0 && (source === 'table' || /missing/.test(fact.statistic));
	if (isOnOtherColumn && (measured.length > 0 || (isOfWholeTable && !countsRows))) return false;
	return hasStatistic(clause.labels.statistics, evidence, countsRows);
}

export function leadOf(figure: Figure, clause: Clause): string {
	return clause.text.slice(0, figure.start - clause.start);
}

function hasStatistic(named: string[], { fact, asked }: Evidence, countsRows: boolean): boolean {
	const own = statisticsIn(fact.statistic);
	// "In total" and "the maximum mean" are ways to speak, as well as statistics.
	const claimed = named.filter((name) => {
		if (name === 'sum') return own.some((mine) => /mean|median|min|max|std/.test(mine));
		return !(fact.rank && (name === 'min' || name === 'max'));
	});
	if (claimed.length === 0 || claimed.some((name) => own.includes(name))) return true;
	if (own.length > 0) return false;
	if (!COUNT.test(fact.statistic)) return true;
	const isAmount = claimed.every((name) => /mean|median|min|max|std|correlation/.test(name));
	return isAmount ? countsRows : claimed.some((name) => statisticsIn(asked).includes(name));
}

/** "No missing values" needs a zero of that very kind, over all that the clause speaks of. */
function isNoneOf(what: string, { labels, text }: Clause, { fact, asked }: Evidence): boolean {
	const [kind] = statisticsIn(what);
	const isKind = kind
		? statisticsIn(`${fact.statistic} ${COUNT.test(fact.statistic) ? asked : ''}`).includes(kind)
		: COUNT.test(fact.statistic);
	const measured = fact.columns ?? [];
	if (!isKind || measured.length === 0) return isKind;
	if (labels.columns.length > 0) return labels.columns.every((name) => measured.includes(name));
	return /\b(other|remaining|rest|it)\b/i.test(text);
}
