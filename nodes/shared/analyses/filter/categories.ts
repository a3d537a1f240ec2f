import { Problem } from '../../problem';
import type { TextColumn } from '../../table/table';
import { groupsOf } from '../compute/groups';
import { listOf, shorten, someOf } from '../wording/lists';

/** Only the labels that these rows use: a message must not show values that a filter hides. */
export function categoriesOf(column: TextColumn): string[] {
	const codes = Array.from(groupsOf(column).firstRows, (row) => column.codes[row]);
	return codes.filter((code) => code >= 0).map((code) => column.labels[code]);
}

/** The category that `text` means, or undefined. Two that it could mean are a Problem. */
export function findCategory(column: TextColumn, text: string): string | undefined {
	const code = column.labels.indexOf(text);
	if (code >= 0 && column.codes.includes(code)) return text;
	const wanted = text.trim().toLowerCase();
	const matches = categoriesOf(column).filter((label) => label.trim().toLowerCase() === wanted);
	if (matches.length < 2) return matches[0];
	const spellings = matches.slice(0, 10).map((label) => `"${shorten(label)}"`);
	throw new Problem(
		`In ${column.name}, "${shorten(text)}" could mean ${listOf(spellings, matches.length, 'or')}`,
		'Write the value exactly.',
	);
}

export function unknownCategory(column: TextColumn, text: string): Problem {
	const categories = categoriesOf(column);
	const wanted = text.toLowerCase();
	const close = categories.filter((label) => {
		const folded = label.toLowerCase();
		return folded.includes(wanted) || (folded.length > 2 && wanted.includes(folded));
	});
	const advice =
		categories.length > 20 && close.length > 0
			? `Close values are ${someOf(close, 8)}.`
			: `Its values are ${someOf(categories, 20) || 'all missing'}.`;
	return new Problem(`${column.name} has no value "${shorten(text)}"`, advice);
}
