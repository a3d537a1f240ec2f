import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Outcome } from '../../nodes/shared/agent/outcome';
import { freePort, ollamaCredential, projectRoot, type N8n } from '../../scripts/runtime';
import { startService } from '../../scripts/runtime/processes';
import { builtIn, chain, ourAgent, ours } from '../e2e/workflows';

export const AT_ONCE = 20;
export const ROWS = 500;

/** The faulty Ollama's models, and how a run with each must end. */
const ENDINGS: Record<string, string> = {
	healthy: 'answered',
	stalled: 'timeout',
	'stalled-midway': 'timeout',
	garbage: 'error',
	dropped: 'error',
	silent: 'no_answer',
	inventive: 'unverified',
};
const MIX = [...Object.keys(ENDINGS), ...Array<string>(13).fill('healthy')];
const TIMEOUT_SECONDS = 5;
const OUTAGE_MS = 1000;

export interface Verdict {
	model: string;
	status: string;
	/** Ollama was killed, or was down, while the run was open. */
	metOutage: boolean;
	faults: string[];
}

/** Agent runs through a published webhook, each on a table that no other run has. */
export async function startStorm(n8n: N8n) {
	const port = await freePort();
	const launch = () =>
		startService(
			process.execPath,
			['--import', 'tsx', join(__dirname, 'faulty-ollama.ts'), `${port}`],
			{
				cwd: projectRoot,
				isReady: (log) => log.includes('listening'),
			},
		);
	let ollama = await launch();
	let isDown = false;
	let kills = 0;
	await n8n.addCredential(ollamaCredential(`http://127.0.0.1:${port}`));
	await n8n.publish(await n8n.addWorkflow(stormWorkflow()));

	async function killAndRestart(): Promise<void> {
		isDown = true;
		kills++;
		await ollama.stop('SIGKILL');
		await sleep(OUTAGE_MS);
		ollama = await launch();
		isDown = false;
	}

	async function ask(run: number): Promise<Verdict> {
		const model = MIX[run % MIX.length];
		const rows = Array.from({ length: ROWS }, (_, row) => ({
			amount: run + row,
			[`note_of_run_${run}`]: `row ${row} of a table that belongs to one run alone`,
		}));
		const [wasDown, killsBefore] = [isDown, kills];
		const response = await fetch(`${n8n.url}/webhook/storm`, {
			method: 'POST',
			headers: { 'content-type': 'application/json' },
			body: JSON.stringify({ model, rows }),
			signal: AbortSignal.timeout(120_000),
		});
		const item = (await response.json()) as Outcome & { details?: Outcome };
		return judge(run, model, item.details ?? item, wasDown || kills > killsBefore);
	}

	return {
		/** Makes `count` runs, and kills Ollama halfway through them. */
		async wave(first: number, count: number): Promise<Verdict[]> {
			const verdicts: Verdict[] = [];
			let next = 0;
			let outage: Promise<void> | undefined;
			const lane = async () => {
				while (next < count) {
					if (next === count / 2) outage = killAndRestart();
					verdicts.push(await ask(first + next++));
				}
			};
			await Promise.all(Array.from({ length: AT_ONCE }, lane));
			await outage;
			return verdicts;
		},
		stop: () => ollama.stop(),
	};
}

function stormWorkflow() {
	const webhook = { httpMethod: 'POST', path: 'storm', responseMode: 'lastNode', options: {} };
	const model = "={{ $('Request').first().json.body.model }}";
	const agent = ourAgent(
		'What is the total amount?',
		{ options: { timeout: TIMEOUT_SECONDS } },
		model,
	);
	return chain(
		'Storm',
		[
			{ ...builtIn('Request', 'webhook', 2, webhook), webhookId: crypto.randomUUID() },
			builtIn('Rows', 'splitOut', 1, { fieldToSplitOut: 'body.rows', options: {} }),
			{ ...agent, onError: 'continueRegularOutput' },
		],
		[ours('Aggregate', 'toolAggregate')],
	);
}

function judge(run: number, model: string, outcome: Partial<Outcome>, metOutage: boolean): Verdict {
	const { status = 'none', output = '', transcript, results = [] } = outcome;
	const sum = ROWS * run + (ROWS * (ROWS - 1)) / 2;
	const runsNamed = JSON.stringify(outcome).match(/note_of_run_\d+/g) ?? [];
	const checks: Array<[boolean, string]> = [
		[status === ENDINGS[model] || (metOutage && status === 'error'), `ended as ${status}`],
		[transcript?.table?.rows === ROWS, 'has no transcript'],
		[output !== '' && !output.includes('123456789'), 'has an empty or invented output'],
		[runsNamed.every((name) => name === `note_of_run_${run}`), "saw another run's column"],
		[results.every(({ data }) => JSON.stringify(data).includes(`:${sum}}`)), 'has a wrong sum'],
		[status !== 'answered' || output.replaceAll(',', '').includes(`${sum}`), 'lacks its sum'],
	];
	const faults = checks
		.filter(([holds]) => !holds)
		.map(([, fault]) => `Run ${run} (${model}) ${fault}: ${JSON.stringify(outcome).slice(0, 300)}`);
	return { model, status, metOutage, faults };
}
