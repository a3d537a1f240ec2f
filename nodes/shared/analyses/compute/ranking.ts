import { byValue, type Direction, firstInOrder, isTie } from './order';
import { indexesWhere } from './rows';

export interface Ranking {
	/** In order. Without a limit: the first, and all that tie with it. */
	top: number[];
	/** How many more tie with the last of `top`. */
	tiesLeft: number;
}

/** The highest or lowest of the candidates, which must all have a value. */
export async function rank(
	values: Float64Array,
	candidates: Uint32Array,
	direction: Direction,
	limit?: number,
): Promise<Ranking> {
	const top = await firstInOrder(candidates, byValue(values, direction), limit ?? 1);
	if (top.length === 0) return { top, tiesLeft: 0 };
	const last = values[top[top.length - 1]];
	const ties = indexesWhere(candidates.length, (index) => isTie(last, values[candidates[index]]));
	if (limit === undefined)
		return { top: Array.from(ties, (index) => candidates[index]), tiesLeft: 0 };
	return { top, tiesLeft: ties.length - top.filter((index) => isTie(last, values[index])).length };
}
