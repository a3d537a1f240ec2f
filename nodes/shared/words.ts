export interface Span {
	start: number;
	end: number;
}

export interface Word extends Span {
	text: string;
	/** Lower case, with no accents and no plural ending. */
	stem: string;
}

const WORD = /\p{Lu}{2,}s?(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|\p{L}|\d+/gu;

const CALENDAR = new RegExp(
	String.raw`^(?:(mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|day|sday|nesday|rsday|urday)?|(jan|feb|mar|apr|jun|jul|aug|sep|oct|nov|dec)(?:t|uary|ruary|ch|il|e|y|ust|tember|ober|ember)?)s?$`,
);

/** Splits at spaces, punctuation and changes of case, so total_bill and TotalBill read alike. */
export function wordsOf(text: string): Word[] {
	return [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
		text: word,
		stem: stemOf(word),
		start: index,
		end: index + word.length,
	}));
}

/** Everywhere that the pattern matches, in any letter case. */
export function spansOf(pattern: RegExp, text: string): Span[] {
	const matches = [...text.matchAll(new RegExp(pattern, 'gi'))];
	return matches.map(({ 0: found, index }) => ({ start: index, end: index + found.length }));
}

export function stemOf(word: string): string {
	if (/^ids$/i.test(word)) return 'id';
	const plain = word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
	// Tables shorten days and months, and people spell them out.
	const [, day, month] = CALENDAR.exec(plain) ?? [];
	if (day ?? month) return day ?? month;
	if (plain.length <= 3) return plain;
	return plain
		.replace(/ies$/, 'y')
		.replace(/(?<=ss|x|ch|sh)es$|(?<![su])s$/, '')
		.replace(/ie$/, 'y');
}

/** Where the words of a phrase stand in a row. A code such as "IN" or "C" must match in case. */
export function findPhrase(words: readonly Word[], phrase: string): Span[] {
	const wanted = wordsOf(phrase);
	if (wanted.length === 0) return [];
	const key = /^\p{Lu}{1,2}$/u.test(phrase) ? 'text' : 'stem';
	return words.flatMap((first, index) =>
		wanted.every((word, offset) => words[index + offset]?.[key] === word[key])
			? [{ start: first.start, end: words[index + wanted.length - 1].end }]
			: [],
	);
}
