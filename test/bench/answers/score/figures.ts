import { ISO_DATE } from './text';

export interface Figure {
	text: string;
	value: number;
	/** The size of its last written digit: 0.01 for 3.26, and 100,000 for 4.9 million. */
	step: number;
	percent: boolean;
	/** It says how many rows or columns there are: "76 rows", "n = 76". */
	size: boolean;
	/** It is the whole in "76 of 244", or a row's position. */
	aside: boolean;
}

const WORDS = (
	'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen ' +
	'fifteen sixteen seventeen eighteen nineteen twenty'
).split(' ');
const SCALES: Record<string, number> = {
	thousand: 1e3,
	million: 1e6,
	billion: 1e9,
	trillion: 1e12,
};
// "one" is left out: it is mostly a pronoun.
const IN_WORDS = WORDS.filter((word) => word !== 'one').join('|');
const DIGITS =
	'-?(?:\\d{1,3}(?:[,\\u202f\\u00a0]\\d{3})+(?!\\d)|\\d+)(?:\\.(\\d+))?(?:e([-+]?\\d+))?';
const FIGURE = new RegExp(
	`(?<![\\w.]|[a-z]-)(?:(${DIGITS})(?!\\d|st\\b|nd\\b|rd\\b|th\\b)|(${IN_WORDS})\\b(?!-))` +
		`(?: (${Object.keys(SCALES).join('|')}))?( ?%| per ?cent\\b)?`,
	'gi',
);
const SIZE_FOLLOWS =
	/^ (?:(?:out )?of (?:the |all )?[\d,]+ )?(?:[\w-]+ )?(?:rows?|values?|records?|entries|observations|columns?|groups?|pairs)\b/i;

export function figuresIn(plain: string): Figure[] {
	const text = plain.replace(ISO_DATE, 'date');
	return [...text.matchAll(FIGURE)].map((match) => {
		const [written, digits, decimals = '', exponent = '0', word, scaleWord = '', percent] = match;
		const scale = SCALES[scaleWord.toLowerCase()] ?? 1;
		const bare = word ? WORDS.indexOf(word.toLowerCase()) : Number(digits.replace(/[,\s]/g, ''));
		const before = text.slice(0, match.index);
		const after = text.slice(match.index + written.length);
		return {
			text: written,
			value: bare * scale,
			step: 10 ** (Number(exponent) - decimals.length) * scale,
			percent: percent !== undefined,
			size: !decimals && !percent && (SIZE_FOLLOWS.test(after) || /\bn ?= ?$/.test(before)),
			aside: /(?:\d(?: rows?)? (?:out )?of (?:the |all )?|\bout of |\brow )$/i.test(before),
		};
	});
}

/** Whether `figure` is `value`, rounded or cut off at the figure's last digit. */
export function isRoundingOf(figure: Figure, value: number): boolean {
	const lost = Math.abs(value) - Math.abs(figure.value);
	// Expected values are stored to ten digits.
	const rounded = Math.abs(lost) <= figure.step / 2 + Math.abs(value) * 1e-9;
	const cutOff = lost > 0 && lost < figure.step * 0.999;
	return figure.value * value >= 0 && (rounded || cutOff);
}
