import type { Cell, Clock, Column } from './table';

/** A cell as JSON. A misfit gives its own text. */
export function cellAt(column: Column, row: number): Cell {
	if (column.type === 'text') {
		const code = column.codes[row];
		return code < 0 ? null : column.labels[code];
	}
	const value = column.values[row];
	if (Number.isNaN(value)) return misfitAt(column, row) ?? null;
	if (column.type === 'number') return value;
	return column.type === 'boolean' ? value === 1 : dateText(value, column.clock);
}

/** ISO text with no more in it than the source had: 2025-03-10, 2025-03-10T09:00:00, or with Z. */
export function dateText(milliseconds: number, clock: Clock = 'zoned'): string {
	const iso = new Date(milliseconds).toISOString().replace('.000Z', 'Z');
	if (clock === 'zoned') return iso;
	return clock === 'date' ? iso.slice(0, iso.indexOf('T')) : iso.slice(0, -1);
}

/** Misfits are present, so they are not counted. */
export function missingCount(column: Column): number {
	let count = 0;
	if (column.type === 'text') {
		const { codes } = column;
		for (let row = 0; row < codes.length; row++) if (codes[row] < 0) count++;
		return count;
	}
	const { values } = column;
	for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) count++;
	return count - column.misfits.length;
}

/** The text of the misfit in this row, if there is one. Misfits are in row order. */
export function misfitAt({ misfits }: Column, row: number): string | undefined {
	let low = 0;
	let high = misfits.length - 1;
	while (low <= high) {
		const middle = (low + high) >>> 1;
		if (misfits[middle].row === row) return misfits[middle].value;
		if (misfits[middle].row < row) low = middle + 1;
		else high = middle - 1;
	}
	return undefined;
}
