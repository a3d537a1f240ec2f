import { Problem } from '../problem';
import { pause } from '../table/pause';
import type { NumericColumn, Table } from '../table/table';
import { defineAnalysis, type Finding, type RunContext } from './analysis';
import { columnsOfType } from './columns/find-column';
import { readColumn, readColumns } from './columns/read-column';
import { rowView } from './columns/row-view';
import { buildList } from './compute/build-list';
import { type Fences, fencesOf, OUTLIER_METHODS, USUAL_THRESHOLD } from './compute/fences';
import { itemOf } from './compute/item';
import { byValue, firstInOrder } from './compute/order';
import { indexesWhere } from './compute/rows';
import { Figures } from './wording/figures';
import { leftOut } from './wording/left-out';
import { sentences, shorten } from './wording/lists';
import { rowGroup, rowItem, rowName } from './wording/rows';

const MAX_VALUES = 5;
const MAX_COLUMNS = 10;

interface Found extends Fences {
	column: NumericColumn;
	rows: Uint32Array;
}

interface Wording {
	rule: string;
	scope: string;
	figures: Figures;
}

export const outliers = defineAnalysis({
	name: 'outliers',
	toolName: 'outliers',
	displayName: 'Outliers',
	description: 'Find unusually high or low values',
	fields: {
		column: {
			kind: 'column',
			displayName: 'Column',
			description: 'The column to check; every number column if left out',
			types: ['number'],
			formula: true,
		},
		method: {
			kind: 'choice',
			displayName: 'Method',
			description: 'The rule for what is unusual',
			options: OUTLIER_METHODS,
			default: 'iqr',
		},
		threshold: {
			kind: 'number',
			displayName: 'Threshold',
			description: 'How far out: 1.5 for iqr and 3 for zscore if left out',
			min: 0,
		},
	},
	examples: [{ question: 'Are any prices unusual?', arguments: { column: 'price' } }],
	async run(table, { column: name, method, threshold = USUAL_THRESHOLD[method] }, scope, context) {
		const find = async (columnName: string): Promise<Found> => {
			const column = (await readColumn(table, columnName)) as NumericColumn;
			const { values } = column;
			await pause();
			const { lower, upper } = await fencesOf(values, method, threshold);
			return {
				column,
				lower,
				upper,
				rows: indexesWhere(values.length, (row) => values[row] < lower || values[row] > upper),
			};
		};
		const figures = new Figures();
		const distance = figures.number(threshold, { statistic: 'threshold' });
		const rule =
			method === 'iqr'
				? `over ${distance} IQR beyond the quartiles`
				: `over ${distance} standard deviations from the mean`;
		if (name !== undefined)
			return await listRows(table, await find(name), { rule, scope, figures }, context);

		const found: Found[] = [];
		for (const each of await columnsOfType(table, ['number'])) found.push(await find(each));
		if (found.length === 0)
			throw new Problem('The table has no number column to look for outliers in');
		return listColumns(found, { rule, scope, figures });
	},
});

async function listRows(
	table: Table,
	found: Found,
	wording: Wording,
	{ allRows, maxItems }: RunContext,
): Promise<Finding> {
	const { column, lower, upper } = found;
	const { rule, scope, figures } = wording;
	const { name, values } = column;
	if (Number.isNaN(lower))
		return {
			items: [],
			sentence: `${name} has too few values in ${scope} to have outliers.`,
			facts: [],
		};

	const columns = [name];
	const distances = values.map((value) => Math.max(lower - value, value - upper));
	const rows = await firstInOrder(found.rows, byValue(distances, 'highest'), maxItems);
	const total = found.rows.length;
	const below = found.rows.filter((row) => values[row] < lower).length;
	const count = figures.count(total, 'outlier', { statistic: 'outliers', columns });
	const low = figures.measure(lower, column, { statistic: 'lower bound', columns });
	const high = figures.measure(upper, column, { statistic: 'upper bound', columns });
	const side = (size: number, group: string): string =>
		figures.number(size, { statistic: 'outliers', columns, group: [group] });
	const view = await rowView(table, { used: [], allRows });
	const furthest = rows.slice(0, MAX_VALUES).map((row) => {
		const value = figures.measure(values[row], column, {
			statistic: 'value',
			columns,
			...rowGroup(view, row),
		});
		const label = rowName(view, row, figures);
		return label ? `${value} (${label})` : value;
	});
	const sentence =
		total === 0
			? `${name} has no outliers in ${scope}: every value is between ${low} and ${high}, so none is ${rule}.`
			: `${name} has ${count} in ${scope}. These are ${rule}: ${side(total - below, 'above')} above ${high} and ${side(below, 'below')} below ${low}. Furthest out: ${figures.list(furthest, total)}.`;

	const cells =
		maxItems === Infinity ? await readColumns(table) : [view.label ?? [], view.columns].flat();
	const output = cells.some((cell) => cell.name === name) ? cells : [...cells, column];
	const items = await buildList(rows.length, (index) =>
		rowItem(output, rows[index], {
			outlier: values[rows[index]] < lower ? 'low' : 'high',
			lower,
			upper,
		}),
	);
	return {
		items,
		total,
		rows,
		sentence: sentences(sentence, leftOut(figures, [column])),
		facts: figures.facts,
	};
}

function listColumns(found: Found[], { rule, scope, figures }: Wording): Finding {
	found.sort((left, right) => right.rows.length - left.rows.length);
	const affected = found.filter(({ rows }) => rows.length > 0);
	const checked = figures.count(found.length, 'number column', { statistic: 'columns' });
	const count = figures.number(affected.length, { statistic: 'columns with outliers' });
	const listed = affected
		.slice(0, MAX_COLUMNS)
		.map(
			({ column, rows }) =>
				`${shorten(column.name)} with ${figures.number(rows.length, { statistic: 'outliers', columns: [column.name] })}`,
		);
	const sentence =
		affected.length === 0
			? `There are no outliers (${rule}) in the ${checked}, over ${scope}.`
			: `There are outliers (${rule}) in ${count} of ${checked}, over ${scope}: ${figures.list(listed, affected.length)}.`;
	const items = found.map(({ column, rows, lower, upper }) =>
		itemOf([], { column: column.name, outliers: rows.length, lower, upper }),
	);
	return { items, sentence, facts: figures.facts };
}
