import type { Column } from '../../table/table';
import { pause } from '../../table/pause';

/** Groups are numbered in order of first appearance. Rows with no value form a group too. */
export interface Groups {
	/** Each row's group. */
	keys: Uint32Array;
	/** Each group's first row. */
	firstRows: Uint32Array;
	size: number;
}

/** With no columns, all rows form one group. */
export async function groupRows(columns: readonly Column[], rowCount: number): Promise<Groups> {
	let groups: Groups | undefined;
	for (const column of columns) {
		const own = groupsOf(column);
		groups = groups ? crossGroups(groups, own) : own;
		await pause();
	}
	return groups ?? { keys: new Uint32Array(rowCount), firstRows: Uint32Array.of(0), size: 1 };
}

/** A misfit is grouped by its text, apart from the missing values. */
export function groupsOf(column: Column): Groups {
	if (column.type === 'text') return groupCodes(column.codes, column.labels.length);
	const groups = groupNumbers(column.values);
	if (column.misfits.length === 0) return groups;
	const codes = new Int32Array(column.values.length).fill(-1);
	const codeOf = new Map<string, number>();
	for (const { row, value } of column.misfits) {
		if (!codeOf.has(value)) codeOf.set(value, codeOf.size);
		codes[row] = codeOf.get(value) as number;
	}
	return crossGroups(groups, groupCodes(codes, codeOf.size));
}

/** The groups of rows that agree on both. */
export function crossGroups(left: Groups, right: Groups): Groups {
	const { length } = left.keys;
	const span = left.size * right.size;
	const pairs = span <= 4 * length ? new Int32Array(length) : new Float64Array(length);
	for (let row = 0; row < length; row++) pairs[row] = left.keys[row] * right.size + right.keys[row];
	return pairs instanceof Int32Array ? groupCodes(pairs, span) : groupNumbers(pairs);
}

export function groupSizes({ keys, size }: Groups): Float64Array {
	const sizes = new Float64Array(size);
	for (let row = 0; row < keys.length; row++) sizes[keys[row]]++;
	return sizes;
}

/** Codes run from -1 up to, but not including, `span`. */
function groupCodes(codes: Int32Array, span: number): Groups {
	const groupOf = new Int32Array(span + 1).fill(-1);
	const keys = new Uint32Array(codes.length);
	const firstRows = new Uint32Array(Math.min(codes.length, span + 1));
	let size = 0;
	for (let row = 0; row < codes.length; row++) {
		const slot = codes[row] + 1;
		if (groupOf[slot] < 0) {
			firstRows[size] = row;
			groupOf[slot] = size++;
		}
		keys[row] = groupOf[slot];
	}
	return { keys, firstRows: firstRows.subarray(0, size), size };
}

const number = new Float64Array(1);
const words = new Int32Array(number.buffer);

/** Equal numbers get equal hashes, whose high bits are the best mixed. */
export function hashNumber(value: number): number {
	number[0] = value || 0;
	const mixed = Math.imul(words[0], 0x85ebca6b) ^ words[1];
	return Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1);
}

// An open hash table on the numbers' bits. A Map takes five times as long on a million values.
export function groupNumbers(values: Float64Array): Groups {
	const bits = Math.ceil(Math.log2(values.length + 1)) + 1;
	const mask = 2 ** bits - 1;
	const slots = new Uint32Array(mask + 1);
	const keys = new Uint32Array(values.length);
	const firstRows = new Uint32Array(values.length);
	let size = 0;
	for (let row = 0; row < values.length; row++) {
		// Adding zero turns -0 into 0.
		const value = values[row] + 0;
		let slot = hashNumber(value) >>> (32 - bits);
		while (slots[slot] !== 0 && !Object.is(values[firstRows[slots[slot] - 1]] + 0, value)) {
			slot = (slot + 1) & mask;
		}
		if (slots[slot] === 0) {
			firstRows[size] = row;
			slots[slot] = ++size;
		}
		keys[row] = slots[slot] - 1;
	}
	return { keys, firstRows: firstRows.subarray(0, size), size };
}

/** Each group's present values, side by side in one array. */
export function splitValues(
	values: Float64Array,
	groups: Pick<Groups, 'keys' | 'size'>,
): (group: number) => Float64Array {
	const { keys, size } = groups;
	const starts = new Uint32Array(size + 1);
	for (let row = 0; row < keys.length; row++) {
		if (!Number.isNaN(values[row])) starts[keys[row] + 1]++;
	}
	for (let group = 0; group < size; group++) starts[group + 1] += starts[group];
	const next = starts.slice();
	const split = new Float64Array(starts[size]);
	for (let row = 0; row < keys.length; row++) {
		if (!Number.isNaN(values[row])) split[next[keys[row]]++] = values[row];
	}
	return (group) => split.subarray(starts[group], starts[group + 1]);
}
