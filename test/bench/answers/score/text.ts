import type { Spellings } from '../question';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = `(${MONTHS.join('|')})[a-z]*\\.?`;
const DAY = '(\\d{1,2})(?:st|nd|rd|th)?';
export const ISO_DATE = /\b\d{4}-\d\d-\d\d\b/g;

export const WANTED = '★';
export const RIVAL = '☆';

/** Takes out Markdown and list markers, and writes each date in ISO form. */
export function plainText(output: string): string {
	const iso = (year: string, month: string, day: string) =>
		`${year}-${String(MONTHS.indexOf(month.toLowerCase()) + 1).padStart(2, '0')}-${day.padStart(2, '0')}`;
	return output
		.replace(/<think>[\s\S]*?<\/think>/g, '')
		.replace(/^[ \t]*(?:[-*•]|\d+[.)])[ \t]+(.*?)\.?$/gm, '$1')
		.replace(/[*`\\]/g, '')
		.replace(/’/g, "'")
		.replace(/−/g, '-')
		.replace(/(\d{4}-\d\d-\d\d)[T ]\d\d:[\d:.]+Z?/g, '$1')
		.replace(new RegExp(`\\b${MONTH} ${DAY},? (\\d{4})`, 'gi'), (_, m, d, y) => iso(y, m, d))
		.replace(new RegExp(`\\b${DAY} (?:of )?${MONTH},? (\\d{4})`, 'gi'), (_, d, m, y) =>
			iso(y, m, d),
		);
}

/** The items of a list stay in one sentence, since `plainText` took their full stops. */
export function sentences(text: string): string[] {
	return text.split(/(?<=[.!?])\s+(?![a-z])|(?<!:)\n\n/);
}

export function clauses(text: string, { atCommas }: { atCommas: boolean }): string[] {
	const wide = sentences(text).flatMap((sentence) =>
		sentence.split(/;|(?<![:\n])\n+|\b(?:and|but|while|whereas)\b/),
	);
	return atCommas ? wide.flatMap((clause) => clause.split(/,\s/)) : wide;
}

/** Writes WANTED for each mention of `wanted`, and RIVAL for each mention of another candidate. */
export function markLabels(text: string, wanted: string, candidates: Spellings[]): string {
	// Longest first, so that Equatorial Guinea is not read as Guinea.
	return candidates
		.flatMap((spellings) => spellings.map((spelling) => ({ spelling, label: spellings[0] })))
		.sort((a, b) => b.spelling.length - a.spelling.length)
		.reduce(
			(marked, { spelling, label }) =>
				marked.replace(mention(spelling), label === wanted ? WANTED : RIVAL),
			text,
		);
}

export function mentions(text: string, spellings: Spellings): boolean {
	return spellings.some((spelling) => mention(spelling).test(text));
}

function mention(spelling: string): RegExp {
	const words = spelling.split(/[\s_]+/).map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'));
	// A code such as IN is also an English word.
	const flags = spelling.length <= 2 ? 'gu' : 'giu';
	return new RegExp(`(?<![\\p{L}\\d_])${words.join('[\\s_]?')}s?(?![\\p{L}\\d_])`, flags);
}
