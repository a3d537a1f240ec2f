import { Problem } from '../../problem';
import { dateText } from '../cell';
import type { Grid } from '../grid';
import { inSteps } from '../pause';
import type { Reading } from '../reading';
import { quoted, quotedList } from '../wording';
import { Body, type SheetCell } from './body';
import { digestFile, type TableFile } from './file';
import { findHeader, HEAD_ROWS } from './header';
import { readWorkbook, type WorkbookCell } from './workbook';

const DAY = 86_400_000;
const DAY_ZERO = Date.UTC(1899, 11, 30);
/** Excel stores a time or a duration as a date just after its day zero. */
const FIRST_REAL_DATE = Date.UTC(1900, 2, 1);

export async function excelGrid(file: TableFile, reading: Reading): Promise<Grid> {
	const sheet = await chosenSheet(file, reading.sheet);
	const firstFilled = Math.max(
		0,
		sheet.findIndex((cells) => cells.some((cell) => cell !== null)),
	);
	const head = sheet
		.slice(0, HEAD_ROWS + (reading.headerRow ?? Math.min(firstFilled, 1000)))
		.map((cells) => cells.map((cell) => String(plain(cell) ?? '')));
	const header = findHeader(head, reading.headerRow);
	// Without a header, the first rows may not show how wide the sheet gets.
	while (header.cells.length < (sheet[0]?.length ?? 0)) header.cells.push('');
	const body = new Body(header);
	const rows: SheetCell[][] = [];
	const admit = (from: number, to: number): void => {
		for (let row = Math.max(from, header.bodyStart); row < to; row++) {
			const cells = sheet[row].map(plain);
			sheet[row] = [];
			if (body.admit(cells)) rows.push(cells);
		}
	};
	await inSteps(sheet.length, admit, 256);

	const { positions, ...layout } = body.finish((row) => rows[row]);
	return {
		...layout,
		feed: (column, sink, rowCount) =>
			inSteps(rowCount, (from, to) => {
				for (let row = from; row < to; row++) sink.addValue(rows[row][positions[column]]);
			}),
		digest: (hash) => digestFile(hash, file, [reading.sheet, header.bodyStart]),
	};
}

async function chosenSheet(file: TableFile, wanted?: string): Promise<WorkbookCell[][]> {
	const { sheets, rows } = await readWorkbook(file, wanted);
	if (rows) return rows;
	if (wanted !== undefined) {
		throw new Problem(
			`The workbook has no sheet ${quoted(wanted)}`,
			`Set Reading > Sheet to one of ${quotedList(sheets)}.`,
		);
	}
	if (sheets.length === 0) return [];
	throw new Problem(
		`The workbook has several sheets: ${quotedList(sheets)}`,
		'Name one in Reading > Sheet.',
	);
}

/** A cell as the sheet shows it. Its dates have no time zone. */
function plain(cell: WorkbookCell): SheetCell {
	if (typeof cell !== 'object' || cell === null) return cell;
	// A fraction of a day is seldom exact: 09:00 arrives as 08:59:59.999.
	const time = Math.round(cell.getTime() / 10) * 10;
	if (Number.isNaN(time)) return '#NUM!';
	if (time >= FIRST_REAL_DATE || time < DAY_ZERO) {
		return dateText(time, time % DAY === 0 ? 'date' : 'local');
	}
	const hours = String(Math.floor((time - DAY_ZERO) / 3_600_000)).padStart(2, '0');
	return hours + new Date(time).toISOString().slice(13, 19);
}
