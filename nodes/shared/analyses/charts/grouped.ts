import type { JsonObject } from '../../json';
import { Problem } from '../../problem';
import { readMeasure } from '../columns/read-measure';
import { type Grouping, groupTable } from '../compute/grouping';
import { firstInOrder } from '../compute/order';
import type { Period } from '../compute/periods';
import { rank } from '../compute/ranking';
import { indexesWhere } from '../compute/rows';
import { statisticByGroup } from '../compute/statistics';
import { nameTies, type WriteFigure } from '../wording/groups';
import { leftOutOfGroups } from '../wording/left-out';
import { sentences } from '../wording/lists';
import { type Measured, measureName, measureWriter } from '../wording/statistic';
import {
	colorEncoding,
	colorGroups,
	colorOf,
	COUNT_AXIS,
	nothingToDraw,
	numberAxis,
	numberColumn,
	type Plot,
	type PlotRequest,
	timeAxis,
} from './plot';

const MOST = { bar: 40, line: 2000 };

/** A bar or line chart: one statistic for each value of x. */
export async function groupedPlot(mark: 'bar' | 'line', request: PlotRequest): Promise<Plot> {
	const { table, x, y, color, figures } = request;
	const statistic = request.statistic ?? (y === undefined ? 'count' : 'mean');
	if (statistic !== 'count' && y === undefined)
		throw new Problem(`"y" is required for the ${statistic}`, 'Name the column to measure.');
	const measured = await readMeasure(table, statistic, y);
	if (statistic !== 'count' && measured.column?.type === 'date')
		await numberColumn(table, measured.column.name, '"y"');
	const { along, period } = await axisGroups(request, MOST[mark]);
	const colors = color === x ? undefined : await colorGroups(request);
	const grouping = colors ? await groupTable(table, [x, colors.title], period) : along;
	const values = await statisticByGroup(statistic, measured.column, grouping);
	const drawable = indexesWhere(
		grouping.size,
		(group) => !Number.isNaN(values[group]) && grouping.isNamed(group),
	);
	const subject = `${measureName(measured)} by ${grouping.title}`;
	if (drawable.length === 0) throw nothingToDraw(subject);

	const { positions, total } = await positionsOf(mark, along, measured);
	const placeOf = new Map(positions.map((position, place) => [position, place]));
	const place = (group: number): number => placeOf.get(along.keys[grouping.firstRows[group]]) ?? -1;
	const groups = Array.from(drawable.filter((group) => place(group) >= 0)).sort(
		(left, right) => place(left) - place(right),
	);
	const { valueAt, axis } = mark === 'line' ? lineAxis(along, period) : categoryAxis(along);
	const data = groups.map((group) => {
		const row = grouping.firstRows[group];
		return { x: valueAt(row), y: values[group], ...colorOf(colors, row) };
	});
	const measure = {
		...numberAxis('y', measureName(measured), mark === 'bar'),
		...(statistic === 'count' && COUNT_AXIS),
	};
	// Names read better beside level bars than slanted under upright ones.
	const isLevel = mark === 'bar' && !along.isOrdered && positions.length > 6;
	const offset = mark === 'bar' &&
		colors && { [isLevel ? 'yOffset' : 'xOffset']: { field: 'color' } };

	const writeValue = measureWriter(measured, figures);
	const write: WriteFigure = (group, end) =>
		writeValue(values[group], { group: grouping.values(group), rank: end });
	const ends: string[] = [];
	for (const end of ['highest', 'lowest'] as const) {
		const { names, figure } = nameTies(
			(await rank(values, drawable, end)).top,
			grouping,
			figures,
			write,
			end,
		);
		ends.push(`${end === 'highest' ? 'Highest' : 'Lowest'}: ${names} (${figure}).`);
	}
	const cut =
		positions.length < total &&
		`It shows the ${figures.number(positions.length, { statistic: 'shown' })} highest of ${figures.count(total, 'group')}.`;
	return {
		subject,
		view: {
			data: { values: data },
			...(isLevel && { height: Math.max(240, positions.length * (colors ? 28 : 18)) }),
			mark: mark === 'line' ? { type: 'line', point: data.length <= 60 } : 'bar',
			encoding: {
				x: isLevel ? measure : axis,
				y: isLevel ? axis : measure,
				...colorEncoding(colors),
				...offset,
			},
		},
		note: cut || undefined,
		account: sentences(...ends, leftOutOfGroups(figures, measured, grouping)),
	};
}

/** Dates are gathered into the shortest period that fits the chart. */
async function axisGroups(
	{ table, x, period }: PlotRequest,
	most: number,
): Promise<{ along: Grouping; period?: Period }> {
	let fitted = { along: await groupTable(table, [x], period), period };
	if (period !== undefined || fitted.along.sources[0].type !== 'date') return fitted;
	for (const longer of ['day', 'month', 'year'] as const) {
		if (fitted.along.size <= most) break;
		fitted = { along: await groupTable(table, [x], longer), period: longer };
	}
	return fitted;
}

/** The values of x to draw, in order. Categories are ranked, and only the highest fit. */
async function positionsOf(
	mark: 'bar' | 'line',
	along: Grouping,
	{ statistic, column }: Measured,
): Promise<{ positions: number[]; total: number }> {
	const values = await statisticByGroup(statistic, column, along);
	const named = indexesWhere(
		along.size,
		(group) => !Number.isNaN(values[group]) && along.isNamed(group),
	);
	const total = named.length;
	if ((along.isOrdered || mark === 'line') && total <= MOST[mark])
		return { positions: await firstInOrder(named, along.compare), total };
	if (along.isOrdered || mark === 'line') {
		throw new Problem(
			`${along.title} has over ${MOST[mark]} values, too many for a ${mark} chart`,
			`Use a longer period, a ${mark === 'bar' ? 'line, a histogram' : 'histogram'} or a scatter chart.`,
		);
	}
	return { positions: (await rank(values, named, 'highest', MOST.bar)).top, total };
}

interface Axis {
	valueAt(row: number): string | number;
	axis: JsonObject;
}

function categoryAxis(along: Grouping): Axis {
	const axis = {
		labelOverlap: along.isOrdered,
		...(along.size > 12 && along.isOrdered && { labelAngle: -45 }),
	};
	return {
		valueAt: (row) => along.values(along.keys[row])[0],
		axis: { field: 'x', type: 'ordinal', title: along.title, sort: null, axis },
	};
}

/** Numbers and times are placed to scale, so that a gap in them shows. */
function lineAxis(along: Grouping, period?: Period): Axis {
	const [source] = along.sources;
	if (source.type === 'text' || source.type === 'boolean' || (source.misfits.length > 0 && !period))
		return categoryAxis(along);
	if (period === undefined) {
		return {
			valueAt: (row) => source.values[row],
			axis: (source.type === 'date' ? timeAxis : numberAxis)('x', along.title),
		};
	}
	if (period === 'month of year' || period === 'weekday' || period === 'hour')
		return categoryAxis(along);
	const startOf = (label: string): number =>
		Date.parse(
			label.replace(/Q(\d)/, (_all, quarter: string) =>
				String(3 * Number(quarter) - 2).padStart(2, '0'),
			),
		);
	return {
		valueAt: (row) => startOf(along.values(along.keys[row])[0]),
		axis: timeAxis('x', along.title),
	};
}
