import { Problem } from '../problem';
import { pause } from '../table/pause';
import type { NumericColumn } from '../table/table';
import { defineAnalysis } from './analysis';
import { columnsOfType } from './columns/find-column';
import { readColumn } from './columns/read-column';
import { type Fit, pearson, spearman } from './compute/correlate';
import { loadTails } from './compute/distributions';
import { itemOf } from './compute/item';
import { Figures } from './wording/figures';
import { leftOut } from './wording/left-out';
import { capitalize, sentences } from './wording/lists';
import { pValue } from './wording/p-value';

const TYPES = ['number', 'boolean'] as const;
const MAX_COLUMNS = 200;
const MAX_LISTED = 3;
const STRENGTHS = [
	[0.7, 'strong'],
	[0.3, 'moderate'],
	[0.1, 'weak'],
	[0, 'very weak'],
] as const;

interface Pair extends Fit {
	x: NumericColumn;
	y: NumericColumn;
	p: number;
}

export const correlation = defineAnalysis({
	name: 'correlation',
	toolName: 'correlation',
	displayName: 'Correlation',
	description: 'How strongly two number columns are related, or which are most related',
	fields: {
		x: {
			kind: 'column',
			displayName: 'X',
			description: 'One column; every pair if left out',
			types: TYPES,
			formula: true,
		},
		y: {
			kind: 'column',
			displayName: 'Y',
			description: 'The other column; every other if left out',
			types: TYPES,
			formula: true,
		},
		method: {
			kind: 'choice',
			displayName: 'Method',
			description: 'Pearson for a straight line, Spearman for ranks',
			options: ['pearson', 'spearman'],
			default: 'pearson',
		},
	},
	examples: [{ question: 'Do longer books cost more?', arguments: { x: 'pages', y: 'price' } }],
	async run(table, { x, y, method }, scope) {
		if (x !== undefined && x === y)
			throw new Problem(
				`"x" and "y" are both ${x}`,
				'Give two different columns, or leave "y" out.',
			);
		const isOnePair = x !== undefined && y !== undefined;
		const names = isOnePair ? [[x, y]] : pairsOf(await columnsOfType(table, TYPES), x, y);
		const tails = await loadTails();
		const correlate = method === 'spearman' ? spearman() : pearson;
		const columns = new Map<string, NumericColumn>();
		for (const name of new Set(names.flat()))
			columns.set(name, (await readColumn(table, name)) as NumericColumn);
		const pairs: Pair[] = [];
		for (const pair of names) {
			const [first, second] = pair.map((name) => columns.get(name) as NumericColumn);
			const fit = await correlate(first.values, second.values);
			const t = fit.r * Math.sqrt((fit.n - 2) / (1 - fit.r ** 2));
			pairs.push({ ...fit, x: first, y: second, p: tails.t(t, fit.n - 2) });
			await pause();
		}
		const strength = ({ r }: Pair): number => (Number.isNaN(r) ? -1 : Math.abs(r));
		pairs.sort((left, right) => strength(right) - strength(left));

		const figures = new Figures();
		const title = `${capitalize(method)} correlation`;
		const sentence = isOnePair
			? pairSentence(pairs[0], title, method === 'pearson', scope, figures)
			: strongestSentence(pairs, title, x ?? y, scope, figures);
		const items = pairs.map(({ n, r, p, slope, intercept, ...pair }) =>
			itemOf([], {
				x: pair.x.name,
				y: pair.y.name,
				method,
				n,
				r,
				p,
				...(method === 'pearson' && { slope, intercept, r2: r * r }),
			}),
		);
		return { items, sentence, facts: figures.facts };
	},
});

function pairsOf(names: string[], x?: string, y?: string): string[][] {
	if (x === undefined && y === undefined && names.length > MAX_COLUMNS) {
		throw new Problem(
			`The table has over ${MAX_COLUMNS} number columns, too many to pair them all`,
			'Give one column as "x".',
		);
	}
	const chosen = x ?? y;
	const pairs =
		chosen === undefined
			? names.flatMap((first, index) => names.slice(index + 1).map((second) => [first, second]))
			: names.filter((name) => name !== chosen).map((name) => [x ?? name, y ?? name]);
	if (pairs.length === 0)
		throw new Problem('A correlation needs two number columns, and the table has fewer');
	return pairs;
}

function writeR({ x, y, r }: Pair, figures: Figures, isStrongest = false): string {
	return figures.number(r, {
		statistic: 'correlation',
		columns: [x.name, y.name],
		...(isStrongest && { rank: 'highest' }),
	});
}

function reading({ x, y, r, p }: Pair, figures: Figures): string {
	const [, strength] = STRENGTHS.find(([from]) => Math.abs(r) >= from) ?? STRENGTHS[3];
	const significance = Number.isNaN(p)
		? ''
		: `, ${pValue(p, figures, { columns: [x.name, y.name] })}`;
	return `${strength}, ${r < 0 ? 'negative' : 'positive'}${significance}`;
}

function pairSentence(
	pair: Pair,
	title: string,
	hasLine: boolean,
	scope: string,
	figures: Figures,
): string {
	const { x, y, r, slope, intercept } = pair;
	const between = `${title} between ${x.name} and ${y.name}`;
	if (Number.isNaN(r))
		return `There is no ${between} over ${scope}: one of them does not vary, or has too few values.`;
	const columns = [x.name, y.name];
	const line = (): string =>
		`Line of fit for ${y.name}: slope ${figures.number(slope, { statistic: 'slope', columns })}, intercept ${figures.number(intercept, { statistic: 'intercept', columns })}, R² ${figures.number(r * r, { statistic: 'r squared', columns })}.`;
	return sentences(
		`The ${between} is ${writeR(pair, figures)} (${reading(pair, figures)}), over ${scope}.`,
		hasLine && line(),
		leftOut(figures, [x, y]),
	);
}

function strongestSentence(
	pairs: Pair[],
	title: string,
	chosen: string | undefined,
	scope: string,
	figures: Figures,
): string {
	const [first, ...others] = pairs.filter(({ r }) => !Number.isNaN(r));
	if (!first)
		return `There is no ${title} over ${scope}: the columns do not vary, or have too few values.`;
	const name = ({ x, y }: Pair): string =>
		[x.name, y.name].filter((own) => own !== chosen).join(' and ');
	const next = others
		.slice(0, MAX_LISTED - 1)
		.map((pair) => `${name(pair)}: ${writeR(pair, figures)}`);
	const of = `of ${figures.count(pairs.length, 'pair')} over ${scope}`;
	return sentences(
		`${name(first)} ${chosen ? 'has' : 'have'} the strongest ${title}${chosen ? ` with ${chosen}` : ''}: ${writeR(first, figures, true)} (${reading(first, figures)}), ${of}.`,
		next.length > 0 && `Next: ${next.join('; ')}.`,
		leftOut(figures, [first.x, first.y]),
	);
}
