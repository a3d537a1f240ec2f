// Times this pack in a process of its own: our-side.ts file|items SHAPE ROWS OPERATION...
import { readFile } from 'node:fs/promises';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type * as Catalog from '../../../nodes/shared/analyses/catalog';
import type * as Filter from '../../../nodes/shared/analyses/filter/select-rows';
import type * as Run from '../../../nodes/shared/analyses/run-analysis';
import type * as Files from '../../../nodes/shared/table/from-file';
import type * as Rows from '../../../nodes/shared/table/from-rows';
import type { Table } from '../../../nodes/shared/table/table';
import { built } from './built';
import { orders, ordersFile, WARM_UP_ROWS, type Shape } from './data';
import { OPERATIONS } from './operations';

const { analyses } = built<typeof Catalog>('analyses/catalog');
const { applyFilter } = built<typeof Filter>('analyses/filter/select-rows');
const { runAnalysis } = built<typeof Run>('analyses/run-analysis');
const { tableFromFile } = built<typeof Files>('table/from-file');
const { loadRows } = built<typeof Rows>('table/from-rows');

export interface Timing {
	milliseconds: number;
	cpu: number;
	megabytes: number;
	figure: unknown;
	/** The longest time for which the event loop did not turn. */
	blocked?: number;
}

/** Something that builds a new table each time, as a node's run does. */
async function source(from: string, shape: Shape, rowCount: number): Promise<() => Promise<Table>> {
	if (from === 'items') {
		const rows = Array.from(orders(rowCount, shape), (row) =>
			JSON.parse(JSON.stringify(Object.fromEntries(row))),
		);
		return () => loadRows(rows, {});
	}
	const name = await ordersFile(rowCount, shape);
	return async () =>
		tableFromFile({ name, content: await readFile(name), detectEncoding: () => null });
}

async function time(name: string, open: () => Promise<Table>): Promise<Timing> {
	const analysis = analyses.find((one) => one.name === name)!;
	const delays = monitorEventLoopDelay({ resolution: 5 });
	delays.enable();
	await sleep(10);
	const [start, cpuStart] = [performance.now(), process.cpuUsage()];
	const selection = await applyFilter(await open(), []);
	const { items } = await runAnalysis(analysis, selection, OPERATIONS[name].parameters);
	const milliseconds = performance.now() - start;
	const { user, system } = process.cpuUsage(cpuStart);
	await sleep(10);
	delays.disable();
	return {
		milliseconds,
		cpu: (user + system) / 1000,
		megabytes: process.resourceUsage().maxRSS / 1024,
		blocked: delays.max / 1e6,
		figure: OPERATIONS[name].figure(items),
	};
}

async function main([from, shape, rowCount, ...names]: string[]) {
	const warmUp = await source(from, shape as Shape, WARM_UP_ROWS);
	const open = await source(from, shape as Shape, Number(rowCount));
	const timings = [];
	for (const name of names) {
		await time(name, warmUp);
		timings.push(await time(name, open));
	}
	console.log(JSON.stringify(timings));
}

void main(process.argv.slice(2));
