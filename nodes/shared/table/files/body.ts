import type { JsonObject } from '../../json';
import { checkShape } from '../limits';
import { nameColumns } from '../names';
import { readNumberText } from '../typing/number-text';
import { counted, quoted } from '../wording';
import type { Header } from './header';

export type SheetCell = string | number | boolean | null;

export interface Layout {
	rowCount: number;
	names: string[];
	/** For each name, the position of its cells in a row. */
	positions: number[];
	notes: string[];
	record(row: number): JsonObject;
}

const TOTAL =
	/^(?:(?:grand )?totals?|sum|summe|gesamt(?:summe|ergebnis)?|totaal|totale|total général):?$/i;
const REMARK = /^(?:#\s|```$|\(\d+ rows?(?: affected)?\)$|(?:source|notes?):\s)/i;
const MOST_FOOTER_ROWS = 10;

/** Tells the data of a CSV file or a sheet from the empty rows, headers and totals among it. */
export class Body {
	readonly width: number;
	private rowCount = 0;
	private repeatedHeaders = 0;
	private emptyRows = 0;
	private pendingEmptyRows = 0;
	/** The latest rows that follow an empty one. */
	private readonly afterGap: number[] = [];
	/** Columns with no name and, so far, no value. */
	private unused: number[];

	constructor(private readonly header: Header) {
		this.width = header.cells.length;
		checkShape(0, header.cells.findLastIndex(Boolean) + 1);
		this.unused = header.cells.flatMap((cell, position) => (cell ? [] : [position]));
	}

	/** Whether the next row of the file is a row of the table. */
	admit(cells: readonly SheetCell[]): boolean {
		if (isBlank(cells[0]) && cells.every(isBlank)) {
			this.skipEmptyRow();
			return false;
		}
		if (this.repeatsHeader(cells)) {
			this.repeatedHeaders++;
			return false;
		}
		if (this.pendingEmptyRows > 0) {
			this.emptyRows += this.pendingEmptyRows;
			this.pendingEmptyRows = 0;
			if (this.afterGap.push(this.rowCount) > MOST_FOOTER_ROWS) this.afterGap.shift();
		}
		if (this.unused.length > 0 && !this.unused.every((position) => isBlank(cells[position]))) {
			this.unused = this.unused.filter((position) => isBlank(cells[position]));
		}
		this.rowCount++;
		return true;
	}

	skipEmptyRow(): void {
		this.pendingEmptyRows++;
	}

	checkSize(): void {
		checkShape(this.rowCount, this.width - this.unused.length);
	}

	finish(rowAt: (row: number) => readonly SheetCell[]): Layout {
		const { cells } = this.header;
		const unused = new Set(this.unused);
		const positions = [...cells.keys()].filter((position) => !unused.has(position));
		const { names, notes } = nameColumns(positions.map((position) => cells[position]));
		const rowCount = this.footerStart((row) => positions.map((at) => rowAt(row)[at] ?? null));
		if (rowCount < this.rowCount) {
			const start = quoted(String(rowAt(rowCount).find((cell) => !isBlank(cell))));
			notes.push(
				`${counted(this.rowCount - rowCount, 'row')} of totals or remarks at the end, from ${start}, left out.`,
			);
		}
		if (this.repeatedHeaders > 0) {
			notes.push(`${counted(this.repeatedHeaders, 'repeat')} of the header left out.`);
		}
		if (this.emptyRows > 0) notes.push(`${counted(this.emptyRows, 'empty row')} left out.`);
		const record = (row: number): JsonObject => {
			const values = rowAt(row);
			return Object.fromEntries(names.map((name, at) => [name, values[positions[at]] ?? null]));
		};
		return { rowCount, names, positions, record, notes: [...this.header.notes, ...notes] };
	}

	private repeatsHeader(cells: readonly SheetCell[]): boolean {
		const names = this.header.cells;
		const first = cells[0];
		// One cell could match by chance. The length test spares nearly every row the rest.
		if (typeof first !== 'string' || first.length < names[0].length || this.width < 2) return false;
		if (first.length > names[0].length + 2 || !this.header.isWritten) return false;
		return names.every((name, position) => String(cells[position] ?? '').trim() === name);
	}

	private footerStart(rowAt: (row: number) => SheetCell[]): number {
		let start = this.rowCount;
		const lowest = Math.max(1, this.rowCount - MOST_FOOTER_ROWS);
		for (let row = this.rowCount - 1; row >= lowest; row--) {
			const cells = rowAt(row);
			const [label, ...rest] = cells.filter((cell) => !isBlank(cell)).map((c) => String(c).trim());
			if (TOTAL.test(label) && rest.length > 0 && rest.every((cell) => readNumberText(cell))) {
				// Where the same label stands higher up too, it is a category.
				const position = cells.findIndex((cell) => !isBlank(cell));
				const higher = Array.from({ length: Math.min(row, 200) }, (_, back) => row - 1 - back);
				return higher.some((other) => rowAt(other)[position] === cells[position]) ? start : row;
			}
			if (rest.length > 0 || cells.length < 2 || isBlank(cells[0])) break;
			const isProse = this.afterGap.includes(row) && /\p{L}.*\s/u.test(label);
			if (isProse || REMARK.test(label)) start = row;
		}
		return start;
	}
}

export function isBlank(cell: SheetCell | undefined): boolean {
	if (typeof cell !== 'string') return cell == null;
	const first = cell.charCodeAt(0);
	return first > 32 && first < 127 ? false : cell.trim() === '';
}
