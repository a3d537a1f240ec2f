import { spansOf, stemOf } from '../words';
import { holdsWeekdays, isMonth } from './profile';
import { CALENDAR_NAME } from './question/cues';
import { overlaps } from './question/mention';
import { MONTHS } from './question/quantities';
import type { Reading } from './question/reading';
import { condition, type Restriction } from './restriction';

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
	return spansOf(CALENDAR_NAME, text)
		.filter((span) => ![...values, ...quantities].some((other) => overlaps(other, span)))
		.map(({ start, end }) => {
			const name = text.slice(start, end).replace(/s$/, '');
			const month = MONTHS.indexOf(stemOf(name)) + 1;
			const isNumbered = dates.length === 0 && month > 0;
			const columns = isNumbered ? profile.columns.filter(isMonth) : dates;
			const options = columns.map((column) =>
				condition(column.name, '=', isNumbered ? `${month}` : name),
			);
			return { start, end, columns, options, isCertain: true };
		});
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
