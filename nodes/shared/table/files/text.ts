import { isUtf8 } from 'node:buffer';
import { Problem } from '../../problem';
import { pause } from '../pause';
import type { Reading } from '../reading';
import { quoted } from '../wording';
import type { TableFile } from './file';

export interface FileText {
	/** Enough of the beginning to tell the format and the layout. */
	start: string;
	notes: string[];
	encoding: string;
	/** The whole text in pieces of whole lines, each ended by \n. It pauses between pieces. */
	chunks(): AsyncGenerator<string>;
}

const CHUNK_BYTES = 256 * 1024;
const START_BYTES = 1024 * 1024;
const SAMPLE_BYTES = 32 * 1024;
const LINE_FEED = 10;

export async function textChunks(file: TableFile, reading: Reading): Promise<FileText> {
	const { content, name } = file;
	const encoding = reading.encoding ?? encodingOf(file);
	const iconv = await import('iconv-lite');
	if (!iconv.encodingExists(encoding)) {
		throw new Problem(
			`The file ${quoted(name)} cannot be read as ${quoted(String(encoding))}`,
			'Set Reading > Encoding to a name such as utf-8, utf-16 or windows-1252.',
		);
	}
	const start = withLineFeeds(iconv.decode(content.subarray(0, START_BYTES), encoding));
	if (start.slice(0, 200).split('\0').length > 3) {
		throw new Problem(
			`The file ${quoted(name)} is not text`,
			'Attach a CSV, TSV, JSON, JSON Lines or .xlsx file. If it is one, set Reading > Encoding.',
		);
	}

	async function* chunks(): AsyncGenerator<string> {
		const decoder = iconv.getDecoder(encoding);
		let rest = '';
		for (let from = 0, to = 0; from < content.length; from = to) {
			// Ending on a line's end saves copying the text once more.
			const piece = content.subarray(from, from + CHUNK_BYTES);
			to = from + (piece.lastIndexOf(LINE_FEED) + 1 || piece.length);
			const text = decoder.write(content.subarray(from, to));
			const cut = afterLastLine(text);
			if (cut > 0) yield withLineFeeds(rest + text.slice(0, cut));
			rest = cut > 0 ? text.slice(cut) : rest + text;
			await pause();
		}
		// Old DOS programs end a file with Ctrl-Z.
		rest = (rest + (decoder.end() ?? '')).replaceAll('\x1a', '');
		if (rest) yield withLineFeeds(`${rest}\n`);
	}

	const isGuess = !reading.encoding && !/^utf/i.test(encoding);
	const note = `The file was read as ${encoding}. If letters look wrong, set Reading > Encoding.`;
	return { start, chunks, encoding, notes: isGuess ? [note] : [] };
}

function encodingOf({ content, detectEncoding }: TableFile): string {
	const sample = content.subarray(0, SAMPLE_BYTES);
	// The helper guesses from a sample, and guesses wrong on UTF-8 with few accents.
	if (isUtf8(content) && !sample.subarray(0, 8).includes(0)) return 'utf-8';
	return (detectEncoding(sample) ?? 'ASCII').replace(/^(?:ASCII|ISO-8859-1)$/, 'windows-1252');
}

function afterLastLine(text: string): number {
	// A last \r may be half of \r\n.
	return text.lastIndexOf('\n') + 1 || text.slice(0, -1).lastIndexOf('\r') + 1;
}

function withLineFeeds(text: string): string {
	return text.includes('\r') ? text.replace(/\r+\n|\r/g, '\n') : text;
}
