import { DAY } from '../../analyses/compute/periods';
import { formatNumber } from '../../analyses/wording/figures';
import { Problem } from '../../problem';
import { asType, columnName, type Measure } from './measurement';

const HOUR = 3_600_000;

export const freshness: Measure = async ({ column: given, maxAgeHours = 0 }, subject) => {
	const { table, now, timeZone, figures } = subject;
	const read = await table.column(columnName(table, given));
	if (read.type === 'number') {
		throw new Problem(
			`${read.name} holds numbers, not dates`,
			'If they are Excel dates or Unix times, say so in Reading > Column Types.',
		);
	}
	const column = asType(read, ['date'], 'freshness');
	const { DateTime } = await import('luxon');
	const offset = column.clock === 'zoned' ? 0 : DateTime.fromMillis(now, { zone: timeZone }).offset;
	if (Number.isNaN(offset)) throw new Problem(`There is no time zone "${timeZone}"`);

	// One mistyped year must not keep a table fresh for decades.
	const horizon = now + offset * 60_000 + DAY;
	const { values } = column;
	let latest = -1;
	let future = 0;
	for (let row = 0; row < values.length; row++) {
		if (values[row] > horizon) future++;
		else if (values[row] > (latest < 0 ? -Infinity : values[latest])) latest = row;
	}
	if (latest < 0)
		throw new Problem(`${column.name} has no date${future > 0 ? ' in the past' : ''}`);

	const time = DateTime.fromMillis(values[latest], { zone: 'utc' })
		.setZone(timeZone, { keepLocalTime: column.clock !== 'zoned' })
		// A date with no time may stand for any moment of its day.
		.plus({ days: column.clock === 'date' ? 1 : 0 });
	const age = Math.max(now - time.toMillis(), 0) / HOUR;
	const hours = figures.number(age, { statistic: 'age in hours', columns: [column.name] });
	const ignored =
		future > 0 ? `, not counting ${figures.count(future, 'row')} dated in the future` : '';
	return {
		expected: `the latest ${column.name} is at most ${formatNumber(maxAgeHours)} hours old (${timeZone})`,
		observed: `the latest ${column.name}, ${figures.cell(column, latest)}, is ${hours} hours old${ignored}`,
		amount: Math.max(age - maxAgeHours, 0),
		denominator: { value: maxAgeHours, of: 'hours allowed' },
		rows: Uint32Array.of(latest),
		columns: [column.name],
	};
};
