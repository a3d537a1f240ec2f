import type { JsonObject } from '../../json';
import { Problem } from '../../problem';
import { readColumn } from '../columns/read-column';
import { fencesOf } from '../compute/fences';
import { groupTable } from '../compute/grouping';
import { splitValues } from '../compute/groups';
import { firstInOrder } from '../compute/order';
import { quantile } from '../compute/quantile';
import { indexesWhere } from '../compute/rows';
import { leftOut } from '../wording/left-out';
import { sentences } from '../wording/lists';
import { nothingToDraw, numberAxis, numberColumn, type Plot, type PlotRequest } from './plot';

const MAX_BOXES = 40;
const MAX_LISTED = 6;
const DOTS_ACROSS = 300;

/** The boxes are computed here, so that the spec holds five figures for each and not every row. */
export async function boxPlot({ table, x, y, color, period, figures }: PlotRequest): Promise<Plot> {
	// Either of x and y may be the number; the other one, or else the color, gives the groups.
	const isXMeasured = y === undefined || (await readColumn(table, y)).type !== 'number';
	const column = await numberColumn(table, isXMeasured ? x : y, 'a box plot');
	const names = [...new Set([isXMeasured ? y : x, color])].filter((name) => name !== undefined);
	const grouping = await groupTable(table, names, period);
	const valuesOf = splitValues(column.values, grouping);
	const usable = indexesWhere(
		grouping.size,
		(group) => grouping.isNamed(group) && valuesOf(group).length > 0,
	);
	const subject = names.length > 0 ? `${column.name} by ${grouping.title}` : column.name;
	if (usable.length === 0) throw nothingToDraw(subject);
	if (usable.length > MAX_BOXES) {
		throw new Problem(
			`${grouping.title} has over ${MAX_BOXES} values, too many for a box plot`,
			'Filter to fewer, or group by another column.',
		);
	}

	const boxes: JsonObject[] = [];
	const dots: JsonObject[] = [];
	const medians: string[] = [];
	for (const group of await firstInOrder(usable, grouping.compare)) {
		const label = grouping.values(group).join(' / ') || column.name;
		const { outside, ...box } = await boxOf(valuesOf(group));
		boxes.push({ label, ...box });
		dots.push(...outside.map((low) => ({ label, low })));
		if (medians.length === MAX_LISTED) continue;
		const median = figures.measure(box.median, column, {
			statistic: 'median',
			columns: [column.name],
			group: grouping.values(group),
		});
		medians.push(names.length > 0 ? `${grouping.label(group)}: ${median}` : median);
	}
	const at = (field: string): JsonObject => numberAxis(field, column.name);
	return {
		subject,
		view: {
			data: { values: boxes },
			height: Math.max(120, 40 * Math.min(boxes.length, 8), 22 * boxes.length),
			encoding: {
				y: { field: 'label', type: 'nominal', title: grouping.title || null, sort: null },
			},
			layer: [
				{ mark: 'rule', encoding: { x: at('low'), x2: { field: 'high' } } },
				{ mark: { type: 'bar', size: 16 }, encoding: { x: at('q1'), x2: { field: 'q3' } } },
				{
					mark: { type: 'tick', size: 20, color: 'black', thickness: 2, opacity: 1 },
					encoding: { x: at('median') },
				},
				{ data: { values: dots }, mark: { type: 'point', size: 20 }, encoding: { x: at('low') } },
			],
		},
		account: sentences(
			`The ${boxes.length > 1 ? 'medians are' : 'median is'} ${figures.list(medians, boxes.length)}.`,
			leftOut(figures, [column], grouping.sources),
		),
	};
}

type Box = Record<'low' | 'q1' | 'median' | 'q3' | 'high', number> & { outside: number[] };

async function boxOf(values: Float64Array): Promise<Box> {
	const { lower, upper } = await fencesOf(values, 'iqr');
	const [q1, median, q3, min, max] = [0.25, 0.5, 0.75, 0, 1].map((at) => quantile(values, at));
	let [low, high] = [q1, q3];
	// Outliers that would be drawn on the same spot need one dot.
	const outside = new Map<number, number>();
	for (const value of values) {
		if (value < lower || value > upper)
			outside.set(Math.round((DOTS_ACROSS * (value - min)) / (max - min)), value);
		else if (value < low) low = value;
		else if (value > high) high = value;
	}
	return { low, q1, median, q3, high, outside: [...outside.values()] };
}
