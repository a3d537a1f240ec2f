import type { Column } from '../../table/table';
import { DAY } from '../compute/periods';
import type { Statistic } from '../compute/statistics';
import type { Clause } from '../filter/clause';
import { type Figures, formatDate, type Labels } from './figures';

const IN_COLUMN_UNITS: readonly Statistic[] = ['mean', 'median', 'min', 'max', 'quantile'];

const SPREADS: readonly Statistic[] = ['std', 'range', 'iqr'];

/** A statistic of a column, such as the mean tip. */
export interface Measured {
	statistic: Statistic;
	column?: Column;
	quantile?: number;
	/** For a percent: the conditions. `column` is then 1 where they hold, and is named after them. */
	meeting?: readonly Clause[];
	/** For a percent of a column's total, and not of the rows. */
	weights?: Column;
}

/** "mean tip", "number of distinct day values". */
export function measureName({ statistic, column, quantile = 0.5, weights }: Measured): string {
	if (!column) return 'number of rows';
	const { name, type } = column;
	const names: Record<Statistic, string> = {
		count: `number of ${name} values`,
		percent: `percent of ${weights ? `the ${measureName({ statistic: 'sum', column: weights })} that is in ` : ''}rows with ${name}`,
		distinct: `number of distinct ${name} values`,
		sum:
			type === 'boolean'
				? `number of rows with ${name} true`
				: `${/^total$/i.test(name) ? 'sum of' : 'total'} ${name}`,
		mean: `mean ${name}`,
		median: `median ${name}`,
		min: `${type === 'date' ? 'earliest' : 'minimum'} ${name}`,
		max: `${type === 'date' ? 'latest' : 'maximum'} ${name}`,
		std: `standard deviation of ${name}`,
		variance: `variance of ${name}`,
		range: `range of ${name}`,
		iqr: `interquartile range of ${name}`,
		quantile: `${ordinal(Number((quantile * 100).toPrecision(12)))} percentile of ${name}`,
	};
	return names[statistic];
}

function ordinal(number: number): string {
	const suffixes: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
	return `${number}${suffixes[new Intl.PluralRules('en', { type: 'ordinal' }).select(number)] ?? 'th'}`;
}

/** The figure as an item holds it: a date as ISO text, and a spread of dates in days. */
export function measureValue({ statistic, column }: Measured, value: number): number | string {
	if (column?.type !== 'date' || Number.isNaN(value)) return value;
	if (IN_COLUMN_UNITS.includes(statistic)) return formatDate(value, column);
	return SPREADS.includes(statistic) ? value / DAY : value;
}

/** Writes the figure for a sentence. The mean of a yes-or-no column is a share too. */
export function measureWriter(
	measured: Measured,
	figures: Figures,
): (value: number, labels?: Pick<Labels, 'group' | 'rank'>) => string {
	const { statistic, column, weights } = measured;
	const isShare =
		statistic === 'mean' &&
		column?.type !== 'text' &&
		column?.values.every((value) => value === 0 || value === 1 || Number.isNaN(value));
	return (value, given) => {
		if (measured.meeting && !Number.isNaN(value)) {
			const conditions = measured.meeting.flatMap((clause) => clause.conditions);
			const group = [
				...(given?.group ?? []),
				...conditions.filter(({ operator }) => operator === '=').map((own) => own.value),
			];
			return figures.percent(value, 100, {
				...given,
				group,
				columns: [...conditions.map((own) => own.column), ...(weights ? [weights.name] : [])],
			});
		}
		const labels = { ...(column && { columns: [column.name] }), ...given };
		if (!column || Number.isNaN(value)) return figures.number(value, { statistic, ...labels });
		if (!IN_COLUMN_UNITS.includes(statistic)) {
			const figure = measureValue(measured, value) as number;
			const inDays = column.type === 'date' && SPREADS.includes(statistic);
			return `${figures.number(figure, { statistic, ...labels })}${inDays ? ' days' : ''}`;
		}
		const figure = figures.measure(value, column, { statistic, ...labels });
		return isShare ? `${figure} (${figures.percent(value, 1, labels)})` : figure;
	};
}
