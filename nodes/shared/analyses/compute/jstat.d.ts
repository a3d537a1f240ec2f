declare module 'jstat' {
	const jStat: {
		/** The regularized incomplete beta function. */
		ibeta(x: number, a: number, b: number): number;
		chisquare: { cdf(x: number, degrees: number): number };
	};
	export = jStat;
}
