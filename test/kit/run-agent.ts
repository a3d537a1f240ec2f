import type { Outcome } from '../../nodes/shared/agent/outcome';
import { type OllamaOptions, type Script, type ScriptedOllama, startOllama } from './ollama/server';
import { type NodeOptions, type NodeResult, runNode } from './run-node';

export interface AgentOptions extends NodeOptions {
	prompt?: string;
	/** What the model says. */
	script?: Script;
	ollama?: OllamaOptions;
}

export interface AgentResult extends NodeResult, Pick<ScriptedOllama, 'requests' | 'log'> {
	/** The first output item: `output`, `status`, `results`, `transcript` and the rest. */
	result: Outcome;
}

/** Runs the Ollama Tool Agent against a scripted Ollama, which it starts and stops. */
export async function runAgent(options: AgentOptions): Promise<AgentResult> {
	const ollama = await startOllama(options.script, options.ollama);
	const model = {
		__rl: true,
		mode: 'list',
		value: options.ollama?.models?.[0] ?? 'scripted:latest',
	};
	try {
		const run = await runNode('ollamaToolAgent', {
			...options,
			parameters: { model, prompt: options.prompt, ...options.parameters },
			credentials: { ...ollama.credentials, ...options.credentials },
		});
		return { ...run, result: run.output[0] as Outcome, requests: ollama.requests, log: ollama.log };
	} finally {
		await ollama.close();
	}
}
