import type { IExecuteFunctions, INodeType, ISupplyDataFunctions } from 'n8n-workflow';
import {
	openSource,
	openSourceWithItems,
	sourceProperties,
	toolSourceProperties,
	wholeInput,
} from '../../../nodes/shared/n8n/source';
import { explainError } from '../../../nodes/shared/problem';
import { file, runNode, runTool, runWorkflow } from '../../kit';
import { contents } from '../table/read';

const about = { group: [], version: 1, description: '', defaults: {} };
let tables = [];
beforeEach(() => (tables = []));

async function read(context: IExecuteFunctions | ISupplyDataFunctions) {
	const table = await openSource(context, wholeInput(context));
	tables.push(table);
	return await contents(table);
}

/** Puts out the table's columns, and on a second output its last row as an item. */
class Reader implements INodeType {
	description = {
		...about,
		name: 'reader',
		displayName: 'Reader',
		inputs: ['main' as const],
		outputs: ['main' as const, 'main' as const],
		properties: sourceProperties,
	};

	async execute(this: IExecuteFunctions) {
		try {
			const { table, itemsAt } = await openSourceWithItems(this, wholeInput(this));
			return [[{ json: await read(this) }], await itemsAt(Uint32Array.of(table.rowCount - 1))];
		} catch (error) {
			return [[{ json: { refusal: explainError(error) } }]];
		}
	}
}

class ReaderTool implements INodeType {
	description = {
		...about,
		name: 'readerTool',
		displayName: 'Reader Tool',
		inputs: [],
		outputs: ['ai_tool' as const],
		properties: toolSourceProperties,
	};

	async supplyData(this: ISupplyDataFunctions) {
		return { response: { name: 'read', description: '', schema: {}, invoke: () => read(this) } };
	}

	async execute(this: IExecuteFunctions) {
		return [[{ json: await read(this) }]];
	}
}

const ROWS = [{ n: 1 }, { n: 2 }];
const TABLE = { n: [1, 2] };
const CSV = file('orders.csv', 'n\n1\n2\n');
const NAMED = { source: 'node', sourceNode: 'Orders' };
const outputOf = async (options) => (await runNode(Reader, options)).output[0];

describe('the source of a step', () => {
	it.each([
		['the items', { items: ROWS }],
		['all items, even with Execute Once', { items: ROWS, settings: { executeOnce: true } }],
		['an attached file', { items: [CSV] }],
		['a file sent with a chat message', { items: [{ ...CSV, json: { chatInput: 'Hi' } }] }],
		[
			'a named node',
			{ items: [{ chatInput: 'Hi' }], earlier: { Orders: ROWS }, parameters: NAMED },
		],
		["a named node's file", { items: [{}], earlier: { Orders: [CSV] }, parameters: NAMED }],
		["a list that is the item's only field", { items: [{ data: ROWS }] }],
		[
			'a named list',
			{
				items: [{ ok: true, body: { rows: ROWS } }],
				parameters: { reading: { rowsField: 'body.rows' } },
			},
		],
		[
			'a named attachment',
			{ items: [file('b.csv', 'x'), CSV], parameters: { reading: { attachment: 'orders.csv' } } },
		],
		[
			'the items, where their files are not tables',
			{ items: ROWS.map((json) => ({ ...file('scan.pdf', '%PDF-'), json })) },
		],
	])('can be %s', async (_, options) => {
		expect(await outputOf(options)).toEqual(TABLE);
	});

	it.each([
		[/chat message.*Source/, { items: [{ sessionId: 's', chatInput: 'Hi' }] }],
		[/form's fields.*Source/, { items: [{ a: 1, submittedAt: 'now', formMode: 'test' }] }],
		[/agent's answer.*Source/, { items: [{ output: '', status: 'answered', transcript: {} }] }],
		[/quality report.*Source/, { items: [{ status: 'pass', checks: [] }] }],
		[/"orders.csv", "b.csv".*Attachment Name/, { items: [CSV, file('b.csv', 'x')] }],
		[/"scan.pdf" is not CSV/, { items: [file('scan.pdf', '%PDF-')] }],
		[/no node called "Orders".*Source Node/, { items: ROWS, parameters: NAMED }],
	])('is refused with %s', async (message, options) => {
		expect((await outputOf(options)).refusal).toMatch(message);
	});

	it('follows the Reading options', async () => {
		const reading = {
			decimalMark: 'comma',
			missingMarkers: 'NA, x',
			readFrom: 'items',
			columnTypes: { columns: [{ column: 'day', type: 'excelDate' }] },
		};
		const items = [{ chatInput: 'x', amount: '1,234', day: 45292 }];
		expect(await outputOf({ items, parameters: { reading } })).toEqual({
			chatInput: [null],
			amount: [1.234],
			day: ['2024-01-01'],
		});
	});

	it.each([
		['UTF-16', Buffer.from('\uFEFFcity\tn\r\nKöln €\t1\r\n', 'utf16le')],
		['Windows-1252', Buffer.from('city;n\r\nK\xf6ln \x80;1\r\n', 'latin1')],
	])("reads %s with n8n's help", async (_, content) => {
		expect(await outputOf({ items: [file('a.csv', content)] })).toEqual({
			city: ['Köln €'],
			n: [1],
		});
	});

	it('hands on rows as they came, paired with their items', async () => {
		const second = async (items) => (await runNode(Reader, { items })).outputs[1];
		expect(await second(ROWS)).toMatchObject([{ json: { n: 2 }, pairedItem: { item: 1 } }]);
		expect(await second([CSV])).toMatchObject([{ json: { n: '2' }, pairedItem: { item: 0 } }]);
	});
});

describe('the source of a tool', () => {
	it.each(['invoke', 'execute'] as const)('is whole when it is called by %s', async (through) => {
		const resultOf = async (options) =>
			[(await runTool(ReaderTool, { n: 9 }, { ...options, through })).result].flat();
		expect(await resultOf({ items: ROWS })).toEqual([TABLE]);
		expect(await resultOf({ items: [CSV] })).toEqual([TABLE]);
		expect(await resultOf({ items: [{}], earlier: { Orders: ROWS }, parameters: NAMED })).toEqual([
			TABLE,
		]);
	});
});

describe('sharing', () => {
	it('builds a table once for all calls, and again for the next execution', async () => {
		const twice = (tool) => Promise.all([tool.invoke({}), tool.invoke({})]);
		await runTool(ReaderTool, twice, { items: [CSV] });
		await runTool(ReaderTool, twice, { items: [CSV] });
		expect(tables.map((table) => tables.indexOf(table))).toEqual([0, 0, 2, 2]);
	});

	it('sees new rows each time that a named node runs', async () => {
		const node = (name, type = 'standIn', parameters = {}) => ({
			name,
			type,
			typeVersion: 1,
			position: [0, 0],
			parameters,
		});
		const to = (...names) => ({
			main: [names.map((name) => ({ node: name, type: 'main', index: 0 }))],
		});
		const workflow = {
			nodes: [node('Start'), node('Orders'), node('Read', 'reader', NAMED), node('Again')],
			connections: {
				Start: to('Orders'),
				Orders: to('Read'),
				Read: to('Again'),
				Again: to('Orders'),
			},
		};
		let runs = 0;
		const fixed = {
			Start: [{}],
			Orders: () => [{ n: ++runs }],
			Again: () => (runs < 2 ? [{}] : []),
		};
		const run = await runWorkflow(workflow, { nodeTypes: [Reader], fixed, start: 'Start' });
		expect([0, 1].map((at) => run.node('Read', at).output)).toEqual([[{ n: [1] }], [{ n: [2] }]]);
	});
});
