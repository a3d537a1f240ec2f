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
		const cases = shapes.flatMap((shape) =>
			sizes.map((rowCount) => ({ shape, rowCount, operations, withItems, runs: [] as Measured[] })),
		);
		const warmUp = { shape: 'narrow', rowCount: 1000, operations, withItems } as const;
		const first = await measure(n8n, warmUp, 'file');
		await measure(n8n, warmUp, 'items');
		// Files come first, or they would pay for collecting the garbage that n8n's items leave.
		for (const route of ['file', 'items'] as const) {
			for (const one of cases) {
				if (route === 'items' && one.rowCount * SHAPES[one.shape] > MOST_CELLS_AS_ITEMS) continue;
				for (let round = 0; round < rounds; round++) one.runs.push(await measure(n8n, one, route));
			}
		}
		for (const one of cases) printCase(one, one.runs);
		const loading = operations.map((name) => `${name} ${first.times[`File ${name}`]}`);
		console.log(`\nThe first run, which loads libraries: ${loading.join(', ')}.`);
	} finally {
		await n8n.stop();
	}
}

interface Case {
	shape: Shape;
	rowCount: number;
	operations: string[];
	withItems: boolean;
}

/** By node name. */
interface Measured {
	times: Record<string, number>;
	figures: Record<string, unknown>;
}

function printCase({ shape, rowCount, operations }: Case, runs: Measured[]): void {
	const figures = Object.assign({}, ...runs.map((run) => run.figures));
	for (const [node, figure] of Object.entries(figures))
		checkFigure(node, figures[`File ${node.split(' ')[1]}`], figure);
	const time = (node: string) => median(runs.flatMap(({ times }) => times[node] ?? []));
	for (const name of operations) {
		const [extract, code, ours] = ['Extract', `Code ${name}`, `File ${name}`].map(time);
		const cells = [
			extract,
			code,
			ours,
			((extract + code) / ours).toFixed(1),
			time(`Items ${name}`),
		];
		printRow(shape, rowCount, name, ...cells.map((cell) => (Number.isNaN(+cell) ? '' : cell)));
	}
}

/** Every "File" node gets the file anew, so that none finds the table built. */
async function measure(
	n8n: N8n,
	{ shape, rowCount, operations, withItems }: Case,
	route: 'file' | 'items',
): Promise<Measured> {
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

	if (route === 'file') {
		for (const name of operations) await run((add, read) => analyze(add, 'File', name, read));
		return { times, figures };
	}
	await run((add, read) => {
		const extract = add('Extract', 'n8n-nodes-base.extractFromFile', 1, { operation: 'csv' }, read);
		for (const name of operations) {
			const { code } = OPERATIONS[name];
			const jsCode = `const rows = $input.all().map((item) => item.json);\nreturn [{ json: { figure: (() => {${code}})() } }];`;
			if (code) add(`Code ${name}`, 'n8n-nodes-base.code', 2, { jsCode }, extract);
			if (withItems) analyze(add, 'Items', name, extract);
		}
	});
	return { times, figures };
}

type Add = (
	name: string,
	type: string,
	version: number,
	parameters: IDataObject,
	after?: string,
) => string;
