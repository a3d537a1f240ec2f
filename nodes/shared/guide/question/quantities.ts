import { findFigures } from '../../agent/grounding/figures';
import type { Comparison } from '../../analyses/filter/condition';
import { spansOf, type Span } from '../../words';
import { overlaps } from './mention';

/** A number or a date in the question, with the job that the words around it give it. */
export interface Quantity extends Span {
	/** A plain number, or an ISO date or month. */
	value: string;
	role: 'limit' | 'percentile' | 'condition';
	/** Absent where the words give no comparison, so that the number may be no condition at all. */
	operators?: Comparison[];
	isPercent: boolean;
}

export const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = `(?<month>${MONTHS.join('|')})[a-z]*\\.?`;
const SPELLED_DATE = new RegExp(
	String.raw`\b(?:(?<before>\d{1,2})(?:st|nd|rd|th)? (?:of )?)?${MONTH} (?:of |(?<after>\d{1,2})(?:st|nd|rd|th)?,? )?(?<year>\d{4})\b`,
	'gi',
);

export const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];
const PART_OF_YEAR =
	/\b(?:Q(?<digit>[1-4])|(?<place>first|second|third|fourth) (?<part>quarter|half)) (?:of )?(?<year>\d{4})\b/gi;
// The second highest is shown with the highest.
const RUNNER_UP =
	/\b(second|third|fourth|fifth|2nd|3rd|[4-9]th)(?=[ -](\w+est|most|least|worst)\b)/i;
// A bare "one" is mostly an article, as in "on one day".
const COUNTED_ONE =
	/(?<=\b(at least|more than|exactly|only) )one\b(?! (missing|null|empty|blank|nan|gap))/;

const LEADS: [RegExp, Comparison[]][] = [
	[/(\b(at least|no (less|fewer) than|since|minimum of)|>=|≥)$/, ['>=']],
	[/(\b(at most|no more than|up to|until|maximum of)|<=|≤)$/, ['<=']],
	[
		/(\b(over|above|after|exceed\w*|beyond|(more|greater|higher|larger|bigger|longer|later) than)|>)$/,
		['>'],
	],
	[/(\b(under|below|before|(less|fewer|lower|smaller|shorter|earlier) than)|<)$/, ['<']],
	[/\bthan$/, ['>', '<']],
	[/\bbetween$/, ['>=']],
	[/(\bbetween .*\d.* and|\bfrom .*\d.* (to|through)|\d to)$/, ['<=']],
	[/(\b(exactly|equals?|equal to)|=)$/, ['=']],
];
const TAILS: [RegExp, Comparison[]][] = [
	[
		/^(\+|( \w+)? (or|and) (more|above|over|higher|greater|later|after|up|older|longer)\b(?!( than)? [$€£]?\d)| onwards?)/,
		['>='],
	],
	[
		/^( \w+)? (or|and) (less|fewer|below|under|lower|earlier|before|younger|shorter)\b(?!( than)? [$€£]?\d)/,
		['<='],
	],
	[/^ (to|through) [$€£]?\d/, ['>=']],
];

type Found = Omit<Quantity, 'role' | 'operators'> & { last?: string };

export function findQuantities(text: string, taken: Span[]): Quantity[] {
	const dates = [...spelledDates(text), ...partsOfYears(text)];
	const places = spansOf(RUNNER_UP, text).map(({ start, end }): Quantity => {
		const word = text.slice(start, end).toLowerCase();
		return {
			start,
			end,
			value: String(ORDINALS.indexOf(word) + 1 || parseInt(word)),
			role: 'limit',
			isPercent: false,
		};
	});
	const others = [...dates, ...numbers(text, [...taken, ...dates, ...places])]
		.sort((a, b) => a.start - b.start)
		.flatMap(({ last, ...found }): Quantity[] => {
			if (!last) return [{ ...found, ...roleOf(text.toLowerCase(), found) }];
			return [
				{ ...found, role: 'condition', operators: ['>='] },
				{ ...found, role: 'condition', operators: ['<='], value: last },
			];
		});
	return [...others, ...places];
}

function spelledDates(text: string): Found[] {
	return [...text.matchAll(SPELLED_DATE)].map(({ 0: written, index, groups = {} }) => {
		const day = groups.before ?? groups.after;
		const month = monthOf(groups.year, MONTHS.indexOf(groups.month.toLowerCase()) + 1);
		const value = day ? `${month}-${day.padStart(2, '0')}` : month;
		return { start: index, end: index + written.length, value, isPercent: false };
	});
}

/** "Q3 2020" and "the first half of 2020" run from one month to another. */
function partsOfYears(text: string): Found[] {
	return [...text.matchAll(PART_OF_YEAR)].map(({ 0: written, index, groups = {} }) => {
		const months = groups.part?.toLowerCase() === 'half' ? 6 : 3;
		const place = Number(groups.digit ?? ORDINALS.indexOf(groups.place.toLowerCase()) + 1);
		const [value, last] = [(place - 1) * months + 1, place * months].map((month) =>
			monthOf(groups.year, month),
		);
		return { start: index, end: index + written.length, value, last, isPercent: false };
	});
}

function monthOf(year: string, month: number): string {
	return `${year}-${String(month).padStart(2, '0')}`;
}

function numbers(text: string, taken: Span[]): Found[] {
	const ones = spansOf(COUNTED_ONE, text).map((span) => ({
		...span,
		value: '1',
		isPercent: false,
	}));
	const figures = findFigures(text)
		.filter((figure) => !figure.noneOf && figure.text.toLowerCase() !== 'one')
		.filter((figure) => !taken.some((span) => overlaps(span, figure)))
		.map(({ start, end, readings, isPercent, text: written }) => {
			const value = readings.length > 0 ? String(readings[0].value) : written;
			const isDecade =
				/^(\d{3}|\d)0$/.test(value) &&
				/^'?s\b/.test(text.slice(end)) &&
				(value.length > 2 || /\btheir $/i.test(text.slice(0, start)));
			return { start, end, isPercent, value, ...(isDecade && { last: value.replace(/0$/, '9') }) };
		});
	return [...ones, ...figures];
}

function roleOf(text: string, { start, end }: Span): Pick<Quantity, 'role' | 'operators'> {
	const lead = text.slice(0, start).replace(/\s*(the year )?[$€£]?$/, '');
	const tail = text.slice(end);
	if (/^(st|nd|rd|th)? (percentile|quantile)/.test(tail)) return { role: 'percentile' };
	const [, operators] =
		TAILS.find(([cue]) => cue.test(tail)) ?? LEADS.find(([cue]) => cue.test(lead)) ?? [];
	if (operators) return { role: 'condition', operators };
	const isSmall = /^(\d{1,2}|[a-z]+)$/.test(text.slice(start, end));
	const isLimit =
		/\b(top|bottom|first|last|which|best|worst)$/.test(lead) ||
		(/(^|\b(the|me|list|show|name))$/.test(lead) && /\b(\w+est|most|least)\b/.test(tail));
	return { role: isSmall && isLimit ? 'limit' : 'condition' };
}
