export interface Observation {
	/** The run's number, counting runs that were set aside. */
	sequence: number;
	value: number;
	/** The variance that `value` has just from being measured on few rows. */
	noise: number;
}

export interface Forecast {
	center: number;
	/** One standard deviation of the next value, widened while the history is short. */
	deviation: number;
}

/** Ordinary values lie within this many deviations: over 3, as one run makes dozens of comparisons. */
export const ORDINARY = 3.6;

/** The assumed spread weighs as much as this many runs, so it fades as history grows. */
const ASSUMED_RUNS = 2;
const RUNS_TO_SEE_A_TREND = 4;

/**
 * Where the next run's value should fall: near the mean of earlier runs, or on their trend where
 * that fits much better, as for a table that only grows. `assumedSpread` stands in for the
 * run-to-run variation that a short history cannot show.
 */
export function forecast(
	earlier: readonly Observation[],
	next: Omit<Observation, 'value'>,
	assumedSpread: number,
): Forecast {
	const noise = mean(earlier.map((point) => point.noise));
	const level = fitLevel(earlier);
	const trend = earlier.length >= RUNS_TO_SEE_A_TREND ? fitTrend(earlier, next.sequence) : level;
	const fit = trend.squares < level.squares / 2 ? trend : level;

	const assumed = ASSUMED_RUNS * (assumedSpread ** 2 + noise);
	const perRun = (assumed + fit.squares) / (ASSUMED_RUNS + earlier.length - 1);
	const variance = Math.max(perRun - noise, 0) + next.noise + perRun * fit.uncertainty;
	return { center: fit.center, deviation: (1 + 0.5 / earlier.length) * Math.sqrt(variance) };
}

interface Fit {
	center: number;
	squares: number;
	/** The center's own variance, in units of one run's. */
	uncertainty: number;
}

function fitLevel(points: readonly Observation[]): Fit {
	const center = mean(points.map((point) => point.value));
	const squares = points.reduce((sum, point) => sum + (point.value - center) ** 2, 0);
	return { center, squares, uncertainty: 1 / points.length };
}

function fitTrend(points: readonly Observation[], sequence: number): Fit {
	const [first, last] = [points[0], points[points.length - 1]];
	const span = last.sequence - first.sequence;
	const slope = (last.value - first.value) / span;
	const squares = points.slice(1).reduce((sum, point, i) => {
		const steps = point.sequence - points[i].sequence;
		return sum + (point.value - points[i].value - slope * steps) ** 2 / steps;
	}, 0);
	const ahead = sequence - last.sequence;
	// It does not widen with `ahead`, or a fault that lasted would end up looking ordinary.
	return { center: last.value + slope * ahead, squares, uncertainty: 1 };
}

export function mean(values: readonly number[]): number {
	return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export interface Share {
	sequence: number;
	count: number;
	of: number;
}

/** The share that earlier runs lead one to expect, and the highest that is still ordinary. */
export function forecastShare(
	earlier: readonly Share[],
	next: Omit<Share, 'count'>,
): { usual: number; highest: number } {
	// On the arcsine scale, sampling noise is the same for rare and for common values.
	const noise = (of: number): number => 1 / (4 * of);
	const { center, deviation } = forecast(
		earlier.map(({ sequence, count, of }) => ({
			sequence,
			value: Math.asin(Math.sqrt(count / of)),
			noise: noise(of),
		})),
		{ sequence: next.sequence, noise: noise(next.of) },
		0.02,
	);
	const toShare = (angle: number): number =>
		Math.sin(Math.min(Math.max(angle, 0), Math.PI / 2)) ** 2;
	return {
		usual: mean(earlier.map(({ count, of }) => count / of)),
		highest: toShare(center + ORDINARY * deviation),
	};
}

/**
 * Whether `count` rows of a kind that no earlier row was could be chance: if rows fell into runs
 * at random, all of them would have to fall into this one.
 */
export function couldBeChance(count: number, rows: number, earlierRows: number): boolean {
	return (rows / (rows + earlierRows)) ** count > 1e-4;
}
