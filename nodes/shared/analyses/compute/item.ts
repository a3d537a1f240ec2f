import type { Json, JsonObject } from '../../json';

/** An output item. A figure's name gains a suffix where a column has taken it. */
export function itemOf(
	cells: ReadonlyArray<readonly [string, Json]>,
	figures: Readonly<Record<string, Json>> = {},
): JsonObject {
	const entries = [...cells];
	for (const [name, figure] of Object.entries(figures)) {
		let free = name;
		for (let copy = 2; entries.some(([taken]) => taken === free); copy++) free = `${name}_${copy}`;
		entries.push([free, typeof figure === 'number' && !Number.isFinite(figure) ? null : figure]);
	}
	// Unlike assignment, this keeps a column called __proto__.
	return Object.fromEntries(entries);
}
