import { Problem } from '../../problem';
import { readDateText } from '../typing/date-text';
import { isMarker } from '../typing/markers';
import { readNumberText } from '../typing/number-text';
import { counted, quoted } from '../wording';

/** How many rows are looked at to find the header. */
export const HEAD_ROWS = 100;

export interface Header {
	cells: string[];
	/** Whether the file names its columns. If not, `cells` are made up. */
	isWritten: boolean;
	/** The zero-based row at which the data starts. */
	bodyStart: number;
	notes: string[];
}

const UNIT =
	/^(?:[[(][^\d].{0,14}[\])]|\p{Sc}|%|°[CF]?|USD|EUR|GBP|pcs|min|years|days|(?:[kcmµM]?(?:[ghlmstAV]|Wh?|Pa|Hz)[23²³]?\/?){1,2})$/u;

type Row = readonly string[];

/** Finds the column names among a sheet's first rows, below any title or comments. */
export function findHeader(head: readonly Row[], headerRow: number | undefined): Header {
	const rows = head.map((row) => row.map((cell) => cell.trim()));
	const width = usualExtent(rows);
	if (headerRow === 0) return madeUp(Math.max(0, ...rows.map(extent)), 0, []);
	if (headerRow !== undefined) {
		if (extent(rows[headerRow - 1] ?? []) > 0) return written(rows, headerRow - 1, []);
		throw new Problem(`Row ${headerRow} of the file is empty`, 'Change Reading > Header Row.');
	}

	const first = rows.findIndex((row) => extent(row) > 0);
	if (first < 0) return madeUp(0, rows.length, []);
	const found = rows.findIndex(
		(row, at) => extent(row) > 0 && !isPreamble(rows, at, width, head[at]),
	);
	const at = found < 0 ? first : found;
	const above = rows.slice(0, at).filter((row) => extent(row) > 0);
	const notes = above.slice(0, 1).map((row) => {
		const start = quoted(row.find(Boolean) ?? '');
		return `The header is row ${at + 1}; ${counted(above.length, 'row')} above it, from ${start}, left out. Reading > Header Row changes that.`;
	});
	if (!isData(rows[at], below(rows, at))) return written(rows, at, notes);
	return madeUp(Math.max(...rows.map(extent)), at, [
		`Row ${at + 1} looks like data, so the columns are named column_1 and so on. If it is the header, set Reading > Header Row to ${at + 1}.`,
	]);
}

function written(rows: Row[], at: number, notes: string[]): Header {
	const header = { cells: [...rows[at]], isWritten: true, bodyStart: at + 1, notes };
	if (!isUnitsRow(rows[at + 1] ?? [], below(rows, at + 1))) return header;
	const note = `Row ${at + 2} holds units, and was left out.`;
	return { ...header, bodyStart: at + 2, notes: [...notes, note] };
}

function isUnitsRow(row: Row, later: Row[]): boolean {
	const isAboveNumbers = (column: number): boolean =>
		later.slice(0, 5).some((other) => kindOf(other[column] ?? '') === 'number');
	const isUnit = (cell: string, column: number): boolean =>
		UNIT.test(cell) && !isMarker(cell) && kindOf(cell) === 'text' && isAboveNumbers(column);
	return row.some(isUnit) && row.every((cell) => cell === '' || cell === '-' || UNIT.test(cell));
}

function madeUp(width: number, bodyStart: number, notes: string[]): Header {
	const cells = Array.from({ length: width }, (_, index) => `column_${index + 1}`);
	return { cells, isWritten: false, bodyStart, notes };
}

/** The position after a row's last filled cell. */
function extent(row: Row): number {
	return row.findLastIndex(Boolean) + 1;
}

/** The largest extent that two rows reach, so that one stray cell does not count. */
function usualExtent(rows: Row[]): number {
	const [widest = 0, next = 0] = rows.map(extent).sort((a, b) => b - a);
	return next || widest;
}

function below(rows: Row[], at: number): Row[] {
	return rows.slice(at + 1).filter((row) => extent(row) > 0);
}

function kindOf(cell: string): 'number' | 'date' | 'text' {
	if (readNumberText(cell)) return 'number';
	return readDateText(cell) ? 'date' : 'text';
}

function holdsValues(row: Row): boolean {
	return row.some((cell) => kindOf(cell) !== 'text');
}

function isPreamble(rows: Row[], at: number, width: number, untrimmed: Row): boolean {
	const row = rows[at];
	const later = below(rows, at);
	if (later.length === 0) return false;
	const filled = row.filter(Boolean).length;
	const isNarrow = extent(row) < width;
	if (filled === 1 && isNarrow && width > 1) return true;

	const standsApart = extent(rows[at + 1]) === 0 || /^#|:$/.test(row[0]);
	const isProse = /^#|:$/.test(row[0]) || holdsValues(row) || untrimmed[1]?.startsWith(' ');
	if (!isNarrow && filled * 2 > width && !(standsApart && isProse)) return false;
	// A header that is merely short of names has data right below it; a title has a header below.
	const next = later.findIndex((other) => extent(other) >= width);
	if (next < 0) return false;
	if (holdsValues(later[next])) return isNarrow && standsApart && filled * 2 <= width;
	if (later.slice(0, next).some(holdsValues) && !isNarrow) return false;
	const isFull = later[next].filter(Boolean).length >= Math.max(filled, width - 1);
	return (
		isFull &&
		(later.slice(next + 1).some(holdsValues) ? isHeaderOf(later, next) : isNarrow && standsApart)
	);
}

/** Whether the row has a word above a column of numbers or dates. */
function isHeaderOf(rows: Row[], at: number): boolean {
	const body = rows.slice(at + 1, at + 6);
	return rows[at].some(
		(cell, column) =>
			cell !== '' && !isMarker(cell) && body.some((row) => kindOf(row[column] ?? '') !== 'text'),
	);
}

/** Whether a first row holds values like those below it, and so is no header. */
function isData(row: Row, later: Row[]): boolean {
	if (later.length === 0 || !holdsValues(row)) return false;
	const body = later.slice(0, 10);
	const fitsIn = (cell: string, column: number): boolean => {
		const others = body.map((other) => other[column] ?? '').filter((c) => c && !isMarker(c));
		if (!cell || isMarker(cell) || others.length === 0) return true;
		return others.some((other) => kindOf(other) === kindOf(cell));
	};
	if (!row.every(fitsIn)) return false;
	// Years, or a rising scale such as 1, 2, 3, name the columns of a cross-table.
	const values = row.filter((cell) => kindOf(cell) !== 'text');
	if (values.every((cell) => /^(?:19|20)\d\d$/.test(cell))) return false;
	const step = +values[1] - +values[0];
	const isScale = values.every(
		(cell, at) => /^\d+$/.test(cell) && +cell === +values[0] + at * step,
	);
	return !(values.length > 2 && step > 0 && isScale);
}
