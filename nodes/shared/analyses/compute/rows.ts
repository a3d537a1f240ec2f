import type { Column } from '../../table/table';

/** The indexes below `count` that pass a test, in order. */
export function indexesWhere(count: number, test: (index: number) => boolean): Uint32Array {
	const indexes = new Uint32Array(count);
	let size = 0;
	for (let index = 0; index < count; index++) if (test(index)) indexes[size++] = index;
	return indexes.subarray(0, size);
}

/** False for a missing value and for a misfit. */
export function hasValue(column: Column, row: number): boolean {
	return column.type === 'text' ? column.codes[row] >= 0 : !Number.isNaN(column.values[row]);
}

export function rowCountOf(column: Column): number {
	return column.type === 'text' ? column.codes.length : column.values.length;
}

/** A misfit is there, though it cannot be computed with, so it is not missing. */
export function missingTest(column: Column): (row: number) => boolean {
	if (column.type === 'text') return (row) => column.codes[row] < 0;
	const { values } = column;
	if (column.misfits.length === 0) return (row) => Number.isNaN(values[row]);
	const misfitRows = new Set(column.misfits.map((misfit) => misfit.row));
	return (row) => Number.isNaN(values[row]) && !misfitRows.has(row);
}

/** A copy without the gaps, which the caller may reorder. */
export function presentValues(values: Float64Array): Float64Array {
	const present = new Float64Array(values.length);
	let size = 0;
	for (let row = 0; row < values.length; row++) {
		if (!Number.isNaN(values[row])) present[size++] = values[row];
	}
	return present.subarray(0, size);
}

export function gather(values: ArrayLike<number>, rows: Uint32Array): Float64Array {
	const gathered = new Float64Array(rows.length);
	for (let index = 0; index < rows.length; index++) gathered[index] = values[rows[index]];
	return gathered;
}
