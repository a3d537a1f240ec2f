import { parseArgs } from 'node:util';
import type { Outcome } from '../nodes/shared/agent/outcome';
import { allCalls } from '../nodes/shared/agent/transcript';
import { attempt, explainError, Problem } from '../nodes/shared/problem';
import {
	agentOutcome,
	cachePath,
	ensureModel,
	ensureN8n,
	ensureOllama,
	freePort,
	listExamples,
	main,
	ollamaCredential,
	readExample,
	startN8n,
	TIPS_EXAMPLE,
	withModel,
	type N8n,
} from './runtime';
import { report, step } from './runtime/progress';

const DEFAULT_MODEL = 'smollm3-3b';
// Beside n8n's own 5678 and 5679, which stay free for the user's n8n.
const USUAL_PORT = 5680;

const USAGE = `Usage: npm run demo -- [--once] [--model NAME]
  --once        exit after the answer, and keep nothing but the downloads
  --model NAME  any Ollama model, pulled if it is missing (default ${DEFAULT_MODEL})`;

const OPTIONS = {
	once: { type: 'boolean', default: false },
	model: { type: 'string', default: DEFAULT_MODEL },
	help: { type: 'boolean', short: 'h', default: false },
} as const;

main(async () => {
	const parsed = await attempt(() => parseArgs({ options: OPTIONS }).values);
	if (!parsed.ok) throw new Problem(`${parsed.error.message}\n${USAGE}`);
	const { once, model, help } = parsed.value;
	if (help) return console.log(USAGE);

	const ollama = await ensureOllama();
	await Promise.all([ensureN8n(), ensureModel(model, ollama.url)]);
	const n8n = await step('Starting n8n', async () =>
		startN8n({
			credentials: [ollamaCredential(ollama.url)],
			...(!once && { userFolder: cachePath('demo'), port: await freePort(USUAL_PORT) }),
		}),
	);
	await loadExamples(n8n, model);

	const tips = await n8n.getWorkflow(readExample(TIPS_EXAMPLE).id);
	const outcome = await attempt(async () =>
		agentOutcome(tips, await step(`Asking ${model} about the tips table`, () => n8n.run(tips.id))),
	);
	console.log(outcome.ok ? describeRun(outcome.value) : `\n${explainError(outcome.error)}`);

	if (once) {
		await Promise.all([n8n.stop(), ollama.stop()]);
		process.exitCode = outcome.ok && outcome.value.status === 'answered' ? 0 : 1;
	} else {
		console.log(`
Editor:    ${n8n.url}/workflow/${tips.id}
Email:     ${n8n.owner.email}
Password:  ${n8n.owner.password}
Your work there is kept in ${n8n.userFolder}. Press Ctrl+C to stop.`);
	}
});

/** An example from an earlier demo keeps the user's edits, and only changes its model. */
async function loadExamples(n8n: N8n, model: string): Promise<void> {
	const examples = listExamples().map(readExample);
	for (const example of examples) {
		const isKnown = await n8n.hasWorkflow(example.id);
		await n8n.addWorkflow(withModel(isKnown ? await n8n.getWorkflow(example.id) : example, model));
	}
	report(`Loaded ${examples.length} example workflows`);
}

function describeRun({ transcript, output, status, usage }: Outcome): string {
	const calls = allCalls(transcript).flatMap((call) => [
		`Call:      ${call.tool} ${JSON.stringify(call.arguments ?? call.rawArguments)}`,
		`Result:    ${call.error ?? call.result?.sentence ?? call.observation}`,
	]);
	const seconds = Math.round(usage.ms / 1000);
	return [
		`\nQuestion:  ${transcript.prompt}\n`,
		...calls,
		`\nAnswer:    ${output.replaceAll('\n', '\n           ')}`,
		`Status:    ${status} (model calls: ${usage.modelCalls}, tool calls: ${usage.toolCalls}, ${seconds} s)`,
	].join('\n');
}
