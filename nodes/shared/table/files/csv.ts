import { Problem } from '../../problem';
import type { Grid } from '../grid';
import { checkShape, LIMITS, MB } from '../limits';
import { pause } from '../pause';
import type { Reading } from '../reading';
import { counted, figure, quoted } from '../wording';
import { Body, isBlank } from './body';
import { Block } from './csv-block';
import { findDialect } from './csv-dialect';
import { readRecord } from './csv-record';
import { countLines, readRegularRows } from './csv-regular';
import { digestFile, type TableFile } from './file';
import { findHeader } from './header';
import type { FileText } from './text';

const USUAL_MARKS: Record<string, Grid['usualMark']> = { ',': '.', ';': 'either' };

export async function csvGrid(file: TableFile, text: FileText, reading: Reading): Promise<Grid> {
	const { delimiter, head } = findDialect(text.start, reading);
	const header = findHeader(head, reading.headerRow);
	const reader = new CsvReader(delimiter, new Body(header), header.bodyStart);
	for await (const chunk of text.chunks()) reader.read(chunk, false);
	reader.read('', true);

	const { blocks, firstRows, body, shortRows } = reader;
	const { positions, notes, ...layout } = body.finish((row) => {
		const index = firstRows.findLastIndex((first) => first <= row);
		return blocks[index].row(row - firstRows[index]);
	});
	if (shortRows.some((row) => row < layout.rowCount)) {
		const count = shortRows.filter((row) => row < layout.rowCount).length;
		notes.push(
			`${counted(count, 'row')} ended early. The cells that they lack are missing values.`,
		);
	}
	return {
		...layout,
		notes: [...text.notes, ...notes],
		usualMark: USUAL_MARKS[delimiter[0]],
		async feed(column, sink, rowCount) {
			for (let index = 0; index < blocks.length && firstRows[index] < rowCount; index++) {
				const block = blocks[index];
				block.feed(
					positions[column],
					sink,
					0,
					Math.min(block.rowCount, rowCount - firstRows[index]),
				);
				await pause();
			}
		},
		digest: (hash) => digestFile(hash, file, [text.encoding, delimiter, header.bodyStart]),
	};
}

class CsvReader {
	readonly blocks: Block[] = [];
	readonly firstRows: number[] = [];
	readonly shortRows: number[] = [];
	private rowCount = 0;
	/** A record whose quoted cell goes on in the next chunk. */
	private unfinished = '';
	private linesRead = 0;

	constructor(
		private readonly delimiter: string,
		readonly body: Body,
		private recordsToSkip: number,
	) {}

	read(chunk: string, isLast: boolean): void {
		const text = this.unfinished + chunk;
		if (text.length > LIMITS.csvRowMegabytes * MB) {
			throw new Problem(
				`${this.lineAt(text, 0)} starts a row of more than ${LIMITS.csvRowMegabytes} MB, which is the limit`,
				'Look there for a quote that is never closed.',
			);
		}
		let at = 0;
		for (; this.recordsToSkip > 0 && at < text.length; this.recordsToSkip--) {
			const record = readRecord(text, at, this.delimiter, isLast);
			if (!record) break;
			at = record.end;
		}
		if (this.recordsToSkip === 0) {
			if (this.delimiter.length === 1 && this.body.width > 1) {
				const { block, end } = readRegularRows(text.slice(at), this.delimiter, this.body);
				this.add(block);
				at += end;
			}
			at = this.readIrregularRows(text, at, isLast);
		}
		this.body.checkSize();
		this.unfinished = text.slice(at);
		this.linesRead += countLines(text.slice(0, at));
	}

	private readIrregularRows(text: string, from: number, isLast: boolean): number {
		const { width } = this.body;
		const rows: string[][] = [];
		let at = from;
		while (at < text.length) {
			const record = readRecord(text, at, this.delimiter, isLast);
			if (!record) break;
			const { cells } = record;
			if (record.hasStrayQuote && (cells.length !== width || cells.some(isUnclosed))) {
				throw new Problem(
					`${this.lineAt(text, at)} has a quote that is not closed: ${quoted(cells.join(this.delimiter))}`,
					'Close it, or write a quote inside a quoted cell twice. If the file was cut short, fetch it again.',
				);
			}
			if (!cells.slice(width).every(isBlank)) {
				throw new Problem(
					`${this.lineAt(text, at)} has ${cells.length} cells, but the header has ${width}: ${quoted(cells.join(this.delimiter))}`,
					'Put quotes around a cell that holds the delimiter, or set Reading > Delimiter or Header Row.',
				);
			}
			if (this.body.admit(cells)) {
				if (cells.length < width) this.shortRows.push(this.rowCount + rows.length);
				checkShape((this.rowCount + rows.push(cells)) * width, 1);
			}
			at = record.end;
		}
		this.add(Block.fromRows(rows, width));
		return at;
	}

	private add(block: Block): void {
		if (block.rowCount === 0) return;
		this.blocks.push(block);
		this.firstRows.push(this.rowCount);
		this.rowCount += block.rowCount;
	}

	private lineAt(text: string, at: number): string {
		return `Line ${figure(this.linesRead + countLines(text.slice(0, at)) + 1)} of the file`;
	}
}

function isUnclosed(cell: string): boolean {
	return cell.lastIndexOf('"') === 0;
}
