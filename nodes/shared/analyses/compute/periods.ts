import type { NumericColumn, TextColumn } from '../../table/table';
import { buildList } from './build-list';
import { groupNumbers } from './groups';

export const PERIODS = [
	'year',
	'quarter',
	'month',
	'week',
	'day',
	'month of year',
	'weekday',
	'hour',
] as const;
export type Period = (typeof PERIODS)[number];

export const DAY = 86_400_000;
const HOUR = 3_600_000;
export const MONTHS =
	'January February March April May June July August September October November December'.split(
		' ',
	);
export const WEEKDAYS = [
	'Monday',
	'Tuesday',
	'Wednesday',
	'Thursday',
	'Friday',
	'Saturday',
	'Sunday',
];

/** Monday is 0. Time began on a Thursday. */
export const weekdayOf = (time: number): number => (((Math.floor(time / DAY) + 3) % 7) + 7) % 7;
export const monthOf = (time: number): number => new Date(time).getUTCMonth();
const iso = (time: number): string => new Date(time).toISOString();

const LABELS: Record<Period, (time: number) => string> = {
	year: (time) => iso(time).slice(0, 4),
	quarter: (time) => `${iso(time).slice(0, 4)}-Q${Math.floor(monthOf(time) / 3) + 1}`,
	month: (time) => iso(time).slice(0, 7),
	// A week goes by the date of its Monday.
	week: (time) => iso(time - weekdayOf(time) * DAY).slice(0, 10),
	day: (time) => iso(time).slice(0, 10),
	'month of year': (time) => MONTHS[monthOf(time)],
	weekday: (time) => WEEKDAYS[weekdayOf(time)],
	hour: (time) => `${iso(time).slice(11, 13)}:00`,
};

/** The period of each date, under the date column's name. Codes rise with time. */
export async function periodsOf(dates: NumericColumn, period: Period): Promise<TextColumn> {
	const unit = period === 'hour' ? HOUR : DAY;
	const times = dates.values.map((time) => Math.floor(time / unit) * unit);
	const { keys, firstRows, size } = groupNumbers(times);
	const labelOfKey = await buildList(size, (key) => {
		const time = times[firstRows[key]];
		return Number.isNaN(time) ? '' : LABELS[period](time);
	});
	const labels =
		period === 'weekday'
			? WEEKDAYS
			: period === 'month of year'
				? MONTHS
				: [...new Set(labelOfKey)].filter(Boolean).sort();
	const codeOf = new Map(labels.map((label, code) => [label, code]));
	const codeOfKey = labelOfKey.map((label) => codeOf.get(label) ?? -1);
	const codes = new Int32Array(keys.length);
	for (let row = 0; row < keys.length; row++) codes[row] = codeOfKey[keys[row]];
	return { type: 'text', name: dates.name, misfits: [], notes: [], codes, labels };
}
