import { isJsonObject, parseJson, type Json } from '../../json';
import { Problem } from '../../problem';
import { loadRows } from '../from-rows';
import { checkBytes, checkShape } from '../limits';
import { nameColumns } from '../names';
import { asRow, listAt, listPaths } from '../nested-rows';
import type { Reading } from '../reading';
import type { Table } from '../table';
import { figure, quoted, quotedList } from '../wording';
import type { TableFile } from './file';
import type { FileText } from './text';

export function isJson({ name }: TableFile, start: string): boolean {
	if (/\.(?:json|jsonl|ndjson)$/i.test(name)) return true;
	// A CSV header may start with a bracket, but not like this.
	return /^\s*(?:\[\s*[[{\]]|\{\s*["}])/.test(start);
}

export async function jsonTable(file: TableFile, text: FileText, reading: Reading): Promise<Table> {
	const inLines = isJsonLines(file, text.start);
	checkBytes(file.content.length, inLines ? 'JSON Lines' : 'JSON');
	const { rowsField } = reading;
	const values = inLines ? await readLines(file, text) : await readDocument(file, text);
	if (rowsField) {
		const rows = [values].flat().flatMap((value) => listAt(value, rowsField));
		return await loadRows(rows.map(asRow), reading, text.notes);
	}
	const { rows, notes } = rowsIn(values);
	return await loadRows(rows, reading, [...text.notes, ...notes]);
}

function isJsonLines({ name }: TableFile, start: string): boolean {
	const [first, second] = start.trimStart().split(/\n\s*/, 2);
	if (!first) return true;
	const value = parseJson(keepExactNumbers(first));
	if (value !== undefined && second) return true;
	// Whole documents are sometimes given these names, too.
	return /\.(?:jsonl|ndjson)$/i.test(name) && !first.startsWith('[') && first.trim() !== '{';
}

async function readLines({ name }: TableFile, text: FileText): Promise<Json[]> {
	const values: Json[] = [];
	let lineNumber = 0;
	for await (const chunk of text.chunks()) {
		for (const line of chunk.slice(0, -1).split('\n')) {
			lineNumber++;
			const trimmed = line.trim();
			if (trimmed === '') continue;
			const value = parseJson(keepExactNumbers(trimmed));
			if (value === undefined) {
				throw new Problem(
					`Line ${figure(lineNumber)} of ${quoted(name)} is not valid JSON: ${quoted(line)}`,
					'Mend or remove that line. In JSON Lines, each line is one whole object.',
				);
			}
			values.push(value);
		}
		checkShape(values.length, Object.keys(values[0] ?? {}).length);
	}
	return values;
}

async function readDocument({ name }: TableFile, text: FileText): Promise<Json> {
	let whole = '';
	for await (const chunk of text.chunks()) whole += keepExactNumbers(chunk);
	let reason: string;
	try {
		return JSON.parse(whole) as Json;
	} catch (error) {
		reason = (error as Error).message;
	}
	throw new Problem(
		`The file ${quoted(name)} is not valid JSON: ${reason}`,
		'Mend it there. JSON allows no comments, single quotes or commas before a closing bracket.',
	);
}

const TOKENS = /"[^"\\]*(?:\\.[^"\\]*)*"|-?Infinity|NaN|-?\d[\d.eE+-]*/g;

/** JSON.parse would round a long ID, and would refuse the NaN that Python writes. */
function keepExactNumbers(json: string): string {
	if (!/[:,[]\s*-?(?:\d{16}|NaN|Infinity)/.test(json)) return json;
	return json.replace(TOKENS, (token) =>
		/^-?(?:\d{16,}|NaN|Infinity)$/.test(token) ? (token === 'NaN' ? 'null' : `"${token}"`) : token,
	);
}

function rowsIn(value: Json): { rows: object[]; notes: string[] } {
	if (Array.isArray(value)) return { rows: rowsOfList(value), notes: [] };
	const paths = listPaths(value);
	if (paths.length > 1) {
		throw new Problem(
			`The file holds several lists of rows: ${quotedList(paths)}`,
			'Name one in Reading > Field With Rows.',
		);
	}
	if (paths.length === 1) {
		const rows = listAt(value, paths[0]).map(asRow);
		return { rows, notes: [`The rows are the list in the file's field ${quoted(paths[0])}.`] };
	}
	const fields = isJsonObject(value) ? Object.values(value) : [];
	// An answer such as {"count": 0, "results": []}.
	if (fields.some((field) => Array.isArray(field) && field.length === 0))
		return { rows: [], notes: [] };
	if (fields.length > 0 && fields.every((field) => typeof field === 'object' && field !== null)) {
		throw new Problem(
			'The file holds one JSON object with no list of rows in it',
			'Save it as a list with one object for each row. In pandas, that is orient="records".',
		);
	}
	return { rows: [asRow(value)], notes: [] };
}

/** A list of lists, as the Google Sheets API gives, has its header first. */
function rowsOfList(list: Json[]): object[] {
	const [header] = list;
	const isHeader = Array.isArray(header) && header.every((name) => typeof name === 'string');
	if (!isHeader || !list.every(Array.isArray)) return list.map(asRow);
	const { names } = nameColumns(header);
	const keyed = (cell: Json, index: number) => [names[index] ?? `column_${index + 1}`, cell];
	return list.slice(1).map((cells) => Object.fromEntries(cells.map(keyed)) as object);
}
