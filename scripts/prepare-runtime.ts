// Fetches n8n and the named models side by side, ahead of the tests that need them.
import { ensureModel, ensureN8n, ensureOllama, main } from './runtime';

async function ensureModels(names: string[]): Promise<void> {
	const ollama = await ensureOllama();
	for (const name of names) await ensureModel(name, ollama.url);
	await ollama.stop();
}

main(async () => {
	await Promise.all([ensureN8n(), ensureModels(process.argv.slice(2))]);
});
