import { runWorkflow, startOllama } from '../kit';
import { PACK, standIn } from '../kit/node-types';
import { bills, spyTool } from './fixtures';

const to = (node, type = 'main') => ({ node, type, index: 0 });

/**
 * Table -> Agent -> After, with the agent's second output looped back through Person.
 * `decide(request, index)` gives the decision's item or items. `rewire` may change the workflow.
 */
export async function approvalLoop({
	script,
	decide,
	table = bills,
	parameters = {},
	settings = {},
	rewire = (_file) => {},
	steps = {},
}) {
	const [send, look] = [spyTool('send'), spyTool('look')];
	const asked: any[] = [];
	const step = (name, execute) => standIn(name, { execute });
	const supplier = (tool) =>
		standIn(
			tool.name,
			{ supplyData: async () => ({ response: tool }) },
			{ inputs: [], outputs: ['ai_tool'] },
		);
	const types = [
		step('Table', async () => [table.map((row: any) => (row.json ? row : { json: row }))]),
		step('Person', async function () {
			asked.push(this.getInputData()[0].json);
			const decision = await decide(asked.at(-1), asked.length - 1);
			return [[decision].flat().map((json) => ({ json }))];
		}),
		step('After', async function () {
			const row = (index) => this.evaluateExpression("{{ $('Table').item.json }}", index);
			return [this.getInputData().map((_, index) => ({ json: { row: row(index) } }))];
		}),
		...Object.entries(steps).map(([name, execute]) => step(name, execute)),
		supplier(send),
		supplier(look),
	];
	const node = (name, type, rest = {}) => ({
		id: name,
		name,
		type,
		typeVersion: 1,
		position: [0, 0],
		parameters: {},
		...rest,
	});
	const model = { __rl: true, mode: 'id', value: 'scripted' };
	const file: any = {
		nodes: [
			...types.map(({ description: { name } }) => node(name, `test.${name}`)),
			node('Aggregate', `${PACK}.toolAggregate`),
			node('Agent', `${PACK}.ollamaToolAgent`, {
				parameters: { model, prompt: 'Go on.', approval: true, ...parameters },
				...settings,
			}),
		],
		connections: {
			Table: { main: [[to('Agent')]] },
			Agent: { main: [[to('After')], [to('Person')]] },
			Person: { main: [[to('Agent')]] },
			...Object.fromEntries(
				['send', 'look', 'Aggregate'].map((name) => [
					name,
					{ ai_tool: [[to('Agent', 'ai_tool')]] },
				]),
			),
		},
	};
	// n8n runs the higher of two branches first.
	file.nodes.find(({ name }) => name === 'After').position = [0, -100];
	rewire(file);
	const ollama = await startOllama(script);
	try {
		const run = await runWorkflow(file, {
			nodeTypes: types,
			credentials: ollama.credentials,
			start: 'Table',
		});
		const outputsOf = (name) =>
			(run.execution.data.resultData.runData[name] ?? []).flatMap(
				(_, index) => run.node(name, index).output,
			);
		const answers: any[] = outputsOf('Agent');
		return {
			run,
			asked,
			answers,
			outputsOf,
			sent: send.received,
			looked: look.received,
			requests: ollama.requests,
		};
	} finally {
		await ollama.close();
	}
}
