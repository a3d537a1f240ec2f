import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export const projectRoot = resolve(__dirname, '..', '..');

/** Downloads live outside the checkout, so that a fresh clone finds them again. */
export function cachePath(...parts: string[]): string {
	const root =
		process.env.OLLAMA_TOOL_AGENT_CACHE || join(homedir(), '.cache', 'n8n-ollama-tool-agent');
	return resolve(root, ...parts);
}
