import assert from 'node:assert/strict';
import { ollamaCredential, type N8n, type WorkflowFile } from '../../scripts/runtime';
import {
	builtInAgent,
	chain,
	chatModel,
	chatModelCredential,
	ourAgent,
	ours,
	tips,
	trigger,
} from '../e2e/workflows';
import { answer, callTool } from '../kit/ollama/replies';
import { startOllama } from '../kit/ollama/server';

const QUESTION = 'Summarize the tip by day';
const STATISTICS = ['mean', 'sum', 'min', 'max', 'median', 'std', 'count'];
const WARM_UP_RUNS = 5;
const RUNS = 20;

/**
 * The time from a model's reply to its next request, in milliseconds. It holds all that n8n and the
 * agent do in a step: reading the reply, running and logging the tool, and the HTTP between them.
 */
export async function measureSteps(n8n: N8n): Promise<Record<'ours' | 'builtIn', number[]>> {
	const tool = ours('Aggregate', 'toolAggregate');
	return {
		ours: await gaps(n8n, chain('Steps', [trigger, tips, ourAgent(QUESTION)], [tool])),
		builtIn: await gaps(
			n8n,
			chain('Built-in steps', [trigger, tips, builtInAgent(3.1, QUESTION)], [tool, chatModel]),
		),
	};
}

async function gaps(n8n: N8n, workflow: WorkflowFile): Promise<number[]> {
	const found: number[] = [];
	let step = 0;
	let repliedAt = 0;
	const ollama = await startOllama(({ tools }) => async (turn) => {
		if (step > 0) found.push(performance.now() - repliedAt);
		const statistic = STATISTICS[step++];
		const args = { statistic, column: 'tip', groupBy: ['day'] };
		await (statistic ? callTool(tools?.[0].function.name ?? 'aggregate', args) : answer('Done.'))(
			turn,
		);
		repliedAt = performance.now();
	});
	await n8n.addCredential(ollamaCredential(ollama.url));
	await n8n.addCredential(chatModelCredential(ollama.url));
	const id = await n8n.addWorkflow(workflow);
	for (let run = 0; run < WARM_UP_RUNS + RUNS; run++) {
		step = 0;
		const { error, runData } = await n8n.run(id);
		assert.equal(error, undefined);
		assert.equal(runData.Aggregate.filter((call) => !call.error).length, STATISTICS.length);
	}
	await ollama.close();
	return found.slice(WARM_UP_RUNS * STATISTICS.length);
}
