import { Problem } from '../problem';
import { defineAnalysis } from './analysis';

import { readMeasure, readShare } from './columns/read-measure';
import { buildList } from './compute/build-list';
import { groupTable } from './compute/grouping';
import { itemOf } from './compute/item';
import { firstInOrder } from './compute/order';
import { PERIODS } from './compute/periods';
import { rank } from './compute/ranking';
import { indexesWhere } from './compute/rows';
import { shareOfTotal, statisticByGroup, STATISTICS } from './compute/statistics';
import { readHaving } from './filter/having';
import {
	boundedSentence,
	groupsSentence,
	overallSentence,
	rankedSentence,
} from './wording/aggregate';
import { Figures } from './wording/figures';
import { leftOutOfGroups } from './wording/left-out';
import { sentences } from './wording/lists';
import { measureName, measureValue } from './wording/statistic';

export const aggregate = defineAnalysis({
	name: 'aggregate',
	toolName: 'aggregate',
	displayName: 'Aggregate',
	description: 'A count, total, mean or other statistic, overall or for each group',
	fields: {
		statistic: {
			kind: 'choice',
			displayName: 'Statistic',
			description: 'What to compute',
			options: STATISTICS,
			required: true,
		},
		column: {
			kind: 'column',
			displayName: 'Column',
			description: 'A column, or a formula such as price / pages; left out to count rows',
			formula: true,
		},
		meeting: {
			kind: 'conditions',
			displayName: 'Meeting',
			description:
				'For the percent statistic: the conditions whose share of the rows, or of the total of a column, is wanted',
		},
		groupBy: {
			kind: 'columns',
			displayName: 'Group By',
			description: 'Columns whose values form the groups',
		},
		having: {
			kind: 'conditions',
			displayName: 'Having',
			onFigures: true,
			description: 'Conditions on the figure of a group, such as mean > 20',
		},
		period: {
			kind: 'choice',
			displayName: 'Period',
			description: 'How to group a date column',
			options: PERIODS,
			needs: 'date',
		},
		quantile: {
			kind: 'number',
			displayName: 'Quantile',
			description: 'For the quantile statistic: 0.9 is the 90th percentile',
			min: 0,
			max: 1,
		},
		show: {
			kind: 'choice',
			displayName: 'Show',
			description: 'Which groups to give',
			options: ['all', 'highest', 'lowest'],
			default: 'all',
		},
		limit: {
			kind: 'number',
			displayName: 'Limit',
			description: 'How many of the highest or lowest groups to give',
			integer: true,
			min: 1,
		},
	},
	examples: [
		{
			question: 'How many poetry books are over 300 pages?',
			arguments: { statistic: 'count', where: ['genre = Poetry', 'pages > 300'] },
		},
		{
			question: 'Which author is cheapest on average?',
			arguments: { statistic: 'mean', column: 'price', groupBy: ['author'], show: 'lowest' },
		},
	],
	async run(table, args, scope, context) {
		const { statistic, groupBy = [], show, limit } = args;
		const { meeting = [], having = [] } = args;
		if (having.length > 0 && groupBy.length === 0)
			throw new Problem(
				'"having" picks groups, and there is no groupBy',
				'Pick rows with "where".',
			);
		if (meeting.length > 0 && statistic !== 'percent') {
			throw new Problem(
				'"meeting" is only for the percent statistic',
				'Filter the rows with "where" instead.',
			);
		}
		const measured =
			statistic === 'percent'
				? await readShare(table, meeting, args.column)
				: await readMeasure(table, statistic, args.column, args.quantile);
		const grouping = await groupTable(table, groupBy, args.period);
		const { column, weights } = measured;
		const values =
			column && weights
				? await shareOfTotal(column, weights, grouping)
				: await statisticByGroup(statistic, column, grouping, args.quantile);
		const bounds = await readHaving(table, having, measured, values);
		const everyGroup = indexesWhere(grouping.size, (group) =>
			bounds.every(({ test }) => test(group)),
		);
		const candidates = everyGroup.filter(
			(group) => !Number.isNaN(values[group]) && grouping.isNamed(group),
		);
		const figures = new Figures();
		const result = { measured, grouping, values, candidates, scope, figures };
		for (const { column, value } of measured.meeting?.flatMap((clause) => clause.conditions) ??
			[]) {
			figures.facts.push({ value, statistic: 'condition', columns: [column] });
		}
		if (statistic === 'quantile')
			figures.facts.push({ value: 100 * (args.quantile ?? 0), statistic: 'percentile' });

		const isRanked = groupBy.length > 0 && (show !== 'all' || limit !== undefined);
		const direction = show === 'lowest' ? 'lowest' : 'highest';
		const ranking = isRanked ? await rank(values, candidates, direction, limit) : undefined;

		const groups =
			ranking?.top ?? (await firstInOrder(everyGroup, grouping.compare, context.maxItems));

		let sentence: string;
		if (groupBy.length === 0) sentence = await overallSentence(result, context);
		else if (bounds.length > 0)
			sentence = sentences(
				await boundedSentence(result, bounds, !ranking),
				ranking && candidates.length > 0 && rankedSentence(result, ranking, direction, limit),
			);
		else if (candidates.length === 0)
			sentence = `No group by ${grouping.title} has a ${measureName(measured)}, over ${scope}.`;
		else if (ranking) sentence = rankedSentence(result, ranking, direction, limit);
		else sentence = await groupsSentence(result, groups.filter(grouping.isNamed));

		return {
			items: await buildList(Math.min(groups.length, context.maxItems), (index) =>
				itemOf(grouping.cells(groups[index]), {
					[statistic]: measureValue(measured, values[groups[index]]),
				}),
			),
			total: ranking ? groups.length : everyGroup.length,
			sentence: sentences(sentence, leftOutOfGroups(figures, measured, grouping)),
			facts: figures.facts,
		};
	},
});
