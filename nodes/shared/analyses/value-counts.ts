import { Problem } from '../problem';
import type { Table } from '../table/table';
import { defineAnalysis, type Finding } from './analysis';
import { buildList } from './compute/build-list';
import { type Grouping, groupTable } from './compute/grouping';
import { crossGroups, groupSizes } from './compute/groups';
import { itemOf } from './compute/item';
import { byValue, type Compare, firstInOrder } from './compute/order';
import { rank } from './compute/ranking';
import { indexesWhere } from './compute/rows';
import { Figures } from './wording/figures';
import { listGroups, MAX_GROUPS, nameTies, type WriteFigure } from './wording/groups';

import { sentences } from './wording/lists';

const MAX_PAIRS = 24;

export const valueCounts = defineAnalysis({
	name: 'valueCounts',
	toolName: 'value_counts',
	displayName: 'Value Counts',
	description: "How often each of a column's values occurs, with shares",
	fields: {
		column: {
			kind: 'column',
			displayName: 'Column',
			description: 'The column whose values to count',
			required: true,
		},
		by: {
			kind: 'column',
			displayName: 'By',
			description: 'A second column, to count within each of its values',
		},
	},
	examples: [{ question: 'What is the most common genre?', arguments: { column: 'genre' } }],
	async run(table, { column, by }, scope, { maxItems }) {
		if (by === column) throw new Problem(`"by" and "column" are both ${column}`, 'Leave "by" out.');
		const grouping = await groupTable(table, [column]);
		if (table.rowCount === 0)
			return { items: [], sentence: `There are no ${column} values in ${scope}.`, facts: [] };
		return by === undefined
			? await countValues(grouping, scope, maxItems)
			: await crossTable(table, grouping, by, scope, maxItems);
	},
});

/** The most common first, and rows with no value last. */
function byCount(grouping: Grouping, counts: Float64Array): Compare {
	return byValue(
		counts.map((count, group) => (grouping.isNamed(group) ? count : NaN)),
		'highest',
	);
}

async function countValues(grouping: Grouping, scope: string, maxItems: number): Promise<Finding> {
	const rowCount = grouping.keys.length;
	const counts = groupSizes(grouping);
	const everyGroup = indexesWhere(grouping.size, () => true);
	const named = everyGroup.filter(grouping.isNamed);
	const groups = await firstInOrder(
		everyGroup,
		byCount(grouping, counts),
		Math.max(maxItems, MAX_GROUPS),
	);

	const figures = new Figures();
	const columns = [grouping.title];
	const write: WriteFigure = (group, rank) => {
		const labels = { columns, group: grouping.values(group), ...(rank && { rank }) };
		const count = figures.number(counts[group], { statistic: 'count', ...labels });
		return `${count} (${figures.percent(counts[group], rowCount, labels)})`;
	};
	const isCut = named.length > MAX_GROUPS;
	const shown = groups.filter(grouping.isNamed).slice(0, MAX_GROUPS);
	const unnamed = everyGroup.filter((group) => !grouping.isNamed(group));
	const values = figures.count(named.length, 'distinct value', { statistic: 'distinct', columns });
	const cut = isCut
		? `, the first ${figures.number(shown.length, { statistic: 'shown' })} by count`
		: '';
	const list = `${grouping.title} has ${values} over ${scope}${cut}: ${listGroups([...shown, ...unnamed], grouping, write)}.`;

	const most = (await rank(counts, named, 'highest')).top;
	let extremes = '';
	if (most.length < named.length) {
		const high = nameTies(most, grouping, figures, write, 'highest');
		const low = nameTies(
			(await rank(counts, named, 'lowest')).top,
			grouping,
			figures,
			write,
			'lowest',
		);
		extremes = `Most common: ${high.names}. Least common: ${low.names}${isCut ? `, with ${low.figure}` : ''}.`;
	} else if (named.length > 1) extremes = 'All are equally common.';

	return {
		items: await buildList(groups.length, (index) => {
			const count = counts[groups[index]];
			return itemOf(grouping.cells(groups[index]), { count, percent: (100 * count) / rowCount });
		}),
		total: grouping.size,
		sentence: sentences(list, extremes),
		facts: figures.facts,
	};
}

async function crossTable(
	table: Table,
	inner: Grouping,
	by: string,
	scope: string,
	maxItems: number,
): Promise<Finding> {
	const outer = await groupTable(table, [by]);
	const pairs = crossGroups(outer, inner);
	const [counts, totals] = [groupSizes(pairs), groupSizes(outer)];
	const outerOf = (pair: number): number => outer.keys[pairs.firstRows[pair]];
	const innerOf = (pair: number): number => inner.keys[pairs.firstRows[pair]];
	const ordered = await firstInOrder(
		indexesWhere(pairs.size, () => true),
		(left, right) =>
			outer.compare(outerOf(left), outerOf(right)) ||
			outerOf(left) - outerOf(right) ||
			counts[right] - counts[left],
		Math.max(maxItems, MAX_PAIRS),
	);

	const figures = new Figures();
	const shown = ordered.slice(0, MAX_PAIRS);
	const lines = [...new Set(shown.map(outerOf))].map((group) => {
		const parts = shown
			.filter((pair) => outerOf(pair) === group)
			.map((pair) => {
				const labels = {
					columns: [inner.title, by],
					group: [...outer.values(group), ...inner.values(innerOf(pair))],
				};
				const count = figures.number(counts[pair], { statistic: 'count', ...labels });
				return `${inner.label(innerOf(pair))}: ${count} (${figures.percent(counts[pair], totals[group], labels)})`;
			});
		const rows = figures.count(totals[group], 'row', {
			statistic: 'count',
			columns: [by],
			group: outer.values(group),
		});
		return `Within ${outer.label(group)} (${rows}), ${parts.join('; ')}.`;
	});
	const count = figures.number(shown.length, { statistic: 'shown' });
	return {
		items: await buildList(ordered.length, (index) => {
			const pair = ordered[index];
			const cells = [...outer.cells(outerOf(pair)), ...inner.cells(innerOf(pair))];
			return itemOf(cells, {
				count: counts[pair],
				percent: (100 * counts[pair]) / totals[outerOf(pair)],
			});
		}),
		total: pairs.size,
		sentence: sentences(
			`Counts of ${inner.title} by ${by}, over ${scope}.`,
			...lines,
			shown.length < pairs.size &&
				`Shown: ${count} of ${figures.count(pairs.size, 'combination')}.`,
		),
		facts: figures.facts,
	};
}
