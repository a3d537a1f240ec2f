import { runWorkflow } from '../kit';
import { link, placed, probe, savedAsFile } from './fixtures';

const nodeTypes = [probe((node) => ({ text: node.getNodeParameter('text', 0) }))];
const workflow = {
	nodes: [
		placed('Note', 'n8n-nodes-base.stickyNote'),
		placed('Start', 'n8n-nodes-base.manualTrigger'),
		placed('Orders', 'n8n-nodes-shop.orders'),
		placed('Greet', 'n8n-nodes-mine.probe', { text: "=Hi {{ $('Orders').item.json.who }}" }),
	],
	connections: { Start: link('Orders'), Orders: link('Greet') },
};
const fixed = { Orders: [{ who: 'Ann' }] };

test('runs a file with a node replaced by fixed data', async () => {
	const path = savedAsFile(workflow);
	const run = await runWorkflow(path, { nodeTypes, fixed });
	expect(run).toMatchObject({ status: 'success', ran: ['Start', 'Orders', 'Greet'] });
	expect(run.output).toEqual([{ text: 'Hi Ann' }]);
	expect(() => run.node('Note')).toThrow('did not run. These ran: Start, Orders, Greet');
});

test('replaces a node with a function of its input', async () => {
	const Orders = ([item]) => [{ who: item.json.name.toUpperCase() }];
	const run = await runWorkflow(workflow, {
		nodeTypes,
		fixed: { Start: [{ name: 'bo' }], Orders },
	});
	expect(run.node('Greet').output).toEqual([{ text: 'Hi BO' }]);
});

test("changes parameters, and leaves the caller's workflow as it was", async () => {
	const before = JSON.stringify(workflow);
	const run = await runWorkflow(workflow, {
		nodeTypes,
		fixed,
		parameters: { Greet: { text: 'Yo' } },
	});
	expect(run.output).toEqual([{ text: 'Yo' }]);
	expect(JSON.stringify(workflow)).toBe(before);
});

test("uses the file's pinned data in manual runs only", async () => {
	const pinned = { ...workflow, pinData: { Orders: [{ json: { who: 'Pin' } }] } };
	expect((await runWorkflow(pinned, { nodeTypes })).output).toEqual([{ text: 'Hi Pin' }]);
	await expect(runWorkflow(pinned, { nodeTypes, mode: 'trigger' })).rejects.toThrow('not found');
});

test('says what to do about a node that is not installed, and keeps the run so far', async () => {
	const failure = await runWorkflow(workflow, { nodeTypes }).catch((error) => error);
	expect(failure.message).toMatch(/"n8n-nodes-shop.orders" was not found.*install n8n-nodes-shop/);
	expect(failure.run.ran).toEqual(['Start', 'Orders']);
});

test('refuses a misspelt node name', async () => {
	await expect(runWorkflow(workflow, { fixed: { Order: [] } })).rejects.toThrow(
		'no node "Order". Its nodes: Note, Start, Orders, Greet',
	);
});
