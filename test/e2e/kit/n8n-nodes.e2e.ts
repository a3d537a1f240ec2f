import { dirname } from 'node:path';

import { ensureN8n } from '../../../scripts/runtime';
import { answer, callTool, runAgent, runNode, runWorkflow } from '../../kit';

// The kit takes the engine and other packs from the working directory, here a real n8n's.
const checkout = process.cwd();
beforeAll(async () => process.chdir(dirname((await ensureN8n()).script)));
afterAll(() => process.chdir(checkout));

const node = (name, type, typeVersion, parameters = {}) => {
	return { name, type: `n8n-nodes-base.${type}`, typeVersion, position: [0, 0], parameters };
};
const to = (name) => ({ main: [[{ node: name, type: 'main', index: 0 }]] });
const label = {
	assignments: [{ id: '1', name: 'label', type: 'string', value: '=#{{ $json.total }}' }],
};

test("a workflow runs n8n's own If and Set", async () => {
	const isLarge = {
		leftValue: '={{ $json.total }}',
		rightValue: 10,
		operator: { type: 'number', operation: 'gt' },
	};
	const conditions = {
		options: { typeValidation: 'strict' },
		combinator: 'and',
		conditions: [isLarge],
	};
	const workflow = {
		nodes: [
			node('Daily', 'scheduleTrigger', 1.2),
			node('Orders', 'postgres', 2.6),
			node('If', 'if', 2.2, { conditions }),
			node('Set', 'set', 3.4, { assignments: label }),
		],
		connections: { Daily: to('Orders'), Orders: to('If'), If: to('Set') },
	};
	const run = await runWorkflow(workflow, { fixed: { Orders: [{ total: 5 }, { total: 20 }] } });
	expect(run.node('If').outputs[1].map(({ json }) => json)).toEqual([{ total: 5 }]);
	expect(run.output).toEqual([{ label: '#20' }]);
});

test('a versioned node runs by its type name, in its newest version', async () => {
	const options = { items: [{ total: 1 }], parameters: { assignments: label } };
	expect((await runNode('n8n-nodes-base.set', options)).output).toEqual([{ label: '#1' }]);
});

test("the agent calls n8n's Calculator, and one of n8n's nodes as a tool", async () => {
	const hash = { action: 'hash', type: 'MD5', value: "={{ $fromAI('text') }}" };
	const { result, toolRuns } = await runAgent({
		prompt: 'Work it out.',
		tools: [
			'@n8n/n8n-nodes-langchain.toolCalculator',
			{ node: 'n8n-nodes-base.cryptoTool', name: 'Hash', parameters: hash },
		],
		script: [
			callTool('Calculator', { input: '6 * 7' }),
			callTool('Hash', { text: 'a' }),
			answer('It is 42.'),
		],
	});
	expect(result.status).toBe('answered');
	expect(result.results.map(({ data }) => data)).toMatchObject([
		'42',
		[{ data: '0cc175b9c0f1b6a831c399e269772661' }],
	]);
	expect(toolRuns.map(({ node }) => node)).toEqual(['Calculator', 'Hash']);
});
