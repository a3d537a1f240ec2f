import { pause } from '../../table/pause';
import type { Groups } from './groups';

export type Reducer = 'valid' | 'sum' | 'mean' | 'stdev' | 'variance' | 'min' | 'max';

/** One figure for each group and reducer, NaN where it does not exist. */
export async function rollUp<const Names extends readonly Reducer[]>(
	values: Float64Array,
	groups: Groups | undefined,
	reducers: Names,
): Promise<Record<Names[number], Float64Array>> {
	const { op, table } = await import('arquero');
	await pause();
	// Arquero compiles its expressions, so it sees this fixed name and never a user's.
	let rows = table({ value: values });
	if (groups) {
		// Arquero's own groupby makes a text key for each row, which takes ten times as long.
		const { keys, size } = groups;
		rows = rows.create({ groups: { keys, size, names: [], get: [], rows: [] } });
	}
	const result = rows.rollup(Object.fromEntries(reducers.map((name) => [name, op[name]('value')])));
	await pause();
	const figures = reducers.map((name) => {
		const column = result.column(name) as unknown as ArrayLike<number | undefined>;
		const numbers = new Float64Array(groups?.size ?? 1);
		for (let group = 0; group < numbers.length; group++) numbers[group] = column[group] ?? NaN;
		return [name, numbers];
	});
	return Object.fromEntries(figures) as Record<Names[number], Float64Array>;
}
