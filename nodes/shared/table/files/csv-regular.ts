import { initParser } from 'udsv';
import type { Body } from './body';
import { Block, ESCAPED, FLAG_BITS, QUOTED } from './csv-block';

const LINE_FEED = 10;
const QUOTE = 34;

/**
 * Reads rows with uDSV for as long as each has exactly the header's number of cells. uDSV is fast
 * because it assumes so, and misreads any other row without a sign. So each row that it gives is
 * laid over the text, which both checks it and yields the places of its cells.
 */
export function readRegularRows(
	text: string,
	delimiter: string,
	body: Body,
): { block: Block; end: number } {
	const { width } = body;
	const separator = delimiter.charCodeAt(0);
	const mostRows = Math.min(countLines(text), Math.ceil(text.length / width));
	const block = new Block(text, width, mostRows);
	const { places } = block;
	let end = 0;

	const onRow = (cells: string[]): boolean => {
		for (; text.charCodeAt(end) === LINE_FEED; end++) body.skipEmptyRow();
		if (block.rowCount === mostRows || cells.length !== width) return false;
		let at = end;
		let lineEnd = text.indexOf('\n', at);
		for (let position = 0; position < width; position++) {
			const cell = cells[position];
			const isLast = position === width - 1;
			let place = at << FLAG_BITS;
			if (text.charCodeAt(at) === QUOTE) {
				const escapes = cell.includes('"') ? cell.split('"').length - 1 : 0;
				place |= escapes > 0 ? QUOTED | ESCAPED : QUOTED;
				at += cell.length + escapes + 2;
				if (text.charCodeAt(at - 1) !== QUOTE) return false;
				if (at > lineEnd) lineEnd = text.indexOf('\n', at);
			} else {
				at += cell.length;
				if (at > lineEnd || (isLast && cell.includes(delimiter))) return false;
			}
			if (text.charCodeAt(at++) !== (isLast ? LINE_FEED : separator)) return false;
			places[position * mostRows + block.rowCount] = place;
		}
		places[width * mostRows + block.rowCount] = at << FLAG_BITS;
		if (body.admit(cells)) block.rowCount++;
		end = at;
		return true;
	};

	const column = { name: '', type: 's', repl: { empty: '', null: '', NaN: '' } } as const;
	const quote = text.includes('"') ? '"' : '';
	const cols = Array.from({ length: width }, () => column);
	const schema = { col: delimiter, row: '\n', encl: quote, esc: quote, trim: false, skip: 0, cols };
	initParser(schema).stringArrs<string[]>(text, onRow);
	return { block, end };
}

export function countLines(text: string): number {
	let count = 0;
	for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
	return count;
}
