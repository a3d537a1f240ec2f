import { defineAnalysis } from './analysis';
import { readColumns } from './columns/read-column';
import { rowView } from './columns/row-view';
import { buildList } from './compute/build-list';
import { groupSizes, splitValues } from './compute/groups';
import { byValue, firstInOrder } from './compute/order';
import { comparedColumns, findRepeats, ROW_NUMBER } from './compute/repeats';
import { indexesWhere } from './compute/rows';
import { Figures } from './wording/figures';
import { sentences, shorten } from './wording/lists';
import { rowCells, rowItem } from './wording/rows';

const MAX_SETS = 3;
const MAX_ROWS = 5;
const MAX_ROWS_IN_ITEM = 100;

export const duplicates = defineAnalysis({
	name: 'duplicates',
	toolName: 'duplicates',
	displayName: 'Duplicates',
	description: 'Find repeated rows, or repeated values of a key',
	fields: {
		columns: {
			kind: 'columns',
			displayName: 'Columns',
			description: 'The key columns to compare; whole rows if left out',
		},
	},
	examples: [{ question: 'Is any title listed twice?', arguments: { columns: ['title'] } }],
	async run(table, { columns }, scope, { allRows, maxItems, sourceRow }) {
		const names = columns ?? comparedColumns(table);
		const { rows, sets } = await findRepeats(table, names);
		const figures = new Figures();
		const compared = columns
			? figures.list(
					columns.slice(0, 10).map((name) => shorten(name)),
					columns.length,
				)
			: `whole rows${names.length < table.columnNames.length ? ` but ignoring ${ROW_NUMBER}` : ''}`;
		const labels = { ...(columns && { columns }) };
		const repeats = rows.length - sets.size;
		const count = figures.count(repeats, 'duplicate row', { statistic: 'duplicates', ...labels });
		if (repeats === 0) {
			return {
				items: [],
				sentence: `There are no duplicate rows in ${scope}, comparing ${compared}.`,
				facts: figures.facts,
			};
		}

		const sizes = groupSizes(sets);
		const largest = await firstInOrder(
			indexesWhere(sets.size, () => true),
			byValue(sizes, 'highest'),
			maxItems,
		);
		const rowsOf = splitValues(Float64Array.from(rows), sets);
		const numbersOf = (set: number, most: number): number[] =>
			Array.from(rowsOf(set).subarray(0, most), (row) => sourceRow(row) + 1);
		// Only the first row of each set is shown, so only those are read.
		const firsts = table.select(Uint32Array.from(largest, (set) => rows[sets.firstRows[set]]));
		const keys = await readColumns(firsts, names);
		const label = columns ? undefined : (await rowView(firsts, { used: [], allRows })).label;
		const shown = columns ? keys.slice(0, MAX_ROWS) : label ? [label] : [];
		const examples = largest.slice(0, MAX_SETS).map((set, index) => {
			const numbers = numbersOf(set, MAX_ROWS).map((row) =>
				figures.number(row, { statistic: 'row number' }, false),
			);
			const cells = rowCells({ columns: shown }, index, figures);
			return `rows ${figures.list(numbers, sizes[set])}${cells && ` (${cells})`}`;
		});
		const share = figures.percent(repeats, table.rowCount, labels);
		const involved = figures.count(rows.length, 'row', { statistic: 'rows with a twin' });
		const setCount = figures.count(sets.size, 'set', { statistic: 'duplicated values', ...labels });
		return {
			items: await buildList(largest.length, (index) =>
				rowItem(keys, index, {
					count: sizes[largest[index]],
					rows: numbersOf(largest[index], MAX_ROWS_IN_ITEM),
				}),
			),
			total: sets.size,
			sentence: sentences(
				`There ${repeats === 1 ? 'is' : 'are'} ${count} (${share}) in ${scope}, comparing ${compared}.`,
				`With the originals that makes ${involved} in ${setCount}${sets.size > MAX_SETS ? ', such as' : ':'} ${examples.join('; ')}.`,
			),
			facts: figures.facts,
		};
	},
});
