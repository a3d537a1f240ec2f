import { advance } from '../../../nodes/shared/agent/loop';
import { outcomeOf } from '../../../nodes/shared/agent/outcome';
import { startRun } from '../../../nodes/shared/agent/start';
import { analysisTool } from '../../../nodes/shared/analyses/analysis-tool';
import { analyses } from '../../../nodes/shared/analyses/catalog';
import { guideFor } from '../../../nodes/shared/guide/guide';
import { tableFromRows } from '../../../nodes/shared/table/from-rows';

const columns = ['day', 'region', 'member', 'total_cost', 'tax', 'items', 'ordered', 'note'];

/** Mean total_cost: Sun 30.25, Fri 12.5, Sat 20. Its median on Sun is 25. */
export const shop = [
	['Sun', 'North', 'Yes', 20.5, 2, 1, '2020-01-05', 'gift'],
	['Sun', 'South', 'No', 25, 2.5, 2, '2020-03-01', null],
	['Sun', 'North', 'Yes', 45.25, 4, 6, '2021-03-07', null],
	['Fri', 'South', 'No', 10, 1, 1, '2021-06-04', null],
	['Fri', 'North', 'No', 15, 1.5, 3, '2021-12-03', 'late'],
	['Sat', 'North', 'Yes', 20, 2, 2, '2021-12-04', null],
	['Sat', 'South', 'Yes', 20, 2, 4, '2021-12-11', null],
].map((cells) => Object.fromEntries(columns.map((name, index) => [name, cells[index]])));

const wishes = {
	model: 'scripted',
	temperature: 0,
	seed: 1,
	thinking: false,
	reasons: false,
	maxSteps: 8,
	timeout: 10,
};

/** Runs the loop with every analysis as a tool. `reply` gets each request and its number. */
export async function askAbout(rows, prompt, reply, { history = [], gate = undefined } = {}) {
	const table = tableFromRows(rows);
	const tools = await Promise.all(analyses.map((analysis) => analysisTool({ analysis, table })));
	const { guide, table: stamp } = await guideFor(tools);
	const requests = [];
	const model = {
		name: 'scripted',
		async chat(request) {
			const content = JSON.stringify(reply(request, requests.push(request) - 1));
			return { content, promptTokens: 1, replyTokens: 1 };
		},
	};
	const task = { wishes, traits: {}, prompt, instructions: '', history, table: stamp };
	const run = startRun(task, { model, tools, guide, gate });
	const { ending } = await advance(run);
	return { ...outcomeOf(run.transcript, ending), requests };
}

/** What a model with no judgement would write under the grammar: the first choice, every time. */
export function firstChoice(schema) {
	if (schema.enum) return schema.enum[0];
	if (schema.anyOf) return firstChoice(schema.anyOf[0]);
	if (schema.prefixItems) return schema.prefixItems.map(firstChoice);
	if (schema.items) return [firstChoice(schema.items)];
	if (!schema.properties) return 'none';
	return Object.fromEntries(
		schema.required.map((key) => [key, firstChoice(schema.properties[key])]),
	);
}
