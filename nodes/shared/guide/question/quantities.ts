import { findFigures } from '../../agent/grounding/figures';
import type { Comparison } from '../../analyses/filter/condition';
import type { Span } from '../../words';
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
		/^(\+|( \w+)? (or|and) (more|above|over|higher|greater|later|after|up|older|longer)| onwards?)/,
		['>='],
	],
	[/^( \w+)? (or|and) (less|fewer|below|under|lower|earlier|before|younger|shorter)/, ['<=']],
	[/^ (to|through) [$€£]?\d/, ['>=']],
];

export function findQuantities(text: string, taken: Span[]): Quantity[] {
	const dates = [...text.matchAll(SPELLED_DATE)].map(({ 0: written, index, groups = {} }) => {
		const day = groups.before ?? groups.after;
		const month = String(MONTHS.indexOf(groups.month.toLowerCase()) + 1);
		const value = [
			groups.year,
			...[month, day].filter(Boolean).map((part) => part.padStart(2, '0')),
		].join('-');
		return { start: index, end: index + written.length, value, isPercent: false };
	});
	const numbers = findFigures(text)
		.filter(
			(figure) => !figure.noneOf && ![...taken, ...dates].some((span) => overlaps(span, figure)),
		)
		.map(({ start, end, readings, isPercent, text: written }) => ({
			start,
			end,
			isPercent,
			value: readings.length > 0 ? String(readings[0].value) : written,
		}));
	return [...dates, ...numbers]
		.sort((a, b) => a.start - b.start)
		.flatMap((found): Quantity[] => {
			const isDecade = /^\d{3}0$/.test(found.value) && /^'?s\b/.test(text.slice(found.end));
			if (!isDecade) return [{ ...found, ...roleOf(text.toLowerCase(), found) }];
			return [
				{ ...found, role: 'condition', operators: ['>='] },
				{ ...found, role: 'condition', operators: ['<='], value: found.value.replace(/0$/, '9') },
			];
		});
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
