import type { Column } from '../../table/table';
import { hashNumber } from './groups';

/** How many different values a column has. Misfits count, by their text; missing values do not. */
export function distinctCount(column: Column): number {
	if (column.type === 'text') return distinctCodes(column.codes, column.labels.length);
	return distinctNumbers(column.values) + new Set(column.misfits.map(({ value }) => value)).size;
}

function distinctCodes(codes: Int32Array, span: number): number {
	const seen = new Uint8Array(span + 1);
	for (let row = 0; row < codes.length; row++) seen[codes[row] + 1] = 1;
	let count = 0;
	for (let code = 1; code <= span; code++) count += seen[code];
	return count;
}

// Unlike grouping, this needs no key for each row, so its table can stay small enough to be cached.
function distinctNumbers(values: Float64Array): number {
	let slots = new Float64Array(64).fill(NaN);
	let count = 0;
	for (let row = 0; row < values.length; row++) {
		if (!addNumber(slots, values[row]) || ++count * 2 < slots.length) continue;
		const old = slots;
		slots = new Float64Array(old.length * 4).fill(NaN);
		for (let slot = 0; slot < old.length; slot++) addNumber(slots, old[slot]);
	}
	return count;
}

/** Whether the number was new. NaN marks a free slot, and is never added. */
function addNumber(slots: Float64Array, value: number): boolean {
	if (Number.isNaN(value)) return false;
	const mask = slots.length - 1;
	let slot = hashNumber(value) >>> Math.clz32(mask);
	for (; !Number.isNaN(slots[slot]); slot = (slot + 1) & mask) {
		if (slots[slot] === value) return false;
	}
	slots[slot] = value;
	return true;
}
