import type { CellSink } from '../grid';

export const QUOTED = 1;
export const ESCAPED = 2;
export const FLAG_BITS = 2;

/**
 * Some rows of a CSV file, held as their text and the places of their cells in it. Millions of
 * small strings would cost several times the memory, and more time to collect than to parse.
 */
export class Block {
	constructor(
		private readonly text: string,
		/** For each row: where each cell starts, with its flags, and then where the next row would. */
		private readonly places: Int32Array,
		private readonly width: number,
	) {}

	/** A short row gets empty cells, and a long one is cut. */
	static fromRows(rows: string[][], width: number): Block {
		const places = new Int32Array(rows.length * (width + 1));
		let place = 0;
		let start = 0;
		const lines = rows.map((cells) => {
			for (let position = 0; position < width; position++) {
				places[place++] = start << FLAG_BITS;
				start += (position < cells.length ? cells[position].length : 0) + 1;
			}
			places[place++] = start << FLAG_BITS;
			return cells.slice(0, width).join() + ','.repeat(Math.max(0, width - cells.length));
		});
		return new Block(lines.join(), places, width);
	}

	get rowCount(): number {
		return this.places.length / (this.width + 1);
	}

	feed(position: number, sink: CellSink, from: number, to: number): void {
		const { text, places } = this;
		const stride = this.width + 1;
		for (let at = from * stride + position; at < to * stride; at += stride) {
			const place = places[at];
			const start = (place >> FLAG_BITS) + (place & QUOTED);
			const end = (places[at + 1] >> FLAG_BITS) - 1 - (place & QUOTED);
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
		for (let position = 0; position < this.width; position++)
			this.feed(position, sink, row, row + 1);
		return cells;
	}
}
