import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { EnvHttpProxyAgent, fetch } from 'undici';
import { Problem } from '../../nodes/shared/problem';
import { tenthsReporter } from './progress';

/** Fetches a file once. A download that was cut short never passes for the whole file. */
export async function download(url: string, path: string): Promise<void> {
	if (existsSync(path)) return;
	const advice = 'Check the connection, then run the command again.';
	const fail = (error: Error): never => {
		const reason = error.cause instanceof Error ? error.cause.message : error.message;
		throw new Problem(`Could not download ${url}: ${reason}`, advice);
	};
	const response = await fetch(url, { dispatcher: new EnvHttpProxyAgent() }).catch(fail);
	if (!response.ok || !response.body) {
		throw new Problem(`Could not download ${url}: status ${response.status}`, advice);
	}
	const total = Number(response.headers.get('content-length'));
	const show = tenthsReporter();
	const partial = `${path}.part`;
	await mkdir(dirname(path), { recursive: true });
	await pipeline(
		response.body,
		async function* (chunks: AsyncIterable<Uint8Array>) {
			let done = 0;
			for await (const chunk of chunks) {
				done += chunk.length;
				if (total > 1e8) show(basename(path), done, total);
				yield chunk;
			}
		},
		createWriteStream(partial),
	).catch(fail);
	await rename(partial, path);
}
