import { Problem } from '../../problem';
import { quoted } from '../wording';
import type { TableFile } from './file';

// Old Excel and OpenDocument files count too: they get a refusal that says how to save them.
const EXTENSIONS = /\.(?:csv|tsv|tab|psv|json|jsonl|ndjson|xlsx|xlsm|xlsb|xls|ods)$/i;
const MIME_TYPES = /csv|tab-separated|[/-](?:nd)?json|spreadsheet|ms-excel/i;

const UNREADABLE = [
	{
		start: '\xd0\xcf\x11\xe0',
		what: 'an old .xls workbook, or has a password',
		advice: 'Save it as .xlsx with no password, or put an Extract From File step first.',
	},
	{ start: '\x1f\x8b', what: 'compressed', advice: 'Put a Compression step first.' },
	{ start: '%PDF-', what: 'a PDF', advice: 'Export the table as CSV or .xlsx.' },
];

/** Whether a file's name or MIME type says that it holds a table. */
export function isTableFile(name: string, mimeType: string): boolean {
	if (EXTENSIONS.test(name) || MIME_TYPES.test(mimeType)) return true;
	// Many servers send a CSV export as plain text or bare bytes, under a name with no extension.
	return !name.includes('.') && /^(?:text\/plain|application\/octet-stream)/.test(mimeType);
}

export function formatOf({ name, content }: TableFile): 'excel' | 'text' {
	const start = content.toString('latin1', 0, 8);
	const unreadable = UNREADABLE.find((kind) => start.startsWith(kind.start));
	if (unreadable) {
		throw new Problem(`The file ${quoted(name)} is ${unreadable.what}`, unreadable.advice);
	}
	return start.startsWith('PK\x03\x04') ? 'excel' : 'text';
}
