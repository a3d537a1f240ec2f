import type { Operator } from '../analyses/filter/condition';
import { spansOf, stemOf, type Span } from '../words';
import { holdsWeekdays, isMonth, type ColumnProfile } from './profile';
import { CALENDAR_NAME } from './question/cues';
import { overlaps } from './question/mention';
import { MONTHS } from './question/quantities';
import type { Reading } from './question/reading';
import { condition, type Restriction } from './restriction';

const DAY_AFTER = /^ ([1-9]|[12]\d|3[01])(?:st|nd|rd|th)?\b(?![.,]\d)/;
const MONTH = `(${MONTHS.join('|')})[a-z]*`;
const MONTH_RANGE = new RegExp(
	`\\b(?:between (?=\\w+ and)|from (?!\\w+ and))${MONTH} (?:and|to|through) ${MONTH}`,
	'i',
);

const WEEKEND = ['Saturday', 'Sunday'];
const WORKING_DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday'];

/** "In December" or "on Mondays", where the table has dates or numbered months. */
export function calendarRestrictions({
	profile,
	text,
	values,
	quantities,
}: Reading): Restriction[] {
	const dates = profile.columns.filter(({ type }) => type === 'date');
	const isFree = (span: Span): boolean =>
		![...values, ...quantities].some((other) => overlaps(other, span));
	const range = monthRange(text);
	if (range && isFree(range)) {
		const { months, ...span } = range;
		const columns = dates.length > 0 ? dates : profile.columns.filter(isMonth);
		const list = months
			.map((month) =>
				dates.length > 0
					? new Date(Date.UTC(2000, month - 1)).toLocaleString('en', {
							month: 'long',
							timeZone: 'UTC',
						})
					: month,
			)
			.join(', ');
		const options = columns.map(({ name }) => condition(name, 'is one of', list));
		return [{ ...span, columns, options, isCertain: true }];
	}
	return spansOf(CALENDAR_NAME, text)
		.filter(isFree)
		.map(({ start, end }) => {
			const name = text.slice(start, end).replace(/s$/, '');
			const month = MONTHS.indexOf(stemOf(name)) + 1;
			const isNumbered = dates.length === 0 && month > 0;
			const columns = isNumbered ? profile.columns.filter(isMonth) : dates;
			const day = month > 0 && !isNumbered ? DAY_AFTER.exec(text.slice(end)) : null;
			if (day) {
				const options = columns.map((column) => sameDayEachYear(column, month, day[1]));
				return { start, end: end + day[0].length, columns, options, isCertain: true };
			}
			const operator = month > 0 ? boundOf(text.slice(0, start)) : '=';
			const options = columns.map((column) =>
				condition(column.name, operator, isNumbered ? `${month}` : name),
			);
			return { start, end, columns, options, isCertain: true };
		});
}

function sameDayEachYear({ name, min, max }: ColumnProfile, month: number, day: string): string {
	const [first, last] = [min, max].map((time) => new Date(time).getUTCFullYear());
	const days = Array.from(
		{ length: last - first + 1 },
		(_, index) => `${first + index}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`,
	);
	return days.length > 1
		? condition(name, 'is one of', days.join(', '))
		: condition(name, '=', days[0]);
}

/** "From November to February" takes in the months between. A difference is of the two alone. */
function monthRange(text: string): (Span & { months: number[] }) | undefined {
	const found = MONTH_RANGE.exec(text);
	if (!found || /differ|chang|compar|increas|decreas/i.test(text)) return undefined;
	const [first, last] = [found[1], found[2]].map((name) => MONTHS.indexOf(name.toLowerCase()));
	const months = Array.from(
		{ length: ((last - first + 12) % 12) + 1 },
		(_, step) => ((first + step) % 12) + 1,
	);
	return { start: found.index, end: found.index + found[0].length, months };
}

function boundOf(before: string): Operator {
	if (/\bafter $/i.test(before)) return '>';
	return /\bbefore $/i.test(before) ? '<' : /\bsince $/i.test(before) ? '>=' : '=';
}

/** "On weekends" or "on weekdays", where nothing in the table goes by those words. */
export function weekPartRestrictions({
	profile,
	text,
	values,
	columns: named,
}: Reading): Restriction[] {
	const columns = profile.columns.filter(
		(column) => column.type === 'date' || holdsWeekdays(column),
	);
	return spansOf(/\b(weekends?|weekdays)\b/, text)
		.filter(
			(span) =>
				![...values, ...named.filter(({ isExact }) => isExact)].some((other) =>
					overlaps(other, span),
				),
		)
		.map(({ start, end }) => {
			const days = /end/i.test(text.slice(start, end)) ? WEEKEND : WORKING_DAYS;
			const options = columns.map(({ name, categories = days }) => {
				const held = categories.filter((label) =>
					days.some((day) => stemOf(day) === stemOf(label)),
				);
				return condition(name, 'is one of', held.join(', '));
			});
			return { start, end, columns, options, isCertain: true };
		});
}
