import type { JsonObject } from '../json';
import type { TextColumn } from '../table/table';
import { defineAnalysis } from './analysis';
import { groupSizes, groupsOf } from './compute/groups';
import { itemOf } from './compute/item';
import { rank } from './compute/ranking';
import { hasValue, indexesWhere } from './compute/rows';
import { type Measure, summarize, type Summary } from './compute/summary';
import { Figures, formatDate } from './wording/figures';
import { misfitsIn } from './wording/left-out';
import { capitalize, sentences, shorten } from './wording/lists';

const MAX_NAMES = 30;
const MAX_SUMMARIES = 8;
const MAX_CATEGORIES = 5;

const MEASURES = ['sum', 'mean', 'std', 'min', 'p25', 'median', 'p75', 'max'] as const;
const SHAPE = ['skewness', 'kurtosis'] as const;
const BRIEF: readonly Measure[] = ['mean', 'min', 'max'];
const FULL: readonly Measure[] = ['mean', 'std', 'min', 'p25', 'median', 'p75', 'max'];
const WORDS: Partial<Record<Measure, string>> = {
	std: 'standard deviation',
	p25: 'lower quartile',
	p75: 'upper quartile',
	kurtosis: 'excess kurtosis',
};

export const describe = defineAnalysis({
	name: 'describe',
	toolName: 'describe',
	displayName: 'Describe',
	description: "The table's size, columns and types, or a summary of some columns",
	fields: {
		columns: {
			kind: 'columns',
			displayName: 'Columns',
			description: 'Columns to summarize; all if left out',
		},
		shape: {
			kind: 'boolean',
			displayName: 'Shape',
			description: 'Whether to add skewness and kurtosis',
			default: false,
		},
	},
	examples: [
		{ question: 'How big is the table?', arguments: {} },
		{ question: 'Summarize pages', arguments: { columns: ['pages'] } },
	],
	async run(table, { columns, shape }, scope, { where, maxItems }) {
		const names = columns ?? table.columnNames;
		const summaries: Summary[] = [];
		for (const name of names.slice(0, Math.max(maxItems, MAX_SUMMARIES))) {
			summaries.push(await summarize(await table.column(name), shape));
		}

		const figures = new Figures();
		const measures = [...(columns ? FULL : BRIEF), ...(shape ? SHAPE : [])];
		const lines: string[] = [];
		for (const summary of table.rowCount > 0 ? summaries.slice(0, MAX_SUMMARIES) : []) {
			lines.push(await summaryLine(summary, measures, figures));
		}
		const width = figures.count(table.columnNames.length, 'column');
		const listed = names.slice(0, MAX_NAMES).map((name) => shorten(name));
		const size = `The table has ${figures.count(table.rowCount, 'row')}${where && ` where ${where},`} and ${width}`;
		const lead = columns
			? `${capitalize(`summary of ${scope}`)}.`
			: `${size}${names.length > 0 ? `: ${figures.list(listed, names.length)}` : ''}.`;
		const shown = figures.number(lines.length, { statistic: 'shown' });
		const cut = `Summarized here: the first ${shown} of ${figures.count(names.length, 'column')}.`;
		return {
			items: summaries.map((summary) => toItem(summary, shape)),
			total: names.length,
			sentence: sentences(lead, ...lines, lines.length > 0 && lines.length < names.length && cut),
			facts: figures.facts,
		};
	},
});

function toItem(summary: Summary, shape: boolean): JsonObject {
	const { column, count, missing, distinct } = summary;
	const { name, type, misfits } = column;
	const figureOf = (measure: Measure): number | string | null => {
		if (type === 'number') return summary[measure];
		const isEnd = measure === 'min' || measure === 'max';
		return type === 'date' && isEnd && !Number.isNaN(summary[measure])
			? formatDate(summary[measure], column)
			: null;
	};
	const examples = [...new Set(misfits.slice(0, 100).map(({ value }) => value))].slice(0, 5);
	return itemOf([], {
		column: name,
		type,
		count,
		missing,
		...(misfits.length > 0 && { misfits: misfits.length, misfitExamples: examples }),
		distinct,
		...Object.fromEntries(
			[...MEASURES, ...(shape ? SHAPE : [])].map((key) => [key, figureOf(key)]),
		),
	});
}

async function summaryLine(
	summary: Summary,
	measures: Measure[],
	figures: Figures,
): Promise<string> {
	const { column, count, missing } = summary;
	const columns = [column.name];
	const write = (measure: Measure, word = WORDS[measure] ?? measure): string =>
		`${word} ${figures.measure(summary[measure], column, { statistic: measure, columns })}`;
	const parts: string[] = [];
	if (count === 0) parts.push('no values');
	else if (column.type === 'text') parts.push(await categoriesPart(summary, column, figures));
	else if (column.type === 'date') parts.push(write('min', 'earliest'), write('max', 'latest'));
	else if (column.type === 'number') parts.push(...measures.map((measure) => write(measure)));
	else {
		const labels = { columns, group: ['true'] };
		const rows = figures.count(summary.sum, 'row', { statistic: 'count', ...labels });
		parts.push(`true in ${rows} (${figures.percent(summary.mean, 1, labels)})`);
	}
	figures.facts.push({ value: count, statistic: 'count', columns });
	const gaps = figures.number(missing, { statistic: 'missing', columns });
	parts.push(missing > 0 ? `${gaps} missing` : '', misfitsIn(column, figures));
	return `${shorten(column.name)} (${column.type}): ${parts.filter(Boolean).join(', ')}.`;
}

async function categoriesPart(
	summary: Summary,
	column: TextColumn,
	figures: Figures,
): Promise<string> {
	const columns = [column.name];
	const distinct = figures.count(summary.distinct, 'distinct value', {
		statistic: 'distinct',
		columns,
	});
	if (summary.distinct > MAX_CATEGORIES) return distinct;
	const groups = groupsOf(column);
	const sizes = groupSizes(groups);
	const named = indexesWhere(groups.size, (group) => hasValue(column, groups.firstRows[group]));
	const counts = (await rank(sizes, named, 'highest', MAX_CATEGORIES)).top.map((group) => {
		const label = column.labels[column.codes[groups.firstRows[group]]];
		return `${shorten(label)}: ${figures.number(sizes[group], { statistic: 'count', columns, group: [label] })}`;
	});
	return `${distinct} (${counts.join('; ')})`;
}
