import type { IBinaryKeyData } from 'n8n-workflow';
import type { Attachment } from '../fact';
import type { SourceContext } from './source';

/** The files as an item's binary data. The first is `data`, where n8n's nodes look by default. */
export async function withFiles(
	{ helpers }: SourceContext,
	files: readonly Attachment[] = [],
): Promise<{ binary?: IBinaryKeyData }> {
	const binary: IBinaryKeyData = {};
	for (const [index, { content, fileName, mimeType }] of files.entries()) {
		const key = index === 0 ? 'data' : `data_${index}`;
		binary[key] = await helpers.prepareBinaryData(Buffer.from(content), fileName, mimeType);
	}
	return files.length > 0 ? { binary } : {};
}
