/** The chance of a statistic at least as extreme, NaN where the statistic is. */
export interface Tails {
	/** Two-sided. */
	t(statistic: number, degrees: number): number;
	f(statistic: number, between: number, within: number): number;
	chiSquare(statistic: number, degrees: number): number;
}

export async function loadTails(): Promise<Tails> {
	const { default: jStat } = await import('jstat');
	// The beta function gives the tail itself, where 1 - cdf would round a small one to zero.
	const f: Tails['f'] = (statistic, between, within) =>
		statistic >= 0 && within > 0
			? jStat.ibeta(within / (within + between * statistic), within / 2, between / 2)
			: NaN;
	return {
		f,
		t: (statistic, degrees) => f(statistic * statistic, 1, degrees),
		chiSquare: (statistic, degrees) =>
			statistic >= 0 ? Math.max(0, 1 - jStat.chisquare.cdf(statistic, degrees)) : NaN,
	};
}
