import { cachePath } from './cache';
import { answers, freePort, startService, type Service } from './processes';
import { findOnPath, fromConda } from './programs';
import { report } from './progress';

export interface OllamaServer {
	url: string;
	/** Stops the server only if this process started it. */
	stop(): Promise<void>;
}

/** The Ollama that already runs, at OLLAMA_HOST or its usual address, or else one of our own. */
export async function ensureOllama(): Promise<OllamaServer> {
	const url = usualAddress();
	if (await answers(`${url}/api/version`)) {
		report(`Using the Ollama at ${url}`);
		return { url, stop: async () => {} };
	}
	report(`No Ollama answers at ${url}. Starting one, with its models in ${cachePath('models')}`);
	return await startOllama();
}

/** On a port of its own, so that the user's Ollama can still start later. */
export async function startOllama(port?: number): Promise<OllamaServer & Service> {
	const program =
		findOnPath('ollama') ??
		(await fromConda({
			name: 'ollama',
			spec: 'ollama=0.24.0=cpu*',
			advice: 'Ollama is not installed. Install it from https://ollama.com/download',
		}));
	const url = `http://127.0.0.1:${port ?? (await freePort())}`;
	const service = await startService(program, ['serve'], {
		env: {
			...process.env,
			OLLAMA_HOST: url,
			OLLAMA_MODELS: cachePath('models'),
			OLLAMA_NO_CLOUD: '1',
		},
		isReady: () => answers(`${url}/api/version`),
	});
	return { url, ...service };
}

/** OLLAMA_HOST as Ollama reads it: only a bare host gets the port 11434. */
function usualAddress(): string {
	const host = process.env.OLLAMA_HOST?.trim() || '127.0.0.1';
	const hasScheme = host.includes('://');
	const url = new URL(hasScheme ? host : `http://${host.replace(/^:(?=\d)/, '127.0.0.1:')}`);
	if (!hasScheme && !/:\d+/.test(host)) url.port = '11434';
	if (url.hostname === '0.0.0.0') url.hostname = '127.0.0.1';
	return url.href.replace(/\/$/, '');
}
