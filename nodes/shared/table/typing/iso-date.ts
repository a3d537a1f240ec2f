const [DASH, POINT, ZERO, COLON, SPACE, T, Z] = [...'-.0: TZ'].map((text) => text.charCodeAt(0));
const DAY = 86_400_000;

export const CLOCKS = ['date', 'local', 'zoned'] as const;

const monthStarts = new Float64Array(300 * 12 + 1).map((_, month) => Date.UTC(1900, month));

/**
 * The commonest dates, 2025-03-10[T09:00:00[.000][Z]], without cutting them out or running a
 * pattern: a column of timestamps has nearly as many distinct texts as rows. NaN for anything else,
 * which is left to `readDateText`.
 */
export function readIsoDate(text: string, start: number, end: number): number {
	if (text.charCodeAt(start + 4) !== DASH || text.charCodeAt(start + 7) !== DASH) return NaN;
	const year = twoDigits(text, start) * 100 + twoDigits(text, start + 2);
	const month = twoDigits(text, start + 5);
	const day = twoDigits(text, start + 8);
	if (year < 1900 || year >= 2200 || month < 1 || month > 12 || day < 1) return NaN;
	const index = (year - 1900) * 12 + month - 1;
	const midnight = monthStarts[index] + (day - 1) * DAY;
	if (midnight >= monthStarts[index + 1]) return NaN;
	if (end - start === 10) return midnight;

	const length = end - start - (text.charCodeAt(end - 1) === Z ? 1 : 0);
	const gap = text.charCodeAt(start + 10);
	if ((length !== 19 && length !== 23) || (gap !== T && gap !== SPACE)) return NaN;
	if (text.charCodeAt(start + 13) !== COLON || text.charCodeAt(start + 16) !== COLON) return NaN;
	const hours = twoDigits(text, start + 11);
	const minutes = twoDigits(text, start + 14);
	const seconds = twoDigits(text, start + 17);
	if (hours > 23 || minutes > 59 || seconds > 59) return NaN;
	const time = midnight + ((hours * 60 + minutes) * 60 + seconds) * 1000;
	if (length === 19) return time;
	const tens = twoDigits(text, start + 20);
	const last = twoDigits(text, start + 21);
	if (text.charCodeAt(start + 19) !== POINT || tens > 99 || last > 99) return NaN;
	return time + tens * 10 + (last % 10);
}

/** An index into CLOCKS, for a text that `readIsoDate` took. */
export function isoClock(text: string, start: number, end: number): number {
	if (end - start === 10) return 0;
	return text.charCodeAt(end - 1) === Z ? 2 : 1;
}

/** Out of every range where the characters are not digits. */
function twoDigits(text: string, at: number): number {
	const tens = text.charCodeAt(at) - ZERO;
	const ones = text.charCodeAt(at + 1) - ZERO;
	return tens >= 0 && tens <= 9 && ones >= 0 && ones <= 9 ? tens * 10 + ones : 9999;
}
