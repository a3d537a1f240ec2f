import { Problem } from '../problem';
import { defineAnalysis } from './analysis';
import { readColumn } from './columns/read-column';
import { loadTails } from './compute/distributions';
import { itemOf } from './compute/item';
import { chiSquare } from './significance/chi-square';
import { compareMeans, oneSampleT, pairedT } from './significance/means';
import { normality } from './significance/normality';
import type { Outcome, Question } from './significance/outcome';
import { Figures } from './wording/figures';
import { sentences } from './wording/lists';
import { pValue } from './wording/p-value';

const TESTS = ['auto', 't_test', 'paired_t_test', 'anova', 'chi_square', 'normality'] as const;

export const statisticalTest = defineAnalysis({
	name: 'statisticalTest',
	toolName: 'statistical_test',
	displayName: 'Statistical Test',
	description: 'Whether a difference between groups is significant, or a column is normal',
	fields: {
		test: {
			kind: 'choice',
			displayName: 'Test',
			description: "The test; auto chooses by the columns' types",
			options: TESTS,
			default: 'auto',
		},
		column: {
			kind: 'column',
			displayName: 'Column',
			description: 'The column to test',
			required: true,
			formula: true,
		},
		by: {
			kind: 'column',
			displayName: 'By',
			description: 'The column with the groups, or the second of a pair',
		},
		mean: {
			kind: 'number',
			displayName: 'Mean',
			description: 'For a t-test with no groups: the mean to test against',
		},
		alpha: {
			kind: 'number',
			displayName: 'Significance Level',
			description: 'A p-value below this is significant',
			min: 0,
			max: 1,
			default: 0.05,
			editorOnly: true,
		},
		equalVariances: {
			kind: 'boolean',
			displayName: 'Equal Variances',
			description: "Whether a t-test of two groups is Student's, not Welch's",
			default: false,
			editorOnly: true,
		},
	},
	examples: [
		{
			question: 'Does price differ significantly by genre?',
			arguments: { column: 'price', by: 'genre' },
		},
	],
	async run(table, { test, column: name, by, mean, alpha, equalVariances }, scope) {
		if (by === name)
			throw new Problem(`"by" and "column" are both ${name}`, 'Give two different columns.');
		const figures = new Figures();
		const column = await readColumn(table, name);
		const outcome = await runTest(test, {
			table,
			column,
			by,
			mean,
			equalVariances,
			figures,
			tails: await loadTails(),
		});
		const { title, symbol, statistic, degrees, p, n } = outcome;
		if (!Number.isFinite(statistic) || Number.isNaN(p)) {
			throw new Problem(
				`The ${title} cannot be computed over ${scope}`,
				`${name} has too few values, or they do not vary.`,
			);
		}

		const columns = by === undefined ? [name] : [name, by];
		const significant = p < alpha;
		const level = `${figures.number(100 * alpha, { statistic: 'significance level' })}%`;
		const df = degrees
			.map((value) => figures.number(value, { statistic: 'degrees of freedom', columns }, false))
			.join(' and ');
		const evidence = `${symbol} = ${figures.number(statistic, { statistic: 'test statistic', columns })}, df = ${df}, ${pValue(p, figures, { columns })}`;
		const [df1, df2] = degrees;
		return {
			items: [
				itemOf([], {
					test: title,
					column: name,
					by: by ?? null,
					n,
					statistic,
					df: df1,
					...(df2 !== undefined && { df2 }),
					p,
					significant,
					...outcome.extra,
				}),
			],
			sentence: sentences(
				`${significant ? outcome.ifSignificant : outcome.ifNot} (${title} at the ${level} level, over ${scope}: ${evidence}).`,
				outcome.detail,
			),
			facts: figures.facts,
		};
	},
});

async function runTest(test: (typeof TESTS)[number], question: Question): Promise<Outcome> {
	const { table, column, by, mean } = question;
	if (by === undefined) {
		if (test === 'chi_square' || (test === 'auto' && column.type === 'text'))
			return await chiSquare(question);
		if (mean !== undefined && (test === 'auto' || test === 't_test'))
			return await oneSampleT(question, mean);
		if (test === 'auto' || test === 'normality') return await normality(question);
		const advice =
			test === 'paired_t_test'
				? 'Give the second column of the pair.'
				: 'Give the column with the groups.';
		throw new Problem(
			`"by" is required for ${test}`,
			sentences(advice, test === 't_test' && 'Or give a "mean" to test against.'),
		);
	}
	if (test === 'normality')
		throw new Problem(
			'A normality test takes one column',
			'Leave "by" out, and filter to one group.',
		);
	if (test === 'paired_t_test') return await pairedT(question, by);
	if (test === 'chi_square') return await chiSquare(question);
	const other = await table.column(by);
	// Categories have no mean, so with the columns the wrong way round there is one thing to do.
	if (column.type === 'text' && other.type === 'number') {
		return await compareMeans(
			{ ...question, column: other },
			column.name,
			test === 'auto' ? undefined : test,
		);
	}
	if (test === 'auto' && column.type !== 'number') return await chiSquare(question);
	return await compareMeans(question, by, test === 'auto' ? undefined : test);
}
