import type { Hash } from 'node:crypto';
import { MB } from '../limits';
import { inSteps } from '../pause';

export interface TableFile {
	name: string;
	content: Buffer;
	/** n8n's own helper. */
	detectEncoding(sample: Buffer): string | null | undefined;
}

export async function digestFile(hash: Hash, { content }: TableFile, how: unknown): Promise<void> {
	hash.update(JSON.stringify(how));
	await inSteps(content.length, (from, to) => hash.update(content.subarray(from, to)), 4 * MB);
}
