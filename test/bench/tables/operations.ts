import type { JsonObject } from '../../../nodes/shared/json';

export interface Operation {
	/** Analyze Table's parameters. pandas_side.py has a function of the same name as the operation. */
	parameters: JsonObject;
	/** One figure of the result. Every side must get the same, or the run fails. */
	figure(items: JsonObject[]): unknown;
	/** The same work in n8n's Code node, on `rows`, returning that figure. */
	code?: string;
}

const find = (items: JsonObject[], key: string, value: string) =>
	items.find((item) => item[key] === value) ?? {};

const QUANTILE = `const quantile = (sorted, p) => { const at = (sorted.length - 1) * p, low = Math.floor(at);
	return sorted[low] + ((sorted[low + 1] ?? 0) - sorted[low]) * (at - low); };`;
const MEAN = 'const mean = (xs) => xs.reduce((a, b) => a + b, 0) / xs.length;';

export const OPERATIONS: Record<string, Operation> = {
	describe: {
		parameters: {},
		figure: (items) => find(items, 'column', 'amount').median,
		code: `${QUANTILE} ${MEAN} const all = {};
			for (const key in rows[0]) {
				const values = rows.map((row) => row[key]).filter(Boolean);
				all[key] = { distinct: new Set(values).size };
				if (isNaN(values[0])) continue;
				const sorted = Float64Array.from(values).sort();
				Object.assign(all[key], { mean: mean(sorted), quartiles: [0.25, 0.5, 0.75].map((p) => quantile(sorted, p)) });
			}
			return all.amount.quartiles[1];`,
	},
	missingValues: {
		parameters: {},
		figure: (items) => find(items, 'column', 'discount').missing,
		code: `const gaps = {};
			for (const key in rows[0]) gaps[key] = rows.filter((row) => !row[key]).length;
			return rows.filter((row) => !row.discount).length;`,
	},
	aggregate: {
		parameters: { statistic: 'mean', column: 'amount', groupBy: ['region'] },
		figure: (items) => find(items, 'region', 'North').mean,
		code: `const groups = {};
			for (const row of rows) { const group = (groups[row.region] ??= { sum: 0, n: 0 }); group.sum += +row.amount; group.n++; }
			return groups.North.sum / groups.North.n;`,
	},
	valueCounts: {
		parameters: { column: 'product' },
		figure: (items) => items[0].count,
		code: `const counts = {};
			for (const row of rows) counts[row.product] = (counts[row.product] ?? 0) + 1;
			return Object.values(counts).sort((a, b) => b - a)[0];`,
	},
	findRows: {
		parameters: { sortBy: 'amount', limit: 10 },
		figure: (items) => items[9].amount,
		code: 'return +rows.sort((a, b) => b.amount - a.amount)[9].amount;',
	},
	duplicates: {
		parameters: {},
		figure: (items) => items.reduce((sum, { count }) => sum + Number(count) - 1, 0),
		code: 'return rows.length - new Set(rows.map((row) => JSON.stringify(row))).size;',
	},
	outliers: {
		parameters: { column: 'amount' },
		figure: (items) => items.length,
		code: `${QUANTILE} const sorted = Float64Array.from(rows, (row) => row.amount).sort();
			const low = quantile(sorted, 0.25), high = quantile(sorted, 0.75), reach = 1.5 * (high - low);
			return rows.filter((row) => row.amount < low - reach || row.amount > high + reach).length;`,
	},
	correlation: {
		parameters: { x: 'price', y: 'amount' },
		figure: (items) => items[0].r,
		code: `${MEAN} const centered = (key) => { const xs = rows.map((row) => +row[key]), m = mean(xs); return xs.map((x) => x - m); };
			const dot = (a, b) => a.reduce((sum, x, i) => sum + x * b[i], 0), x = centered('price'), y = centered('amount');
			return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));`,
	},
	statisticalTest: {
		parameters: { column: 'amount', by: 'region' },
		figure: (items) => items[0].statistic,
		code: `${MEAN} const byRegion = {};
			for (const row of rows) (byRegion[row.region] ??= []).push(+row.amount);
			const groups = Object.values(byRegion), grand = mean(groups.flat());
			let between = 0, within = 0;
			for (const xs of groups) { const m = mean(xs); between += xs.length * (m - grand) ** 2; for (const x of xs) within += (x - m) ** 2; }
			return between / (groups.length - 1) / (within / (rows.length - groups.length));`,
	},
	chart: {
		parameters: { type: 'bar', x: 'region', y: 'amount' },
		figure: (items) => items.length,
	},
};

export function checkFigure(what: string, ours: unknown, theirs: unknown): void {
	if (Math.abs(Number(ours) - Number(theirs)) <= 1e-8 * Math.abs(Number(theirs))) return;
	throw new Error(`${what}: this pack got ${ours}, and its peer ${theirs}.`);
}
