import { Problem } from '../../problem';
import type { NumericColumn } from '../../table/table';
import { requireType } from '../columns/find-column';
import { type Grouping, groupTable } from '../compute/grouping';
import { itemOf } from '../compute/item';
import { firstInOrder } from '../compute/order';
import { rollUp } from '../compute/rollup';
import { indexesWhere } from '../compute/rows';
import { leftOut } from '../wording/left-out';
import { sentences, someOf } from '../wording/lists';
import type { Outcome, Question } from './outcome';

const MAX_GROUPS = 1000;
const MAX_LISTED = 8;

interface Sample {
	group: number;
	n: number;
	mean: number;
	variance: number;
}

export async function numbersOf({ table, column }: Question, test: string): Promise<NumericColumn> {
	if (column.type === 'text' || column.type === 'date')
		await requireType(table, column.name, ['number', 'boolean'], test);
	return column as NumericColumn;
}

/** Compares the means of groups: a t-test for two, unless an ANOVA is asked for, and an ANOVA for more. */
export async function compareMeans(
	question: Question,
	by: string,
	test?: 't_test' | 'anova',
): Promise<Outcome> {
	const { table, figures } = question;
	const column = await numbersOf(question, 'a test of means');
	const grouping = await groupTable(table, [by]);
	const samples = await samplesOf(column, grouping);
	const labels = someOf(
		samples.map(({ group }) => grouping.label(group)),
		MAX_LISTED,
	);
	if (samples.length < 2)
		throw new Problem(
			`A test needs ${column.name} values in two groups of ${by}, and there is ${labels ? `only ${labels}` : 'none'}`,
		);
	if (test === 't_test' && samples.length > 2) {
		throw new Problem(
			`A t-test compares two groups, and ${by} has more: ${labels}`,
			'Use anova, or filter to two of them.',
		);
	}
	const isAnova = test === 'anova' || samples.length > 2;
	const means = samples.slice(0, MAX_LISTED).map(({ group, mean, n }) => {
		const about = { columns: [column.name], group: grouping.values(group) };
		return `${grouping.label(group)}: ${figures.number(mean, { statistic: 'mean', ...about })} (${figures.count(n, 'value', { statistic: 'count', ...about })})`;
	});
	const between = isAnova ? `by ${by}` : `between ${labels}`;
	return {
		...(isAnova ? anova(samples, question) : twoSampleT(samples[0], samples[1], question)),
		n: samples.reduce((sum, { n }) => sum + n, 0),
		ifSignificant: `The mean ${column.name} differs significantly ${between}`,
		ifNot: `The mean ${column.name} does not differ significantly ${between}`,
		detail: sentences(
			`The means are ${figures.list(means, samples.length)}.`,
			leftOut(figures, [column], grouping.sources),
		),
		extra: {
			groups: samples.map(({ group, n, mean, variance }) =>
				itemOf([], { group: grouping.cells(group)[0][1], n, mean, std: Math.sqrt(variance) }),
			),
		},
	};
}

async function samplesOf(column: NumericColumn, grouping: Grouping): Promise<Sample[]> {
	if (grouping.size > MAX_GROUPS) {
		throw new Problem(
			`${grouping.title} has too many different values to be groups`,
			'For two number columns, use a correlation.',
		);
	}
	const { valid, mean, variance } = await rollUp(column.values, grouping, [
		'valid',
		'mean',
		'variance',
	]);
	const usable = indexesWhere(
		grouping.size,
		(group) => valid[group] > 0 && grouping.isNamed(group),
	);
	const groups = await firstInOrder(usable, grouping.compare);
	return groups.map((group) => ({
		group,
		n: valid[group],
		mean: mean[group],
		variance: variance[group],
	}));
}

type Computed = Pick<Outcome, 'title' | 'symbol' | 'statistic' | 'degrees' | 'p'>;

const squares = ({ n, variance }: Sample): number => (n > 1 ? (n - 1) * variance : 0);

function twoSampleT(a: Sample, b: Sample, { equalVariances, tails }: Question): Computed {
	const pooled = (squares(a) + squares(b)) / (a.n + b.n - 2);
	const [errorA, errorB] = [a, b].map(
		({ n, variance }) => (equalVariances ? pooled : variance) / n,
	);
	const degrees = equalVariances
		? a.n + b.n - 2
		: (errorA + errorB) ** 2 / (errorA ** 2 / (a.n - 1) + errorB ** 2 / (b.n - 1));
	const statistic = (a.mean - b.mean) / Math.sqrt(errorA + errorB);
	const title = equalVariances ? "Student's t-test" : "Welch's t-test";
	return { title, symbol: 't', statistic, degrees: [degrees], p: tails.t(statistic, degrees) };
}

function anova(samples: Sample[], { tails }: Question): Computed {
	const total = (part: (sample: Sample) => number): number =>
		samples.reduce((sum, sample) => sum + part(sample), 0);
	const count = total(({ n }) => n);
	const grandMean = total(({ n, mean }) => n * mean) / count;
	const [between, within] = [samples.length - 1, count - samples.length];
	const statistic =
		total(({ n, mean }) => n * (mean - grandMean) ** 2) / between / (total(squares) / within);
	return {
		title: 'one-way ANOVA',
		symbol: 'F',
		statistic,
		degrees: [between, within],
		p: tails.f(statistic, between, within),
	};
}

async function meanAgainst(
	values: Float64Array,
	expected: number,
	{ tails }: Question,
): Promise<Omit<Computed, 'title'> & { n: number; mean: number }> {
	const {
		valid: [n],
		mean: [mean],
		stdev: [std],
	} = await rollUp(values, undefined, ['valid', 'mean', 'stdev']);
	const statistic = (mean - expected) / (std / Math.sqrt(n));
	return { symbol: 't', statistic, degrees: [n - 1], p: tails.t(statistic, n - 1), n, mean };
}

export async function oneSampleT(question: Question, expected: number): Promise<Outcome> {
	const { figures } = question;
	const column = await numbersOf(question, 'a t-test');
	const { mean, ...computed } = await meanAgainst(column.values, expected, question);
	const value = figures.number(expected, { statistic: 'condition', columns: [column.name] });
	return {
		...computed,
		title: 'one-sample t-test',
		ifSignificant: `The mean ${column.name} differs significantly from ${value}`,
		ifNot: `The mean ${column.name} does not differ significantly from ${value}`,
		detail: sentences(
			`The mean is ${figures.number(mean, { statistic: 'mean', columns: [column.name] })}.`,
			leftOut(figures, [column]),
		),
		extra: { mean },
	};
}

export async function pairedT(question: Question, by: string): Promise<Outcome> {
	const { table, figures } = question;
	const first = await numbersOf(question, 'a paired t-test');
	const second = await numbersOf(
		{ ...question, column: await table.column(by) },
		'a paired t-test',
	);
	const differences = first.values.map((value, row) => value - second.values[row]);
	const { mean, ...computed } = await meanAgainst(differences, 0, question);
	const difference = figures.number(mean, {
		statistic: 'mean difference',
		columns: [first.name, by],
	});
	return {
		...computed,
		title: 'paired t-test',
		ifSignificant: `${first.name} differs significantly from ${by}`,
		ifNot: `${first.name} does not differ significantly from ${by}`,
		detail: sentences(`The mean difference is ${difference}.`, leftOut(figures, [first, second])),
		extra: { meanDifference: mean },
	};
}
