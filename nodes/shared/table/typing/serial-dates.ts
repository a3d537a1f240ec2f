import type { Misfit, NumericColumn } from '../table';
import { quoted } from '../wording';

const DAY = 86_400_000;
/** 1 January 1970 in Excel's count of days. */
const EXCEL_1970 = 25_569;
const YEAR_10000 = Date.UTC(10_000, 0);

const TO_MILLISECONDS = {
	// Excel counts a 29 February 1900 that never was, so only days from 61 on line up.
	excelDate: (days: number) => (days < 61 ? NaN : Math.round((days - EXCEL_1970) * 86_400) * 1000),
	unixSeconds: (seconds: number) => Math.round(seconds * 1000),
	unixMilliseconds: (milliseconds: number) => Math.round(milliseconds),
};

export type Serial = keyof typeof TO_MILLISECONDS;

export function isSerial(type: string | undefined): type is Serial {
	return type !== undefined && Object.hasOwn(TO_MILLISECONDS, type);
}

/** Turns a column of numbers into the dates that they count to. `written` holds the other dates. */
export function serialDates(
	numbers: NumericColumn,
	serial: Serial,
	written: NumericColumn | undefined,
): NumericColumn {
	const misfits: Misfit[] = numbers.misfits.filter(
		({ row }) => !written || Number.isNaN(written.values[row]),
	);
	const values = numbers.values.map((number, row) => {
		if (Number.isNaN(number)) return written?.values[row] ?? NaN;
		const date = TO_MILLISECONDS[serial](number);
		if (Math.abs(date) < YEAR_10000) return date;
		misfits.push({ row, value: String(number) });
		return NaN;
	});
	misfits.sort((a, b) => a.row - b.row);
	const hasTimes = values.some((date) => Math.abs(date % DAY) > 0);
	const clock = serial !== 'excelDate' ? 'zoned' : hasTimes ? 'local' : 'date';
	return { ...numbers, type: 'date', values, misfits, clock };
}

/** Extract From File turns Excel's dates into day counts, which look like any other numbers. */
export function withSerialHint(column: NumericColumn): NumericColumn {
	if (column.type !== 'number' || !/dat(?:e|um)|fecha|[ _](?:at|on)$/i.test(column.name))
		return column;
	const [from1954, to2064] = [20_000, 60_000];
	const { values } = column;
	if (values.some((days) => days < from1954 || days > to2064) || values.every(Number.isNaN))
		return column;
	const note = `Column ${quoted(column.name)} is read as numbers. If they are Excel dates, choose "Excel Date" in Reading > Column Types.`;
	return { ...column, notes: [...column.notes, note] };
}
