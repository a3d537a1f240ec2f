// Node's fetch gives up on headers after 300 s, which a slow model on a CPU can outlast.
import assert from 'node:assert/strict';
import { agentOutcome, main, ollamaCredential, startN8n } from '../../scripts/runtime';
import { step } from '../../scripts/runtime/progress';
import { chain, ourAgent, ours, tips, trigger } from '../e2e/workflows';
import { after, callTool } from '../kit/ollama/replies';
import { startOllama } from '../kit/ollama/server';

const SILENT_SECONDS = 310;

main(async () => {
	const call = callTool('aggregate', { statistic: 'max', column: 'tip' }, 'report');
	const ollama = await startOllama([after(SILENT_SECONDS * 1000, call)]);
	const n8n = await startN8n({ credentials: [ollamaCredential(ollama.url)] });
	const agent = ourAgent('What is the highest tip?', { options: { timeout: 600 } });
	const workflow = chain(
		'Slow model',
		[trigger, tips, agent],
		[ours('Aggregate', 'toolAggregate')],
	);
	const execution = await step(`The model is silent for ${SILENT_SECONDS} s`, () =>
		n8n.run(workflow),
	);
	await n8n.stop();
	await ollama.close();

	const { status, output, usage } = agentOutcome(workflow, execution);
	assert.equal(status, 'answered', output);
	assert.equal(usage.modelCalls, 1);
	assert.ok(usage.ms >= SILENT_SECONDS * 1000);
	console.log(`Answered after ${Math.round(usage.ms / 1000)} s: ${output}`);
});
