import { analysisTool } from '../../../nodes/shared/analyses/analysis-tool';
import { analyses } from '../../../nodes/shared/analyses/catalog';
import { applyFilter, narrow, readWhere } from '../../../nodes/shared/analyses/filter/select-rows';
import { runAnalysis } from '../../../nodes/shared/analyses/run-analysis';
import { attempt, explainError } from '../../../nodes/shared/problem';
import { tableFromRows } from '../../../nodes/shared/table/from-rows';

/** A table from its columns: { price: [1, 2], genre: ['a', 'b'] }. */
export function tableOf(columns) {
	const entries = Object.entries<unknown[]>(columns);
	const rows = entries[0][1].map((_, row) =>
		Object.fromEntries(entries.map(([name, values]) => [name, values[row]])),
	);
	return tableFromRows(rows);
}

const named = (name) => analyses.find((analysis) => analysis.name === name);

/** The whole result, as Analyze Table gets it. */
export async function analyze(table, name, { where = [], ...args } = {}) {
	const selection = await narrow(await applyFilter(table, []), await readWhere(table, where, []));
	return await runAnalysis(named(name), selection, args);
}

export async function toolOn(table, name, options = {}) {
	return await analysisTool({ analysis: named(name), table, ...options });
}

/** A call as a model makes it. */
export async function call(table, name, args = {}, options = {}) {
	const tool = await toolOn(table, name, options);
	return await tool.invoke((await tool.check(args)).arguments);
}

/** What the model is told when a call fails. */
export async function refusal(table, name, args = {}, options = {}) {
	const called = await attempt(() => call(table, name, args, options));
	if (called.ok) throw new Error(`The call was not refused: ${called.value.sentence}`);
	return explainError(called.error);
}
