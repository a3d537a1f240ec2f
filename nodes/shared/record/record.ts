import type { Outcome } from '../agent/outcome';
import type { Attachment } from '../fact';
import { separateFiles } from './files';
import { markdownRecord } from './markdown';
import { recordPage } from './page';
import { storyOf } from './story';

export type RecordFormat = 'html' | 'markdown' | 'files';

const MIME_TYPES: Record<string, string> = {
	html: 'text/html',
	md: 'text/markdown',
	txt: 'text/plain',
	json: 'application/json',
};

/** The run as files to read or to hand in. `attachments` are the files that its tools made. */
export function recordFiles(
	outcome: Outcome,
	attachments: Attachment[],
	formats: RecordFormat[],
): Attachment[] {
	const texts: Record<string, string> = {
		...(formats.includes('html') && { 'record.html': recordPage(storyOf(outcome, attachments)) }),
		...(formats.includes('markdown') && {
			'record.md': markdownRecord(storyOf(outcome, attachments)),
		}),
		...(formats.includes('files') && separateFiles(outcome)),
	};
	return Object.entries(texts).map(([fileName, text]) => ({
		fileName,
		mimeType: MIME_TYPES[fileName.split('.')[1]],
		content: Buffer.from(text),
	}));
}
