import { rollUp } from '../compute/rollup';
import { leftOut } from '../wording/left-out';
import { sentences } from '../wording/lists';
import {
	colorEncoding,
	colorGroups,
	COUNT_AXIS,
	nothingToDraw,
	numberAxis,
	numberColumn,
	type Plot,
	type PlotRequest,
} from './plot';

const MAX_BINS = 24;

export async function histogramPlot(request: PlotRequest): Promise<Plot> {
	const { table, x, figures } = request;
	const column = await numberColumn(table, x, 'a histogram');
	const { values } = column;
	const colors = await colorGroups(request);
	const {
		min: [min],
		max: [max],
	} = await rollUp(values, undefined, ['min', 'max']);
	if (Number.isNaN(min)) throw nothingToDraw(x);

	const isWhole = values.every((value) => Number.isInteger(value) || Number.isNaN(value));
	const step = roundStep(Math.max((max - min || 1) / MAX_BINS, isWhole ? 1 : 0));
	const start = Math.floor(min / step + 1e-9) * step;
	// The margin keeps 0.3 in the bin that starts at 0.3, though 0.3 / 0.1 is just under 3.
	const binOf = (value: number): number => Math.max(0, Math.floor((value - start) / step + 1e-9));
	const edge = (index: number): number => Number((start + index * step).toPrecision(15));
	const totals = new Float64Array(binOf(max) + 1);
	const counts = Array.from({ length: colors?.size ?? 1 }, () => new Float64Array(totals.length));
	values.forEach((value, row) => {
		if (Number.isNaN(value)) return;
		totals[binOf(value)]++;
		counts[colors?.keys[row] ?? 0][binOf(value)]++;
	});
	const bars = counts.flatMap((own, group) =>
		Array.from(own, (y, index) => ({
			x: edge(index),
			x2: edge(index + 1),
			y,
			...(colors && { color: colors.values(group)[0] }),
		})),
	);

	const most = Math.max(...totals);
	const tallest = totals.indexOf(most);
	const write = (value: number, statistic: string): string =>
		figures.measure(value, column, { statistic, columns: [x] });
	const which =
		totals.lastIndexOf(most) === tallest ? 'The tallest bar' : 'The first of the tallest bars';
	return {
		subject: colors ? `${x} by ${colors.title}` : x,
		view: {
			data: { values: bars },
			mark: 'bar',
			encoding: {
				x: { ...numberAxis('x', x), bin: { binned: true, step } },
				x2: { field: 'x2' },
				y: { ...numberAxis('y', 'number of rows', true), ...COUNT_AXIS },
				...colorEncoding(colors),
			},
		},
		account: sentences(
			`The values run from ${write(min, 'min')} to ${write(max, 'max')}.`,
			`${which}, from ${write(edge(tallest), 'bin')} to under ${write(edge(tallest + 1), 'bin')}, has ${figures.count(most, 'row', { statistic: 'count', columns: [x] })}.`,
			leftOut(figures, [column]),
		),
	};
}

/** The next of 1, 2, 5, 10, 20 and so on. */
function roundStep(least: number): number {
	const power = 10 ** Math.floor(Math.log10(least));
	return ([1, 2, 5].find((multiple) => multiple * power >= least) ?? 10) * power;
}
