import { Problem } from '../../problem';
import type { NumericColumn } from '../../table/table';
import { readColumn } from '../columns/read-column';
import { pearson } from '../compute/correlate';
import { indexesWhere } from '../compute/rows';
import { leftOut } from '../wording/left-out';
import { sentences } from '../wording/lists';
import {
	colorEncoding,
	colorGroups,
	colorOf,
	nothingToDraw,
	numberAxis,
	numberColumn,
	type Plot,
	type PlotRequest,
	timeAxis,
} from './plot';

const MAX_POINTS = 3000;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

export async function scatterPlot(request: PlotRequest): Promise<Plot> {
	const { table, figures } = request;
	if (request.y === undefined)
		throw new Problem('"y" is required for a scatter chart', 'Give a second number column.');
	const given = await readColumn(table, request.x);
	const x: NumericColumn =
		given.type === 'date' ? given : await numberColumn(table, request.x, 'a scatter chart');
	const y = await numberColumn(table, request.y, 'a scatter chart');
	const colors = await colorGroups(request);
	const rows = indexesWhere(table.rowCount, (row) => !Number.isNaN(x.values[row] + y.values[row]));
	const subject = `${y.name} against ${x.name}`;
	if (rows.length === 0) throw nothingToDraw(subject);

	const count = Math.min(rows.length, MAX_POINTS);
	const points = Array.from({ length: count }, (_, index) => {
		// One row from each stretch. An even stride could fall in step with a pattern in the rows.
		const [from, to] = [index, index + 1].map((edge) => Math.floor((edge * rows.length) / count));
		const row = rows[from + Math.floor(((index * GOLDEN_RATIO) % 1) * (to - from))];
		return { x: x.values[row], y: y.values[row], ...colorOf(colors, row) };
	});
	const { r } = pearson(x.values, y.values);
	return {
		subject,
		view: {
			data: { values: points },
			mark: { type: 'circle', size: count > 500 ? 16 : 40, opacity: 0.6 },
			encoding: {
				x: (x.type === 'date' ? timeAxis : numberAxis)('x', x.name),
				y: numberAxis('y', y.name),
				...colorEncoding(colors),
			},
		},
		note:
			count < rows.length
				? `It shows a sample of ${figures.number(count, { statistic: 'shown' })} of ${figures.count(rows.length, 'point')}.`
				: undefined,
		account: sentences(
			!Number.isNaN(r) &&
				`The Pearson correlation is ${figures.number(r, { statistic: 'correlation', columns: [x.name, y.name] })}.`,
			leftOut(figures, [x, y]),
		),
	};
}
