import assert from 'node:assert/strict';
import {
	agentOutcome,
	ollamaCredential,
	readExample,
	TIPS_EXAMPLE,
	type N8nClient,
} from '../../scripts/runtime';
import { callTools } from '../kit/ollama/replies';
import { startOllama } from '../kit/ollama/server';

export const TIPS_CALLS: Array<[string, object]> = [
	['aggregate', { statistic: 'mean', column: 'tip', groupBy: ['day'] }],
	['missing_values', {}],
];

/** Runs the tips example. Only the model is scripted: the figures come from the installed pack. */
export async function checkTipsExample(n8n: N8nClient): Promise<void> {
	const ollama = await startOllama([callTools(TIPS_CALLS, 'report')]);
	await n8n.addCredential(ollamaCredential(ollama.url));
	const workflow = readExample(TIPS_EXAMPLE);
	const { status, output } = agentOutcome(workflow, await n8n.run(workflow));
	await ollama.close();
	assert.equal(status, 'answered', output);
	assert.match(output, /Sun\D*3\.2[56]/);
	assert.match(output, /no missing/i);
}
