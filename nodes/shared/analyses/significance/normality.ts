import { Problem } from '../../problem';
import { rollUp } from '../compute/rollup';
import { presentValues } from '../compute/rows';
import { shapeOf } from '../compute/shape';
import { leftOut } from '../wording/left-out';
import { sentences } from '../wording/lists';
import { numbersOf } from './means';
import type { Outcome, Question } from './outcome';

const FEWEST = 8;

/** D'Agostino and Pearson's K², which unlike Shapiro and Wilk's test holds for any large sample. */
export async function normality(question: Question): Promise<Outcome> {
	const { tails, figures } = question;
	const column = await numbersOf(question, 'a normality test');
	const values = presentValues(column.values);
	const n = values.length;
	if (n < FEWEST)
		throw new Problem(
			`A normality test needs at least ${FEWEST} values, and ${column.name} has ${n}`,
		);
	const { mean } = await rollUp(values, undefined, ['mean']);
	const { skewness, kurtosis } = shapeOf(values, mean[0]);
	const statistic = skewnessScore(skewness, n) ** 2 + kurtosisScore(kurtosis, n) ** 2;
	const write = (value: number, name: string): string =>
		figures.number(value, { statistic: name, columns: [column.name] });
	return {
		title: "D'Agostino-Pearson test",
		symbol: 'K²',
		statistic,
		degrees: [2],
		p: tails.chiSquare(statistic, 2),
		n,
		ifSignificant: `${column.name} is not normally distributed`,
		ifNot: `${column.name} is consistent with a normal distribution`,
		detail: sentences(
			`Its skewness is ${write(skewness, 'skewness')} and its excess kurtosis ${write(kurtosis, 'kurtosis')}.`,
			leftOut(figures, [column]),
		),
		extra: { skewness, kurtosis },
	};
}

// D'Agostino (1970). Both scores are defined on the moments without the correction for bias.
function skewnessScore(corrected: number, n: number): number {
	const skewness = (corrected * (n - 2)) / Math.sqrt(n * (n - 1));
	const standardized = skewness * Math.sqrt(((n + 1) * (n + 3)) / (6 * (n - 2)));
	const beta =
		(3 * (n * n + 27 * n - 70) * (n + 1) * (n + 3)) / ((n - 2) * (n + 5) * (n + 7) * (n + 9));
	const w2 = Math.sqrt(2 * (beta - 1)) - 1;
	return Math.asinh(standardized / Math.sqrt(2 / (w2 - 1))) / Math.sqrt(Math.log(w2) / 2);
}

// Anscombe and Glynn (1983).
function kurtosisScore(corrected: number, n: number): number {
	const fromExpected = (corrected * (n - 2) * (n - 3)) / ((n - 1) * (n + 1));
	const variance = (24 * n * (n - 2) * (n - 3)) / ((n + 1) ** 2 * (n + 3) * (n + 5));
	const skew =
		((6 * (n * n - 5 * n + 2)) / ((n + 7) * (n + 9))) *
		Math.sqrt((6 * (n + 3) * (n + 5)) / (n * (n - 2) * (n - 3)));
	const a = 6 + (8 / skew) * (2 / skew + Math.sqrt(1 + 4 / skew ** 2));
	const ratio = (1 - 2 / a) / (1 + (fromExpected / Math.sqrt(variance)) * Math.sqrt(2 / (a - 4)));
	return (1 - 2 / (9 * a) - Math.cbrt(ratio)) / Math.sqrt(2 / (9 * a));
}
