import { pause } from '../../table/pause';
import type { Table } from '../../table/table';
import { crossGroups, groupNumbers, type Groups, groupSizes, groupsOf } from './groups';
import { gather, indexesWhere } from './rows';

/** Google Sheets adds this to every row, so with it no two rows would ever be alike. */
export const ROW_NUMBER = 'row_number';

/** The rows that have a twin, and for each of them its set of equal rows. */
export interface Repeats {
	rows: Uint32Array;
	/** Indexed by position in `rows`. */
	sets: Groups;
}

/** The columns that make a row what it is. */
export function comparedColumns({ columnNames }: Table): string[] {
	return columnNames.filter((name) => name !== ROW_NUMBER || columnNames.length === 1);
}

/** Missing values are equal to each other. A row that is already unique is not looked at again. */
export async function findRepeats(table: Table, names: readonly string[]): Promise<Repeats> {
	let rows = indexesWhere(table.rowCount, () => true);
	let sets: Groups | undefined;
	for (const name of names) {
		if (rows.length === 0) break;
		const own = groupsOf(
			await (rows.length < table.rowCount ? table.select(rows) : table).column(name),
		);
		await pause();
		const { keys } = (sets = sets ? crossGroups(sets, own) : own);
		const sizes = groupSizes(sets);
		const kept = indexesWhere(rows.length, (index) => sizes[keys[index]] > 1);
		if (kept.length < rows.length) {
			const from = rows;
			rows = kept.map((index) => from[index]);
			sets = groupNumbers(gather(keys, kept));
		}
		await pause();
	}
	return sets
		? { rows, sets }
		: { rows: new Uint32Array(), sets: groupNumbers(new Float64Array()) };
}
