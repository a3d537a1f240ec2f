import type { Figures, Labels } from './figures';

const SMALLEST = 0.001;

/** "p = 0.0312", or "p < 0.001". */
export function pValue(
	p: number,
	figures: Figures,
	labels: Omit<Labels, 'statistic'> = {},
): string {
	const written = figures.number(p, { statistic: 'p-value', ...labels });
	if (!(p < SMALLEST)) return `p = ${written}`;
	return `p < ${figures.number(SMALLEST, { statistic: 'p-value', ...labels })}`;
}
