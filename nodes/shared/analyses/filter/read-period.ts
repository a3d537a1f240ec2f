import { DAY, monthOf, MONTHS, weekdayOf, WEEKDAYS } from '../compute/periods';

/** A value stands for a span, first and last included: 2020 is a whole year of dates. */
export type Span = readonly [first: number, last: number];

const ISO_PERIOD =
	/^(\d{4})(?:-Q([1-4])|-(\d\d)(?:-(\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(\.\d+)?(Z|[-+]\d\d:\d\d)?)?)?)?$/;

export function readPeriod(given: string): Span | undefined {
	const text = given.replace(/^([a-z]+),? (\d{4})$/i, (all, name: string, year: string) => {
		const month = placeIn(MONTHS, name) + 1;
		return month > 0 ? `${year}-${String(month).padStart(2, '0')}` : all;
	});
	const [, year, quarter, month, day, clock, seconds, fraction, zone] = ISO_PERIOD.exec(text) ?? [];
	if (!year) return undefined;
	const date = `${year}-${month ?? '01'}-${day ?? '01'}`;
	const midnight = Date.parse(date);
	// Date.parse turns the 30th of February into a day in March.
	if (Number.isNaN(midnight) || !new Date(midnight).toISOString().startsWith(date))
		return undefined;
	if (clock) {
		const first = Date.parse(`${date}T${clock}${seconds ?? ':00'}${fraction ?? ''}${zone ?? 'Z'}`);
		return Number.isNaN(first)
			? undefined
			: [first, first + (fraction ? 0 : seconds ? 999 : 59_999)];
	}
	if (day) return [midnight, midnight + DAY - 1];
	const firstMonth = quarter ? 3 * (Number(quarter) - 1) : Number(month ?? 1) - 1;
	const monthCount = quarter ? 3 : month ? 1 : 12;
	const startOf = (index: number): number => new Date(midnight).setUTCMonth(index);
	return [startOf(firstMonth), startOf(firstMonth + monthCount) - 1];
}

/** A month or weekday in any year, as its place in the calendar and the way to find a date's. */
export function readCalendarName(
	text: string,
): { part: 'month' | 'weekday'; place: number; placeOf(time: number): number } | undefined {
	const [month, weekday] = [placeIn(MONTHS, text), placeIn(WEEKDAYS, text)];
	if (month >= 0) return { part: 'month', place: month, placeOf: monthOf };
	return weekday >= 0 ? { part: 'weekday', place: weekday, placeOf: weekdayOf } : undefined;
}

function placeIn(names: readonly string[], text: string): number {
	return text.length < 3
		? -1
		: names.findIndex((name) => name.toLowerCase().startsWith(text.toLowerCase()));
}
