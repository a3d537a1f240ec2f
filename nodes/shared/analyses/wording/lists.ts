import { figure } from '../../table/wording';

const MAX_TEXT = 60;

/** Keeps one long cell or name from filling a sentence. */
export function shorten(text: string, length = MAX_TEXT): string {
	const cut =
		text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
	return cut.replace(/\s+/g, ' ');
}

/** "a, b and c", or "a, b and 7 more" where `total` is more than those given. */
export function listOf(parts: readonly string[], total = parts.length, last = 'and'): string {
	const all = total > parts.length ? [...parts, `${figure(total - parts.length)} more`] : parts;
	return all.length < 2 ? all.join('') : `${all.slice(0, -1).join(', ')} ${last} ${all.at(-1)}`;
}

/** The first few of a long list of names or values, for a message. */
export function someOf(texts: readonly string[], shown = 30): string {
	return listOf(
		texts.slice(0, shown).map((text) => shorten(text)),
		texts.length,
	);
}

export function capitalize(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Joins the sentences that there are. */
export function sentences(...parts: Array<string | false | undefined>): string {
	return parts.filter(Boolean).join(' ');
}
