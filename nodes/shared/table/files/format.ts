// Old Excel and OpenDocument files count too: they get a refusal that says how to save them.
const EXTENSIONS = /\.(?:csv|tsv|tab|psv|json|jsonl|ndjson|xlsx|xlsm|xlsb|xls|ods)$/i;
const MIME_TYPES = /csv|tab-separated|[/-](?:nd)?json|spreadsheet|ms-excel/i;

/** Whether a file's name or MIME type says that it holds a table. */
export function isTableFile(name: string, mimeType: string): boolean {
	return EXTENSIONS.test(name) || MIME_TYPES.test(mimeType);
}
