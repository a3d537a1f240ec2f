import type { Finding } from '../analyses/analysis';
import { indexesWhere, missingTest } from '../analyses/compute/rows';
import { Figures } from '../analyses/wording/figures';
import { sentences, shorten } from '../analyses/wording/lists';
import { missingCount } from '../table/cell';
import type { Table } from '../table/table';
import { findingOf, inspect, type InspectOptions } from './inspect';
import { isProblem } from './report/report';

const MAX_PROBLEMS = 6;
const MAX_GAPS = 5;

/** A verdict in words that can stand as the answer to "is this table ready?". */
export async function qualityFinding(
	table: Table,
	options: InspectOptions,
	scope: string,
	sourceRow: (row: number) => number,
): Promise<Finding> {
	const { report, outcomes } = await inspect(table, options);
	const figures = new Figures();
	const problems = outcomes.filter(({ result }) => isProblem(result));
	const shown = problems.slice(0, MAX_PROBLEMS);
	const gaps = await gapsOf(table, figures);

	let verdict: string;
	if (problems.length > 0) {
		const count = figures.count(problems.length, 'problem');
		const hidden = problems.length - shown.length;
		const more =
			hidden > 0 ? [`and ${figures.number(hidden, { statistic: 'not shown' })} more`] : [];
		const found = [...shown.map(({ result }) => findingOf(result)), ...more];
		verdict = `The table is not ready to use. Checks on ${scope} found ${count}: ${found.join('; ')}.`;
	} else {
		const passed = report.checks.filter(({ status }) => status === 'pass');
		const clean: string[] = passed.flatMap(({ type, examples, name }) => {
			if (type === 'duplicates' && examples.length === 0) return 'no duplicate rows';
			return type === 'type' && !name.includes('(') && examples.length === 0
				? 'no values of the wrong type'
				: [];
		});
		for (const statistic of clean) figures.facts.push({ value: 0, statistic: statistic.slice(3) });
		if (!gaps) clean.push('no missing values');
		const lead = gaps
			? 'The table is ready to use once its missing values are handled'
			: 'The table is ready to use';
		verdict = `${lead}. It passes ${figures.count(passed.length, 'check')} on ${scope}${clean.length > 0 ? `, with ${figures.list(clean)}` : ''}.`;
	}
	if (!gaps) figures.facts.push({ value: 0, statistic: 'missing' });

	return {
		items: report.checks.map(({ name, status, expected, observed, examples }) => ({
			check: name,
			status,
			expected,
			observed,
			...(isProblem({ status }) &&
				examples.length > 0 && { exampleRows: examples.map(({ row }) => sourceRow(row - 1) + 1) }),
		})),
		sentence: sentences(verdict, gaps),
		facts: [...shown.flatMap(({ facts }) => facts), ...figures.facts],
	};
}

/** No automatic check minds missing values, but someone who is about to analyse the table does. */
async function gapsOf(table: Table, figures: Figures): Promise<string | undefined> {
	const incomplete = new Uint8Array(table.rowCount);
	const gaps: Array<{ name: string; missing: number }> = [];
	for (const name of table.columnNames) {
		const column = await table.column(name);
		const missing = missingCount(column);
		if (missing === 0) continue;
		gaps.push({ name, missing });
		for (const row of indexesWhere(table.rowCount, missingTest(column))) incomplete[row] = 1;
	}
	if (gaps.length === 0) return undefined;
	gaps.sort((a, b) => b.missing - a.missing);
	const count = incomplete.reduce((sum, flag) => sum + flag, 0);
	const rows = figures.count(count, 'row', { statistic: 'incomplete rows' });
	const share = figures.percent(count, table.rowCount);
	const listed = gaps.slice(0, MAX_GAPS).map(({ name, missing }) => {
		return `${figures.number(missing, { statistic: 'missing', columns: [name] })} in ${shorten(name)}`;
	});
	return `Values are missing in ${rows} (${share}): ${figures.list(listed, gaps.length)}${gaps.length > MAX_GAPS ? ' columns' : ''}.`;
}
