import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { IDataObject } from 'n8n-workflow';
import type { JsonObject } from '../../../nodes/shared/json';
import {
	N8N_VERSION,
	PACK_NAME,
	startN8n,
	type N8n,
	type WorkflowFile,
} from '../../../scripts/runtime';
import { ordersFile, SHAPES, type Shape } from './data';
import { checkFigure, OPERATIONS } from './operations';
import { median, printRow, type Plan } from './plan';

/** Past this, n8n's own route takes minutes and gigabytes for each operation. */
const MOST_CELLS_AS_ITEMS = 2_000_000;

/** Node times in a real n8n: Analyze Table beside Extract From File and a Code node. */
export async function insideN8n({ shapes, sizes, operations, sources, rounds }: Plan) {
	const n8n = await startN8n();
	try {
		console.log(
			`\nIn n8n ${N8N_VERSION}. Milliseconds, median of ${rounds}, after a first run on 1,000 rows.\n`,
		);
		printRow(
			'shape',
			'rows',
			'operation',
			'Extract',
			'Code',
			'from file',
			'times faster',
			'from items',
		);
		printRow(...Array(8).fill('---'));
		const withItems = sources.includes('items');
		const first = await measure(n8n, 'narrow', 1000, operations, withItems);
		for (const shape of shapes) {
			for (const rowCount of sizes) {
				const runs = [];
				for (let round = 0; round < rounds; round++)
					runs.push(await measure(n8n, shape, rowCount, operations, withItems));
				const time = (node: string) => median(runs.map((times) => times[node] ?? NaN));
				for (const name of operations) {
					const [extract, code, ours] = ['Extract', `Code ${name}`, `File ${name}`].map(time);
					const cells = [
						extract,
						code,
						ours,
						((extract + code) / ours).toFixed(1),
						time(`Items ${name}`),
					];
					printRow(
						shape,
						rowCount,
						name,
						...cells.map((cell) => (Number.isNaN(+cell) ? '' : cell)),
					);
				}
			}
		}
		const loading = operations.map((name) => `${name} ${first[`File ${name}`]}`);
		console.log(`\nThe first run, which loads libraries: ${loading.join(', ')}.`);
	} finally {
		await n8n.stop();
	}
}

/** Each node's time. Every "File" node gets the file anew, so that none finds the table built. */
async function measure(
	n8n: N8n,
	shape: Shape,
	rowCount: number,
	operations: string[],
	withItems: boolean,
) {
	const fileSelector = join(n8n.filesFolder, 'orders.csv');
	await copyFile(await ordersFile(rowCount, shape), fileSelector);
	const times: Record<string, number> = {};
	const figures: Record<string, unknown> = {};
	const run = async (build: (add: Add, read: string) => void) => {
		const workflow: WorkflowFile = {
			id: 'benchTables00000',
			name: 'Tables',
			nodes: [],
			connections: {},
		};
		const add: Add = (name, type, typeVersion, parameters, after) => {
			workflow.nodes.push({ name, type, typeVersion, parameters: parameters as never });
			if (after)
				(workflow.connections[after] ??= { main: [[]] }).main[0]?.push({
					node: name,
					type: 'main',
					index: 0,
				});
			return name;
		};
		const start = add('Start', 'n8n-nodes-base.manualTrigger', 1, {});
		build(add, add('Read', 'n8n-nodes-base.readWriteFile', 1, { fileSelector }, start));
		const execution = await n8n.run(workflow);
		if (execution.status !== 'success')
			throw new Error(execution.error?.message ?? execution.status);
		for (const [node, [{ executionTime }]] of Object.entries(execution.runData)) {
			times[node] = executionTime;
			const [side, name] = node.split(' ');
			if (!name) continue;
			const items = execution.output(node) as JsonObject[];
			figures[node] = side === 'Code' ? items[0].figure : OPERATIONS[name].figure(items);
		}
	};
	const analyze = (add: Add, side: string, operation: string, after: string) =>
		add(
			`${side} ${operation}`,
			`${PACK_NAME}.analyzeTable`,
			1,
			{ operation, ...OPERATIONS[operation].parameters },
			after,
		);

	for (const name of operations) await run((add, read) => analyze(add, 'File', name, read));
	if (rowCount * SHAPES[shape] > MOST_CELLS_AS_ITEMS) return times;
	await run((add, read) => {
		const extract = add('Extract', 'n8n-nodes-base.extractFromFile', 1, { operation: 'csv' }, read);
		for (const name of operations) {
			const { code } = OPERATIONS[name];
			const jsCode = `const rows = $input.all().map((item) => item.json);\nreturn [{ json: { figure: (() => {${code}})() } }];`;
			if (code) add(`Code ${name}`, 'n8n-nodes-base.code', 2, { jsCode }, extract);
			if (withItems) analyze(add, 'Items', name, extract);
		}
	});
	for (const [node, figure] of Object.entries(figures))
		checkFigure(node, figures[`File ${node.split(' ')[1]}`], figure);
	return times;
}

type Add = (
	name: string,
	type: string,
	version: number,
	parameters: IDataObject,
	after?: string,
) => string;
