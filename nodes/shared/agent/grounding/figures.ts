/** A number as the text shows it. It stands for any value within `tolerance`. */
export type Reading = { value: number; tolerance: number };

export interface Figure {
	text: string;
	start: number;
	end: number;
	/** "1,234" has two, as it has in different countries. A date has none. */
	readings: Reading[];
	isPercent: boolean;
	/** For "no missing values" and its like: the words that say what there is none of. */
	noneOf?: string;
}

const UNITS =
	'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
		' ',
	);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES: Record<string, number> = { dozen: 12, hundred: 100, thousand: 1e3, k: 1e3, million: 1e6, m: 1e6, billion: 1e9, bn: 1e9 }; // prettier-ignore
const FRACTIONS: Record<string, number> = { half: 2, third: 3, quarter: 4, fifth: 5, tenth: 10 };

const PERCENT = String.raw`(?<percent>\s?(?:%|per ?cent\b))?`;
const WORD = `(?:${[...TENS, ...UNITS.toReversed(), 'dozen|hundred|thousand|million|billion'].join('|')})`;
const COUNTED = String.raw`(?:missing|null|nan|empty|blank|duplicat|repeated|outlier|incomplete|gap)\w*`;

const DATE = /\b\d{4}-\d{2}(?:-\d{2}(?:[T ]\d{2}:\d{2}(?::\d{2})?)?)?\b/g;
const DIGITS = new RegExp(
	String.raw`(?<![\p{sc=Latin}\d_])(?<sign>(?<![\d%)])[-−][$€£]?)?(?<digits>\d{1,3}(?:[\u00a0\u202f']\d{3})+(?:[.,]\d+)?|\d+(?:[.,]\d+)*|(?<![.)])\.\d+)(?<exponent>e[-+]?\d+)?(?:\s?(?<scale>thousand|million|billion|bn|k|m)\b)?${PERCENT}`,
	'giu',
);
const FRACTION = /\b(?:(?<top>a|one|two|three|four)[ -](?<part>third|quarter|fifth|tenth)s?(?= of\b)|half)\b/gi; // prettier-ignore
const WORDS = new RegExp(
	String.raw`\b(?<words>${WORD}(?:(?:[ -]|(?<=hundred|thousand) and )${WORD})*)(?: point(?<decimals>(?: (?:${UNITS.slice(0, 10).join('|')}))+))?\b${PERCENT}`,
	'gi',
);
const NONE = new RegExp(
	String.raw`(?:\b(?:no|none|not any|nothing|without|free of|(?:is|are|was|were) not|not (?:have|contain|find))\b|n't\b)(?: (?!more|less|but|and|only)[\w-]+){0,5}? (?<what>${COUNTED})|\bno (?<rows>rows?|records?|entries)\b`,
	'gi',
);
const LIST_NUMBER = /(?<=^[\s*#]*(?:step )?)\d{1,2}(?=[.):]\**\s)/gim;
const PRONOUN_BEFORE = /\b(the|this|that|which|each|no|any|only|every|at least|another|\w+est) $/i;

/** Every figure in the text, in order. List numbers are not figures. */
export function findFigures(text: string): Figure[] {
	let rest = text.replace(LIST_NUMBER, blank);
	const figures: Figure[] = [];
	const take = (pattern: RegExp, read: (found: RegExpExecArray) => Reading[] | undefined): void => {
		for (const found of rest.matchAll(pattern)) {
			const readings = read(found);
			if (!readings) continue;
			const { percent, part, what, rows } = found.groups ?? {};
			figures.push({
				text: found[0],
				start: found.index,
				end: found.index + found[0].length,
				readings,
				isPercent: Boolean(percent ?? part) || /^half$/i.test(found[0]),
				noneOf: what ?? rows,
			});
		}
		rest = rest.replace(pattern, blank);
	};
	take(DATE, () => []);
	take(DIGITS, readDigits);
	take(FRACTION, readFraction);
	take(WORDS, readWords);
	take(NONE, () => [{ value: 0, tolerance: 0 }]);
	return figures.sort((a, b) => a.start - b.start);
}

export function blank(text: string): string {
	return '~'.repeat(text.length);
}

function readDigits({ groups = {} }: RegExpExecArray): Reading[] {
	const digits = groups.digits.replace(/[^\d.,]/g, '');
	const spellings = [
		/^(\d{1,3}(,\d{3})+|\d*)(\.\d+)?$/.test(digits) && digits.replaceAll(',', ''),
		/^(\d{1,3}(\.\d{3})+(,\d+)?|\d+,\d+)$/.test(digits) &&
			digits.replaceAll('.', '').replace(',', '.'),
	].filter((spelling) => spelling !== false);
	const size = Number(`1${groups.exponent ?? ''}`);
	const sign = groups.sign ? -1 : 1;
	// "5m" may be five million, or five metres.
	const scale = groups.scale?.toLowerCase() ?? '';
	const scales = scale.length === 1 ? [SCALES[scale], 1] : [SCALES[scale] ?? 1];
	return spellings.flatMap((spelling) =>
		scales.map((factor) => ({
			value: sign * Number(spelling) * size * factor,
			tolerance: 0.5 * 10 ** -(spelling.split('.')[1]?.length ?? 0) * size * factor,
		})),
	);
}

function readFraction({ groups = {} }: RegExpExecArray): Reading[] {
	const top = Math.max(UNITS.indexOf(groups.top?.toLowerCase() ?? ''), 1);
	return [{ value: (100 * top) / FRACTIONS[groups.part?.toLowerCase() ?? 'half'], tolerance: 3 }];
}

function readWords(found: RegExpExecArray): Reading[] | undefined {
	const { words = '', decimals = '' } = found.groups ?? {};
	const after = found.input.slice(found.index + found[0].length);
	const isPronoun = PRONOUN_BEFORE.test(found.input.slice(0, found.index)) || /^ (of|or|could|can|should|might)\b/.test(after); // prettier-ignore
	if (/^one$/i.test(found[0]) && isPronoun) return undefined;
	let total = 0;
	let part = 0;
	for (const word of words.toLowerCase().split(/[ -]/)) {
		if (UNITS.includes(word)) part += UNITS.indexOf(word);
		else if (TENS.includes(word)) part += 10 * (TENS.indexOf(word) + 2);
		else if (SCALES[word] < 1000) part = (part || 1) * SCALES[word];
		else if (word in SCALES) [total, part] = [total + (part || 1) * SCALES[word], 0];
	}
	const places = decimals
		.toLowerCase()
		.split(' ')
		.slice(1)
		.map((word) => UNITS.indexOf(word));
	const value = Number(`${total + part}.${places.join('')}`);
	return [{ value, tolerance: 0.5 * 10 ** -places.length }];
}
