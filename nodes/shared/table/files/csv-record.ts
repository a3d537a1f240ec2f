import Papa from 'papaparse';

export interface CsvRecord {
	cells: string[];
	/** Where the next record starts. */
	end: number;
	/** Set where its quotes make no sense, so that they were taken as plain characters. */
	hasStrayQuote?: boolean;
}

/**
 * Reads one record of any shape, slowly. `text` ends with \n. Gives undefined where a quoted cell
 * runs past the end of the text, unless nothing more is to come.
 */
export function readRecord(
	text: string,
	start: number,
	delimiter: string,
	isLast: boolean,
): CsvRecord | undefined {
	const lineEnd = text.indexOf('\n', start);
	const line = text.slice(start, lineEnd);
	if (!line.includes('"')) return { cells: line.split(delimiter), end: lineEnd + 1 };

	let end = lineEnd;
	let cells = parse(line, delimiter, '"');
	while (cells === 'open') {
		end = endOfLineThatCloses(text, end);
		if (end < 0 && !isLast) return undefined;
		cells = end < 0 ? 'broken' : parse(text.slice(start, end), delimiter, '"');
	}
	if (cells !== 'broken') return { cells, end: end + 1 };

	// MySQL and others write \" inside a quoted cell.
	cells = line.includes('\\"') ? parse(line, delimiter, '\\') : 'broken';
	if (Array.isArray(cells)) return { cells, end: lineEnd + 1 };
	return { cells: line.split(delimiter), end: lineEnd + 1, hasStrayQuote: true };
}

function parse(text: string, delimiter: string, escapeChar: string): string[] | 'open' | 'broken' {
	const { data, errors } = Papa.parse<string[]>(text, { delimiter, escapeChar, newline: '\n' });
	if (errors.length === 0 && data.length === 1) return data[0];
	return errors.length === 1 && errors[0].code === 'MissingQuotes' ? 'open' : 'broken';
}

/** From inside a quoted cell: the end of the line with the first quote that is not doubled. */
function endOfLineThatCloses(text: string, from: number): number {
	let quote = text.indexOf('"', from);
	while (quote >= 0 && text[quote + 1] === '"') quote = text.indexOf('"', quote + 2);
	return quote < 0 ? -1 : text.indexOf('\n', quote);
}
