import { Problem } from '../../problem';
import type { ColumnType, Table } from '../../table/table';
import { listOf, sentences, shorten, someOf } from '../wording/lists';

const MAX_COMMAS = 8;

/** Letter case, and a space written for an underscore, cannot change which column is meant. */
export function foldName(name: string): string {
	return name.toLowerCase().replace(/_/g, ' ');
}

/** The real name that `text` means, or undefined. Two that it could mean are a Problem. */
export function findColumn(names: readonly string[], text: string): string | undefined {
	if (names.includes(text)) return text;
	const spelled = (wanted: string): string[] =>
		names.filter((name) => foldName(name.trim()) === foldName(wanted));
	const [bare, path] = [text.trim(), fromDataPath(text.trim())];
	const matches = names.includes(path)
		? [path]
		: [...new Set([...spelled(bare), ...spelled(path)])];
	if (matches.length > 1) {
		throw new Problem(
			`"${shorten(text)}" could mean the column ${listOf(matches, matches.length, 'or')}`,
			'Write the name exactly.',
		);
	}
	return matches[0];
}

/** n8n writes a dragged field as a path: `["US Gross"]`, or `order['ship to']` for order.ship to. */
function fromDataPath(text: string): string {
	return text.replace(/\[(["'])(.*?)\1\]/g, (_all, _quote, key: string, at: number) =>
		at > 0 ? `.${key}` : key,
	);
}

/** Splits "day, time" into names. A real name may itself hold commas. */
export function splitColumns(names: readonly string[], text: string): string[] {
	const pieces = text.split(',');
	const columns: string[] = [];
	for (let from = 0, to; from < pieces.length; from = to) {
		to = Math.min(pieces.length, from + MAX_COMMAS);
		while (to > from + 1 && findColumn(names, pieces.slice(from, to).join(',')) === undefined) to--;
		columns.push(pieces.slice(from, to).join(',').trim());
	}
	return columns.filter(Boolean);
}

/** The longest column name that `text` starts with, bare or in quotes, and the text after it. */
export function leadingColumn(
	names: readonly string[],
	text: string,
): { name: string; rest: string } | undefined {
	const folded = foldName(text);
	let length = 0;
	for (const name of names) {
		const splitsWord = /^[\p{L}\p{N}_]{2}/u.test(text.slice(name.length - 1, name.length + 1));
		if (name.length > length && folded.startsWith(foldName(name)) && !splitsWord)
			length = name.length;
	}
	const quoted = length === 0 ? /^(?:"([^"]+)"|'([^']+)'|`([^`]+)`|\[([^\]]+)\])/.exec(text) : null;
	const name = findColumn(names, quoted ? quoted[0].slice(1, -1) : text.slice(0, length));
	return name === undefined ? undefined : { name, rest: text.slice(quoted?.[0].length ?? length) };
}

/** Types every column, so it is for the calls that need them all. */
export async function columnsOfType(
	table: Table,
	types?: readonly ColumnType[],
): Promise<string[]> {
	if (!types) return [...table.columnNames];
	const names: string[] = [];
	for (const name of table.columnNames) {
		if (types.includes((await table.column(name)).type)) names.push(name);
	}
	return names;
}

export async function requireType(
	table: Table,
	name: string,
	types: readonly ColumnType[],
	purpose: string,
): Promise<void> {
	const column = await table.column(name);
	const { type, notes } = column;
	if (types.includes(type)) return;
	if (column.type === 'text' && column.labels.length === 0) {
		throw new Problem(`${name} has no values`, 'Every one of its cells is empty.');
	}
	const fitting = await columnsOfType(table, types);
	const others =
		fitting.length > 0 ? `Those that fit are ${someOf(fitting)}.` : 'The table has none.';
	throw new Problem(
		`${name} is a ${type} column, and ${purpose} needs a ${types[0]} column`,
		sentences(...notes, others),
	);
}
