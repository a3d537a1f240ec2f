import { setTimeout as sleep } from 'node:timers/promises';
import type { IDataObject } from 'n8n-workflow';
import type { N8n } from '../../../scripts/runtime';
import type { ModelCall, Proxy } from './proxy';
import type { Outcome } from './score';
import { AGENT, link, type Contender } from './side';

export const LIMIT_SECONDS = 120;

export interface Attempt extends Outcome {
	/** It hit the time limit. */
	stopped: boolean;
	seconds: number;
	calls: ModelCall[];
	error?: string;
	/** The agent's whole output item. */
	item?: IDataObject;
}

/** Publishes the contender behind a webhook, so that nothing polls n8n while the model works. */
export async function publish(n8n: N8n, proxy: Proxy, path: string, contender: Contender) {
	const { nodes, connections } = contender.workflow;
	const webhook = {
		name: 'Question',
		type: 'n8n-nodes-base.webhook',
		typeVersion: 2,
		webhookId: crypto.randomUUID(),
		parameters: { httpMethod: 'POST', path, responseMode: 'lastNode', responseData: 'noData' },
	};
	const workflowId = await n8n.addWorkflow({
		name: path,
		nodes: [webhook, ...nodes],
		connections: { Question: link('main', nodes[0].name), ...connections },
	});
	await n8n.publish(workflowId);
	await untilRegistered(`${n8n.url}/webhook/${path}`);

	return async function ask(question: string): Promise<Attempt> {
		const signal = AbortSignal.timeout(LIMIT_SECONDS * 1000);
		const started = performance.now();
		const response = await fetch(`${n8n.url}/webhook/${path}`, {
			method: 'POST',
			headers: { 'content-type': 'application/json' },
			body: JSON.stringify({ question, ...contender.body }),
			signal,
		}).catch((error: Error) => {
			if (!signal.aborted) throw error;
		});
		const seconds = Math.round(performance.now() - started) / 1000;
		const refusal = await response?.text();
		const latest = (await n8n.listExecutions(workflowId)).at(-1);
		if (!latest || response?.status === 404) throw new Error(`n8n did not run ${path}: ${refusal}`);

		const unanswered = { output: '', toolResults: [], claims: [], seconds, stopped: !response };
		if (!response) {
			// n8n refuses to stop a run that has ended in the meantime.
			await n8n.rest('POST', `/executions/${latest.id}/stop`).catch(() => undefined);
			return { ...unanswered, status: 'stopped', calls: proxy.collect() };
		}
		const execution = await n8n.waitFor(latest.id);
		const calls = proxy.collect();
		if (execution.status !== 'success') {
			return { ...unanswered, status: 'threw', error: execution.error?.message, calls };
		}
		const [item] = execution.output(AGENT);
		return { ...unanswered, ...contender.read(item), calls, item };
	};
}

/** n8n registers a webhook a little after publishing. A GET then hears that it takes POST. */
async function untilRegistered(url: string): Promise<void> {
	for (let tries = 0; tries < 150; tries++) {
		if ((await (await fetch(url)).text()).includes('POST request')) return;
		await sleep(200);
	}
	throw new Error(`n8n did not register ${url}.`);
}
