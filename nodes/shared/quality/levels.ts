import { CATALOG } from './catalog';
import type { Amount, Check, Levels } from './check';

export type Verdict = 'pass' | 'warn' | 'fail';

export type FullLevels = Levels & Required<Pick<Levels, 'tolerance' | 'level'>>;

/** A check fails at the first fault, unless it or its kind says otherwise. */
export function levelsOf({ type, tolerance = 0, level, failAbove }: Check): FullLevels {
	if (failAbove !== undefined) return { tolerance, level: level ?? 'warn', failAbove };
	if (level) return { tolerance, level };
	return { tolerance, level: 'fail', ...(CATALOG[type].change && CATALOG[type].automatic) };
}

export function judge(amount: number, denominator: number, levels: FullLevels): Verdict {
	const exceeds = (limit: Amount): boolean =>
		typeof limit === 'number'
			? amount > limit
			: // The margin keeps 7 of 100 from exceeding 7% through rounding.
				100 * amount > parseFloat(limit) * denominator * (1 + 1e-12);
	if (!exceeds(levels.tolerance)) return 'pass';
	const { level, failAbove } = levels;
	return level === 'fail' || (failAbove !== undefined && exceeds(failAbove)) ? 'fail' : 'warn';
}
