import type { IBinaryData, INodeExecutionData } from 'n8n-workflow';
import { Problem } from '../problem';
import { isTableFile } from '../table/files/format';
import { quoted, quotedList } from '../table/wording';

export interface AttachedFile {
	field: string;
	name: string;
	data: IBinaryData;
	itemIndex: number;
}

/** What nodes put in an item's JSON to describe its file. */
const ABOUT_THE_FILE = new Set([
	'mimeType',
	'fileType',
	'fileName',
	'fileExtension',
	'fileSize',
	'directory',
	'_files',
]);

/** The one file that is the table, or undefined where the items are. */
export function chooseFile(items: INodeExecutionData[], wanted?: string): AttachedFile | undefined {
	const files = attachedFiles(items);
	const candidates = files.filter((file) =>
		wanted ? file.field === wanted || file.name === wanted : isTable(file),
	);
	if (candidates.length === 1) return candidates[0];
	if (candidates.length > 1) {
		throw new Problem(
			`The source has several table files: ${listed(candidates)}`,
			'Name one in Reading > Attachment Name, or pass the files on one at a time. To use the items as rows, set Reading > Read From to "Items".',
		);
	}
	if (wanted) {
		throw new Problem(
			`The source has no attachment ${quoted(wanted)}`,
			`${files.length > 0 ? `It has ${listed(files)}` : 'It has no files'}. Change Reading > Attachment Name.`,
		);
	}
	const onlyFile = items.length === 1 && files.length > 0;
	if (onlyFile && Object.keys(items[0].json).every((key) => ABOUT_THE_FILE.has(key))) {
		throw new Problem(
			`The file ${listed(files)} is not CSV, TSV, JSON, JSON Lines or Excel by its name or type`,
			'If it is one of these, name it in Reading > Attachment Name. If not, put an Extract From File step first.',
		);
	}
	return undefined;
}

function attachedFiles(items: INodeExecutionData[]): AttachedFile[] {
	const files: AttachedFile[] = [];
	items.forEach((item, itemIndex) => {
		// In the "combined" binary mode, n8n keeps an item's files in its JSON.
		const binary = item.binary ?? item.json._files;
		if (!binary || typeof binary !== 'object') return;
		for (const [field, data] of Object.entries(binary as Record<string, IBinaryData | null>)) {
			if (typeof data?.mimeType !== 'string') continue;
			files.push({ field, data, itemIndex, name: data.fileName ?? field });
		}
	});
	return files;
}

function isTable({ name, data }: AttachedFile): boolean {
	return isTableFile(name, data.mimeType);
}

function listed(files: AttachedFile[]): string {
	return quotedList(files.map(({ name }) => name));
}
