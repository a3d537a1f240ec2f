import { pause } from '../../table/pause';
import { type Groups, splitValues } from './groups';

export type Reducer = 'valid' | 'sum' | 'mean' | 'stdev' | 'variance' | 'min' | 'max';

// Arquero cannot be paused, and a million groups at once would hold the event loop for a second.
const BATCH = 32_768;

/** One figure for each group and reducer, NaN where it does not exist. */
export async function rollUp<const Names extends readonly Reducer[]>(
	values: Float64Array,
	groups: Groups | undefined,
	reducers: Names,
): Promise<Record<Names[number], Float64Array>> {
	const { op, table } = await import('arquero');
	const figures = reducers.map((name) => [name, new Float64Array(groups?.size ?? 1)] as const);
	// Arquero compiles its expressions, so it sees this fixed name and never a user's.
	const wanted = Object.fromEntries(reducers.map((name) => [name, op[name]('value')]));
	for (const { first, value, keys, size } of batchesOf(values, groups)) {
		await pause();
		const rows = table({ value });
		// Arquero's own groupby would make a text key for each row, so it is handed the groups.
		const grouped = keys
			? rows.create({ groups: { keys, size, names: [], get: [], rows: [] } })
			: rows;
		const result = grouped.rollup(wanted);
		for (const [name, numbers] of figures) {
			const column = result.column(name);
			for (let group = 0; group < size; group++) numbers[first + group] = column?.at(group) ?? NaN;
		}
	}
	await pause();
	return Object.fromEntries(figures) as Record<Names[number], Float64Array>;
}

/** The rows of `size` groups, starting at group `first`, which `keys` count from. */
interface Batch {
	first: number;
	size: number;
	value: Float64Array;
	keys?: Uint32Array;
}

function* batchesOf(values: Float64Array, groups: Groups | undefined): Generator<Batch> {
	if (!groups || groups.size <= BATCH) {
		yield { first: 0, size: groups?.size ?? 1, value: values, keys: groups?.keys };
		return;
	}
	const { keys, size } = groups;
	const batches = { keys: keys.map((key) => key / BATCH), size: Math.ceil(size / BATCH) };
	const valuesOf = splitValues(values, batches);
	const keysOf = splitValues(
		values.map((value, row) => (Number.isNaN(value) ? NaN : keys[row] % BATCH)),
		batches,
	);
	for (let batch = 0; batch < batches.size; batch++) {
		const first = batch * BATCH;
		yield {
			first,
			size: Math.min(BATCH, size - first),
			value: valuesOf(batch),
			keys: new Uint32Array(keysOf(batch)),
		};
	}
}
