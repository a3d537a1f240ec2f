import { Problem } from '../../problem';
import type { Reading } from '../reading';
import { readNumberText } from '../typing/number-text';
import { readRecord } from './csv-record';
import { HEAD_ROWS } from './header';

export interface Dialect {
	delimiter: string;
	/** The file's first rows. Excel's "sep=;" line counts as an empty one. */
	head: string[][];
}

/** Commas come last because they also stand inside numbers and sentences. */
const DELIMITERS = ['\t', ';', '|', ','];
/** Splits nothing. */
const NO_DELIMITER = '\x1f';

export function findDialect(start: string, { delimiter, headerRow = 0 }: Reading): Dialect {
	if (delimiter && /["\r\n]/.test(delimiter)) {
		throw new Problem(
			'A quote or a line break cannot separate cells',
			'Change Reading > Delimiter.',
		);
	}
	const declared = /^"?sep=(.)"?\n/i.exec(start);
	const text = declared ? start.slice(declared[0].length - 1) : start;
	const read = (candidate: string): Dialect => {
		// In a, "b, c" the quote would otherwise be part of the cell.
		const spaced = text.includes(`${candidate} "`) && !/[^\s,;|][,;|]"/.test(text);
		const plain = { delimiter: candidate, head: readHead(text, candidate, headerRow) };
		if (!spaced) return plain;
		const wide = { delimiter: `${candidate} `, head: readHead(text, `${candidate} `, headerRow) };
		return agreement(wide) >= agreement(plain) && opensWithSpace(plain) ? wide : plain;
	};
	const chosen = delimiter ?? declared?.[1];
	if (chosen) return read(chosen);

	const best = DELIMITERS.filter((candidate) => text.includes(candidate))
		.map(read)
		.reduce<Dialect | undefined>((a, b) => (a && agreement(a) >= agreement(b) ? a : b), undefined);
	return best && agreement(best) > 0 && !isOneColumn(best) ? best : read(NO_DELIMITER);
}

function readHead(start: string, delimiter: string, skipped: number): string[][] {
	const text = start.endsWith('\n') ? start : `${start}\n`;
	const head: string[][] = [];
	for (let at = 0; at < text.length && head.length < HEAD_ROWS + skipped;) {
		const record = readRecord(text, at, delimiter, true);
		if (!record) break;
		head.push(record.cells);
		at = record.end;
	}
	return head;
}

function filledRows({ head }: Dialect): string[][] {
	return head.filter((cells) => cells.some((cell) => cell.trim() !== ''));
}

function opensWithSpace({ head }: Dialect): boolean {
	return head.some((cells) => cells.some((cell) => cell.startsWith(' "')));
}

/** How well a delimiter does: mostly the rows that it splits at all, then those it splits alike. */
function agreement(dialect: Dialect): number {
	const widths = new Map<number, number>();
	const split = filledRows(dialect).filter(({ length }) => length > 1);
	for (const { length } of split) widths.set(length, (widths.get(length) ?? 0) + 1);
	return split.length * 2 + Math.max(0, ...widths.values());
}

/** Whether the delimiter only turns up inside the values of a single column. */
function isOneColumn(dialect: Dialect): boolean {
	const [first, ...rest] = filledRows(dialect);
	if (first.length > 1) return false;
	const split = rest.filter(({ length }) => length > 1);
	const firstSplit = rest.indexOf(split[0]);
	// Below a title, the rows of a real table are split from its header on.
	if (split.length * 2 <= rest.length - firstSplit) return true;
	return dialect.delimiter === ',' && split.every((cells) => readNumberText(cells.join(',')));
}
