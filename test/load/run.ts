// Load, faults and overhead in one real n8n. docs/benchmarks/load.md explains the figures.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '../../nodes/shared/problem';
import { main, packFolder, startN8n, type N8n } from '../../scripts/runtime';
import { measureLoading } from './start-cost';
import { measureSteps } from './step-cost';
import { AT_ONCE, startStorm, type Verdict } from './storm';

const WAVES = 5;
const RUNS_PER_WAVE = 100;
// A kept table or transcript would be several times this.
const ALLOWED_BYTES_PER_RUN = 5000;

const PARTS: Record<string, (n8n: N8n) => Promise<void>> = { overhead, storm };

main(async () => {
	const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
	if (names.some((name) => !Object.hasOwn(PARTS, name))) {
		throw new Problem('Usage: npm run test:load -- [overhead] [storm]');
	}
	const probe = JSON.stringify(join(__dirname, 'heap-probe.cjs'));
	const n8n = await startN8n({ env: { NODE_OPTIONS: `--expose-gc --require ${probe}` } });
	for (const name of names) await PARTS[name](n8n);
	await n8n.stop();
});

async function overhead(n8n: N8n): Promise<void> {
	const loads: number[] = [];
	while (loads.length < 7)
		loads.push((await measureLoading(packFolder(n8n.userFolder))).milliseconds);
	const { ours, builtIn } = await measureSteps(n8n);
	console.table({
		'loading the pack': spread(loads),
		'a step of our agent': spread(ours),
		"a step of n8n's AI Agent": spread(builtIn),
	});
}

async function storm(n8n: N8n): Promise<void> {
	const runs = await startStorm(n8n);
	const verdicts: Verdict[] = [];
	const heaps: number[] = [];
	const started = Date.now();
	for (let wave = 0; wave < WAVES; wave++) {
		verdicts.push(...(await runs.wave(verdicts.length, RUNS_PER_WAVE)));
		heaps.push(await liveHeap(n8n));
		console.log(`${verdicts.length} runs: live heap ${(heaps[wave] / 1e6).toFixed(1)} MB`);
	}
	await runs.stop();

	const endings: Record<string, Record<string, number>> = {};
	for (const { model, status } of verdicts) {
		const counts = (endings[model] ??= {});
		counts[status] = (counts[status] ?? 0) + 1;
	}
	console.table(endings);
	// The first wave loads libraries and fills n8n's caches.
	const growth = Math.round((heaps[WAVES - 1] - heaps[0]) / (verdicts.length - RUNS_PER_WAVE));
	const inOutage = verdicts.filter(({ metOutage }) => metOutage).length;
	console.log(`${AT_ONCE} at once, in ${Math.round((Date.now() - started) / 1000)} s.`);
	console.log(`${inOutage} runs were open while Ollama was down. Heap: ${growth} bytes per run.`);

	const faults = verdicts.flatMap((verdict) => verdict.faults);
	if (growth > ALLOWED_BYTES_PER_RUN) faults.unshift('Memory grows with each run.');
	if (faults.length > 0) {
		throw new Problem(`${faults.length} faults, among them:\n${faults.slice(0, 10).join('\n')}`);
	}
}

async function liveHeap(n8n: N8n): Promise<number> {
	const server = n8n.server();
	const latest = () => [...server.log().matchAll(/^live heap (\d+)$/gm)].at(-1)?.[1];
	const before = latest();
	// n8n is still saving the last executions.
	await sleep(2000);
	process.kill(server.pid, 'SIGUSR2');
	while (latest() === before) await sleep(100);
	return Number(latest());
}

function spread(milliseconds: number[]) {
	const sorted = milliseconds.toSorted((a, b) => a - b);
	const at = (share: number) => Number(sorted[Math.floor(share * (sorted.length - 1))].toFixed(1));
	return { samples: sorted.length, 'median ms': at(0.5), '90th percentile ms': at(0.9) };
}
