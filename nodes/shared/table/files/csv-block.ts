import type { CellSink } from '../grid';

export const QUOTED = 1;
export const ESCAPED = 2;
export const FLAG_BITS = 2;

/**
 * Some rows of a CSV file, held as their text and the places of their cells in it. Millions of
 * small strings would cost several times the memory, and more time to collect than to parse.
 */
export class Block {
	rowCount = 0;
	/**
	 * Column by column: where each cell starts, with its flags. One more column says where the next
	 * row would start, so that every cell ends one character before its neighbour.
	 */
	readonly places: Int32Array;

	constructor(
		private readonly text: string,
		private readonly width: number,
		readonly mostRows: number,
	) {
		this.places = new Int32Array(mostRows * (width + 1));
	}

	/** A short row gets empty cells, and a long one is cut. */
	static fromRows(rows: string[][], width: number): Block {
		const lines = rows.map(
			(cells) => cells.slice(0, width).join() + ','.repeat(Math.max(0, width - cells.length)),
		);
		const block = new Block(lines.join(), width, rows.length);
		let start = 0;
		for (const cells of rows) {
			for (let position = 0; position <= width; position++) {
				block.places[position * rows.length + block.rowCount] = start << FLAG_BITS;
				if (position < width) start += (position < cells.length ? cells[position].length : 0) + 1;
			}
			block.rowCount++;
		}
		return block;
	}

	feed(position: number, sink: CellSink, from: number, to: number): void {
		const { text, places, mostRows } = this;
		for (let at = position * mostRows + from; at < position * mostRows + to; at++) {
			const place = places[at];
			const start = (place >> FLAG_BITS) + (place & QUOTED);
			const end = (places[at + mostRows] >> FLAG_BITS) - 1 - (place & QUOTED);
			if (place & ESCAPED) sink.addValue(text.slice(start, end).replaceAll('""', '"'));
			else sink.addText(text, start, end);
		}
	}

	row(row: number): string[] {
		const cells: string[] = [];
		const sink: CellSink = {
			addText: (text, start, end) => cells.push(text.slice(start, end)),
			addValue: (value) => cells.push(value as string),
		};
		for (let position = 0; position < this.width; position++) {
			this.feed(position, sink, row, row + 1);
		}
		return cells;
	}
}
