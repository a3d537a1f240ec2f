import type { Grouping } from '../compute/grouping';
import type { Direction } from '../compute/order';
import type { Figures } from './figures';

/** A sentence lists this many groups at most, and this many that tie. */
export const MAX_GROUPS = 12;
const MAX_TIES = 5;

/** Writes one group's figure. */
export type WriteFigure = (group: number, rank?: Direction) => string;

/** "Sun", or "Sat and Sun". Each one's figure becomes a fact. */
export function nameTies(
	groups: readonly number[],
	grouping: Grouping,
	figures: Figures,
	write: WriteFigure,
	rank: Direction,
): { names: string; figure: string } {
	const shown = groups.slice(0, MAX_TIES);
	const [figure] = shown.map((group) => write(group, rank));
	return { names: figures.list(shown.map(grouping.label), groups.length), figure };
}

/** "Sun: 3.26; Sat: 2.99". */
export function listGroups(
	groups: readonly number[],
	grouping: Grouping,
	write: WriteFigure,
): string {
	return groups.map((group) => `${grouping.label(group)}: ${write(group)}`).join('; ');
}
