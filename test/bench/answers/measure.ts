import { createHash } from 'node:crypto';
import { Ollama } from 'ollama';
import {
	cachePath,
	ensureModel,
	ensureOllama,
	startN8n,
	startPostgres,
} from '../../../scripts/runtime';
import { report } from '../../../scripts/runtime/progress';
import { publish, type Attempt } from './ask';
import { ourSide } from './ours';
import { peerSide } from './peer';
import type { Plan } from './plan';
import { startProxy } from './proxy';
import { readResults, resultsFile, saveResult, type Result } from './results';
import { CONTEXT_SIZE, type Side } from './side';
import { loadTable } from './table';

/** Asks the plan's questions in a real n8n, and stores each result as it comes. */
export async function measure(plan: Plan): Promise<void> {
	const services: Array<{ stop(): Promise<void> }> = [];
	const keep = <T extends (typeof services)[number]>(service: T): T => {
		services.unshift(service);
		return service;
	};
	try {
		const { url } = keep(await ensureOllama());
		await ensureModel(plan.model, url);
		const n8n = keep(await startN8n({ pack: plan.sides.includes('ours'), env: { TZ: 'UTC' } }));
		const digest = await loadModel(plan.model, url);
		const cacheFolder = plan.cache ? cachePath('replies', digest) : undefined;
		const proxy = keep(await startProxy({ upstream: url, cacheFolder }));

		// One side and one table at a time, since Ollama remembers only the last prompt.
		for (const name of plan.sides) {
			const side: Side =
				name === 'ours'
					? await ourSide(n8n, plan.model, proxy.url)
					: await peerSide(n8n, plan.model, proxy.url, keep(await startPostgres()));
			const file = resultsFile(plan.model, name, plan.set);
			const stored = readResults(file);
			for (const table of [...new Set(plan.questions.map((one) => one.table))].map((name) =>
				loadTable(name),
			)) {
				let ask: ((question: string) => Promise<Attempt>) | undefined;
				for (const { id, question } of plan.questions.filter((one) => one.table === table.name)) {
					const setup = shortHash([digest, question, side.revision(table)]);
					if (!isDue(plan, setup, stored.get(id))) continue;
					ask ??= await publish(n8n, proxy, `${name}-${table.name}`, await side.prepare(table));
					const attempt = await ask(question);
					saveResult(file, { id, setup, ...attempt });
					report(`${name} ${id}: ${attempt.status} in ${attempt.seconds.toFixed(1)} s`);
				}
			}
		}
	} finally {
		for (const service of services) await service.stop();
	}
}

function isDue({ ask }: Plan, setup: string, stored?: Result): boolean {
	if (ask === 'stopped') return stored?.stopped === true;
	return ask === 'all' || stored?.setup !== setup;
}

/** Loads the model, so that no question pays for that, and gives its digest. */
async function loadModel(model: string, host: string): Promise<string> {
	const ollama = new Ollama({ host });
	await ollama.chat({ model, messages: [], options: { num_ctx: CONTEXT_SIZE } });
	const names = [model, `${model}:latest`].map((name) => name.toLowerCase());
	const listed = (await ollama.list()).models.find(({ name }) =>
		names.includes(name.toLowerCase()),
	);
	if (!listed) throw new Error(`Ollama does not list ${model}.`);
	return listed.digest;
}

function shortHash(parts: string[]): string {
	return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}
