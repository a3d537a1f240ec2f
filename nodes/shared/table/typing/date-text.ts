import type { DateOrder } from '../reading';
import type { Clock } from '../table';
import { monthNumber } from './month-names';

/** A date as someone wrote it, in milliseconds under each order. NaN where it cannot be meant. */
export interface DateText extends Record<DateOrder, number> {
	clock: Clock;
}

const LONGEST = 80;
const TIME =
	/(?:T|,?\s+(?:at\s)?)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?\s?(?:([ap])\.?m\.?)?\s?(Z|UTC|GMT)?\s?(?:([-+])(\d\d):?(\d\d)?)?(?:\s\([^)]*\)|\[[^\]]*\])?$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i;
const YEAR_FIRST = /^(\d{4})(?:([-/.])\s?(\d\d?)\2\s?(\d\d?)\.?|年(\d\d?)月(\d\d?)日)$/;
const YEAR_LAST = /^(\d\d?)([-/.])\s?(\d\d?)\2\s?(\d{4}|\d\d)$/;
const DAY_THEN_NAME =
	/^(\d\d?)(?:st|nd|rd|th|er|\.)?[-/\s]?(?:of\s|de\s)?(\p{L}{3,})\.?,?[-/\s]?(?:de\s)?(\d{4}|\d\d)$/u;
const NAME_THEN_DAY = /^(\p{L}{3,})\.?[-/\s](\d\d?)(?:st|nd|rd|th)?(?:,\s?|[-/\s])(\d{4})$/u;

export function readDateText(text: string): DateText | undefined {
	if (text.length < 6 || text.length > LONGEST) return undefined;
	const time = text.includes(':') ? TIME.exec(text) : null;
	const days = readDay(time ? text.slice(0, time.index) : text);
	if (!days) return undefined;
	const sinceMidnight = time ? readTime(time) : 0;
	const dayFirst = days[0] + sinceMidnight;
	const monthFirst = days[1] + sinceMidnight;
	if (Number.isNaN(dayFirst) && Number.isNaN(monthFirst)) return undefined;
	if (!time) return { dayFirst, monthFirst, clock: 'date' };
	return { dayFirst, monthFirst, clock: time[6] || time[7] ? 'zoned' : 'local' };
}

/** The only order under which this is a date, if there is just one. */
export function provenOrder({ dayFirst, monthFirst }: DateText): DateOrder | undefined {
	if (Number.isNaN(monthFirst)) return 'dayFirst';
	return Number.isNaN(dayFirst) ? 'monthFirst' : undefined;
}

/** Midnight, read day first and month first. */
function readDay(written: string): [number, number] | undefined {
	const either = (day: number): [number, number] => [day, day];
	let match = YEAR_FIRST.exec(written);
	if (match) return either(midnight(match[1], +(match[3] ?? match[5]), +(match[4] ?? match[6])));

	const text = written.replace(WEEKDAY, '');
	if ((match = YEAR_LAST.exec(text))) {
		const [, first, separator, second, year] = match;
		// 1.2.10 is a version number.
		if (separator === '.' && year.length === 2 && text.length < 8) return undefined;
		const dayFirst = midnight(year, +second, +first);
		const monthFirst = midnight(year, +first, +second);
		// Where dates have dots, the day comes first.
		return separator === '.' && !Number.isNaN(dayFirst) ? either(dayFirst) : [dayFirst, monthFirst];
	}
	if ((match = DAY_THEN_NAME.exec(text))) {
		return either(midnight(match[3], monthNumber(match[2]), +match[1]));
	}
	match = NAME_THEN_DAY.exec(text);
	return match ? either(midnight(match[3], monthNumber(match[1]), +match[2])) : undefined;
}

function midnight(yearText: string, month: number, day: number): number {
	// Two digits mean 1969 to 2068, as in POSIX and pandas.
	const year = yearText.length === 4 ? +yearText : +yearText + (+yearText < 69 ? 2000 : 1900);
	if (year < 100 || !(month >= 1 && month <= 12) || day < 1) return NaN;
	const start = Date.UTC(year, month - 1, day);
	return day <= 28 || start < Date.UTC(year, month, 1) ? start : NaN;
}

function readTime(match: RegExpExecArray): number {
	const [, h, minutes, seconds = 0, fraction = '', half, , sign, zoneHours = 0, zoneMinutes = 0] =
		match;
	if (+h > (half ? 12 : 23) || +minutes > 59 || +seconds > 59 || +zoneHours > 14) return NaN;
	const hours = half ? (+h % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : +h;
	const offset = (sign === '-' ? -1 : 1) * (+zoneHours * 60 + +zoneMinutes);
	const milliseconds = fraction ? +fraction.slice(0, 3).padEnd(3, '0') : 0;
	return ((hours * 60 + +minutes - offset) * 60 + +seconds) * 1000 + milliseconds;
}
