import type { CellSink, Grid } from '../grid';
import { Dictionary } from './dictionary';
import { isoClock, readIsoDate } from './iso-date';

export const BLANK = -1;
/** A plain number or, where they are looked for, an ISO date. */
export const PLAIN = -2;

/** Up to here, digits divided by a power of ten give the same double as Number() does. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const [MINUS, POINT, COMMA, ZERO] = [...'-.,0'].map((character) => character.charCodeAt(0));

/**
 * One column, sorted in a single pass into blanks, plain numbers and distinct texts. Every slower
 * rule then runs once for each distinct text, not once for each row.
 */
export class Cells implements CellSink {
	/** BLANK, PLAIN, or an index into `texts`. */
	readonly codes: Int32Array;
	/** Filled where the code is PLAIN. */
	readonly numbers: Float64Array;
	numberCount = 0;
	/** How many ISO dates there are of each of the CLOCKS. */
	readonly dateCounts = [0, 0, 0];
	/** Plain numbers whose point can only be a decimal mark, such as 1.5. */
	surePoints = 0;
	/** Plain numbers whose point could separate thousands, such as 1.500. */
	doubtfulPoints = 0;
	/** Plain numbers with a comma that can only be a decimal mark. Doubtful ones become texts. */
	sureCommas = 0;
	paddedCount = 0;
	private readonly dictionary = new Dictionary();
	private readonly readsNumbers: boolean;
	private readonly readsDates: boolean;
	private row = 0;
	private tally?: Int32Array;

	constructor(
		rowCount: number,
		private readonly keep: Keep,
	) {
		this.readsDates = keep === 'none';
		this.readsNumbers = keep === 'none' || keep === 'dates';
		this.codes = new Int32Array(rowCount);
		this.numbers = new Float64Array(keep === 'all' ? 0 : rowCount);
	}

	get texts(): readonly string[] {
		return this.dictionary.texts;
	}

	/** How many rows hold each text, once all are in. */
	get counts(): Int32Array {
		if (this.tally) return this.tally;
		const { codes } = this;
		const tally = new Int32Array(this.texts.length);
		for (let row = 0; row < codes.length && tally.length > 0; row++) {
			if (codes[row] >= 0) tally[codes[row]]++;
		}
		return (this.tally = tally);
	}

	get dateCount(): number {
		return this.dateCounts[0] + this.dateCounts[1] + this.dateCounts[2];
	}

	addValue(value: unknown): void {
		if (typeof value === 'string') this.addText(value, 0, value.length);
		else if (value == null || Number.isNaN(value)) this.codes[this.row++] = BLANK;
		else if (typeof value === 'number' && this.keep !== 'all' && Number.isFinite(value)) {
			this.addNumber(value);
		} else if (typeof value === 'boolean') this.addValue(value ? 'true' : 'false');
		else this.addValue(textOf(value));
	}

	addText(text: string, from: number, to: number): void {
		let start = from;
		let end = to;
		while (start < end && isSpace(text.charCodeAt(start))) start++;
		while (start < end && isSpace(text.charCodeAt(end - 1))) end--;
		if (start === end) {
			this.codes[this.row++] = BLANK;
			return;
		}
		if (end - start !== to - from) this.paddedCount++;
		if (this.readsNumbers && text.charCodeAt(start) <= ZERO + 9) {
			if (this.readsDates && end - start >= 10 && this.addIsoDate(text, start, end)) return;
			if (this.addPlainNumber(text, start, end)) return;
		}
		this.codes[this.row++] = this.dictionary.codeOf(text, start, end);
	}

	private addNumber(value: number): void {
		this.numbers[this.row] = value;
		this.codes[this.row++] = PLAIN;
		this.numberCount++;
	}

	private addIsoDate(text: string, start: number, end: number): boolean {
		const date = readIsoDate(text, start, end);
		if (Number.isNaN(date)) return false;
		this.dateCounts[isoClock(text, start, end)]++;
		this.numbers[this.row] = date;
		this.codes[this.row++] = PLAIN;
		return true;
	}

	/** Takes digits with an optional minus and mark, and nothing that could be an identifier. */
	private addPlainNumber(text: string, start: number, end: number): boolean {
		const first = text.charCodeAt(start) === MINUS ? start + 1 : start;
		let digits = 0;
		let point = end;
		for (let at = first; at < end; at++) {
			const character = text.charCodeAt(at);
			if (character >= ZERO && character <= ZERO + 9) digits = digits * 10 + (character - ZERO);
			else if ((character === POINT || character === COMMA) && point === end) point = at;
			else return false;
		}
		const whole = point - first;
		const decimals = point === end ? 0 : end - point - 1;
		const leadingZero = text.charCodeAt(first) === ZERO;
		if (whole === 0 || whole > EXACT_DIGITS || (leadingZero && whole > 1)) return false;
		if (point < end) {
			if (decimals === 0) return false;
			const isDoubtful = decimals === 3 && whole <= 3 && !leadingZero;
			if (text.charCodeAt(point) === COMMA) {
				if (isDoubtful || whole + decimals > EXACT_DIGITS) return false;
				this.sureCommas++;
			} else if (isDoubtful) this.doubtfulPoints++;
			else this.surePoints++;
		}
		const size =
			whole + decimals > EXACT_DIGITS
				? Number(text.slice(first, end))
				: digits / POWERS_OF_TEN[decimals];
		this.addNumber(first > start ? 0 - size : size);
		return true;
	}
}

/** Which values stay texts: none, dates, all that were written as text, or all. */
export type Keep = 'none' | 'dates' | 'written' | 'all';

export async function gatherCells(
	grid: Pick<Grid, 'feed' | 'rowCount'>,
	column: number,
	keep: Keep,
	rowCount = grid.rowCount,
): Promise<Cells> {
	const cells = new Cells(rowCount, keep);
	await grid.feed(column, cells, rowCount);
	return cells;
}

function isSpace(character: number): boolean {
	if (character < 0xa0) return character <= 13 || character === 32;
	return (
		character === 0xa0 ||
		character === 0xfeff ||
		character === 0x3000 ||
		character === 0x202f ||
		(character >= 0x2000 && character <= 0x200b)
	);
}

function textOf(value: unknown): string {
	if (typeof value !== 'object') return String(value);
	const json = JSON.stringify(value) ?? 'null';
	if (json === 'null') return '';
	return json.startsWith('"') ? (JSON.parse(json) as string) : json;
}
