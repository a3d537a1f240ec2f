import { defineAnalysis } from './analysis';
import { readColumn, readColumns } from './columns/read-column';
import { rowView } from './columns/row-view';
import { buildList } from './compute/build-list';
import { byValue, firstInOrder, sortValues } from './compute/order';
import { rank } from './compute/ranking';
import { indexesWhere } from './compute/rows';
import { Figures } from './wording/figures';
import { distinctSentence, topSentence, winnerSentence } from './wording/find-rows';
import { leftOut } from './wording/left-out';
import { sentences } from './wording/lists';
import { rowItem, rowText } from './wording/rows';

const DEFAULT_SHOWN = 5;
const MAX_SHOWN = 20;
const LOOK_UP_WIDTH = 20;

export const findRows = defineAnalysis({
	name: 'findRows',
	toolName: 'find_rows',
	displayName: 'Find Rows',
	description: 'Look up rows, or find those with the highest or lowest value',
	fields: {
		sortBy: {
			kind: 'column',
			displayName: 'Sort By',
			description: 'A column, or a formula such as price / pages',
			formula: true,
		},
		order: {
			kind: 'choice',
			displayName: 'Order',
			description: 'Which rows come first',
			options: ['highest', 'lowest'],
			default: 'highest',
		},
		limit: {
			kind: 'number',
			displayName: 'Limit',
			description: 'How many rows to give',
			integer: true,
			min: 1,
		},
		columns: { kind: 'columns', displayName: 'Columns', description: 'Columns to show' },
	},
	examples: [
		{
			question: 'Which 3 books are the longest?',
			arguments: { sortBy: 'pages', order: 'highest', limit: 3 },
		},
		{ question: 'Who wrote Emma?', arguments: { columns: ['author'], where: ['title = Emma'] } },
	],
	async run(table, { sortBy, order, limit, columns }, scope, context) {
		const { rowCount } = table;
		const { where, whereColumns, allRows, maxItems } = context;
		const figures = new Figures();
		if (rowCount === 0) {
			return {
				items: [],
				sentence: where ? `There are no rows where ${where}.` : 'The table has no rows.',
				facts: [],
			};
		}
		const key = sortBy === undefined ? undefined : await readColumn(table, sortBy);
		const isFormula = key !== undefined && !table.columnNames.includes(key.name);
		// One row that was looked up is shown in full, since any of its cells may be the one asked for.
		const width = columns ? 0 : rowCount === 1 ? LOOK_UP_WIDTH : undefined;
		const view = await rowView(table, { used: columns ?? whereColumns, allRows, width });
		const everyRow = indexesWhere(rowCount, () => true);
		const values = key && (await sortValues(key, order, Math.min(limit ?? rowCount, maxItems)));

		let shown = Array.from(everyRow.subarray(0, Math.min(limit ?? DEFAULT_SHOWN, MAX_SHOWN)));
		let sentence: string;
		if (key && values) {
			const candidates = indexesWhere(rowCount, (row) => !Number.isNaN(values[row]));
			const ranking = await rank(values, candidates, order, limit && Math.min(limit, MAX_SHOWN));
			shown = ranking.top.slice(0, limit ? MAX_SHOWN : DEFAULT_SHOWN);
			const others = { ...view, columns: view.columns.filter(({ name }) => name !== key.name) };
			const sorted = {
				key,
				isFormula,
				isAsked: columns !== undefined,
				order,
				view: others,
				scope,
				figures,
			};
			if (shown.length === 0) sentence = `There is no ${key.name} value in ${scope}.`;
			else
				sentence = limit
					? topSentence(sorted, ranking)
					: winnerSentence(sorted, shown, ranking.top.length);
			sentence = sentences(sentence, leftOut(figures, [key]));
		} else {
			const count = figures.count(rowCount, 'row');
			const lead = where
				? `There ${rowCount === 1 ? 'is' : 'are'} ${count} where ${where}`
				: `The table has ${count}`;
			const cut =
				shown.length < rowCount
					? `. The first ${figures.number(shown.length, { statistic: 'shown' })}`
					: '';
			// Rows that have names are listed by name, as long as they all fit.
			const listsValues =
				columns?.length === 1 && rowCount > 1 && !limit && (!view.label || rowCount > shown.length);
			const values = listsValues && distinctSentence(await table.column(columns[0]), figures);
			sentence = values
				? `${lead}. ${values}`
				: `${lead}${cut}: ${shown.map((row) => rowText(view, row, figures)).join('; ')}.`;
		}

		// A tool's result holds what its sentence shows. A workflow gets every row and column.
		const total = Math.min(limit ?? rowCount, rowCount);
		const isWhole = maxItems === Infinity;
		const sort = async (): Promise<ArrayLike<number>> =>
			values
				? await firstInOrder(everyRow, byValue(values, order), total)
				: everyRow.subarray(0, total);
		const rows = isWhole ? await sort() : shown;
		const output = isWhole
			? [...(await readColumns(table, columns)), ...(isFormula ? [key] : [])]
			: [...new Set([view.label, key, ...view.columns])].filter((column) => column !== undefined);
		const unique = [...new Map(output.map((column) => [column.name, column])).values()];
		const items = await buildList(rows.length, (index) => rowItem(unique, rows[index]));
		return { items, total, rows, sentence, facts: figures.facts };
	},
});
