import { comparedColumns, findRepeats } from '../../analyses/compute/repeats';
import type { Table } from '../../table/table';

// The profile and the check on duplicates both ask, and on a large table it is the slowest step.
const wholeRows = new WeakMap<Table, Promise<Uint32Array>>();

/** The rows that repeat an earlier one, in the key's columns or else in all. */
export async function repeatsIn(table: Table, key?: readonly string[]): Promise<Uint32Array> {
	if (key) return await laterTwins(table, key);
	const known = wholeRows.get(table) ?? laterTwins(table, comparedColumns(table));
	wholeRows.set(table, known);
	return await known;
}

async function laterTwins(table: Table, names: readonly string[]): Promise<Uint32Array> {
	const { rows, sets } = await findRepeats(table, names);
	return rows.filter((_, index) => sets.firstRows[sets.keys[index]] !== index);
}
