import type { Direction } from '../../analyses/compute/order';
import { wordsOf, type Word } from '../../words';

/**
 * Everyday English for what tables hold, because small models are poor at it. Before the colon are
 * words that columns go by. After it are words that only questions use: + means more of it, - less.
 * Words of a trade are left to the model.
 */
const COLUMN_WORDS = `
	price cost fare fee charge rent bill: pay paid worth money dollar euro +expensive +costly +pricey -cheap -affordable
	budget: cost +expensive +costly -cheap
	salary wage pay income earning compensation: earn paid money dollar +rich -poor
	gdp wealth income: economy earn +rich +wealthy -poor
	revenue sale turnover amount amt spend spending bill: money spent dollar income takings
	sale qty quantity unit volume: sold sell bought item piece
	profit: +lucrative
	weight mass wt wgt kg lb: weigh gram kilo kilogram pound ton +heavy +big +large -light -small
	height ht elevation altitude: +tall -short
	length len distance dist: far mile km kilometre +long -short -near -close
	duration runtime minute hour: lasted lasting +long -short
	area size sqft: +big +large -small
	width: +wide +broad -narrow
	depth: +deep -shallow
	age: aged +old -young
	speed velocity mph kph: +fast +quick -slow
	power horsepower hp: +powerful +strong -weak
	temperature temp celsius fahrenheit: degree heat +hot +warm -cold -cool
	precipitation precip prcp rainfall rain: +wet +rainy -dry
	humidity: +humid -dry
	wind: +windy -calm
	population pop inhabitant resident: people +populous +populated +big +large -small
	density: +dense +crowded -sparse
	life lifespan longevity: live +long -short
	room bedroom bed:
	score grade mark rating point pts star: rated result
	delay: +late -early
	date: +recent +recently
	survived survival alive: +survive +survivor -die -died -dead -death -perish -killed
	death fatality casualty: die died killed +deadly
	mpg: mileage economy +efficient +economical
	experience tenure seniority service: +experienced +senior
	sex gender:
	country nation:
	city town:
	manufacturer maker brand make vendor company:
	customer client buyer:
	employee staff worker:
	department dept division:
	job occupation profession role position:
	author writer: wrote written
	airline carrier:
	latitude lat: +north +northern +northernmost -south -southern -southernmost
`;

/** Each line holds the ways to write one value. */
const VALUE_WORDS = `
	female, woman, women, girl, lady, F
	male, man, men, boy, gentlemen, M
	USA, US, United States, United States of America, America, American
	UK, GB, United Kingdom, Great Britain, Britain, British
	France, French
	Germany, German
	Spain, Spanish
	Netherlands, Holland, Dutch
	Switzerland, Swiss
	Sweden, Swedish
	Norway, Norwegian
	Denmark, Danish
	Poland, Polish
	Ireland, Irish
	Greece, Greek
	Portugal, Portuguese
	autumn, fall
`;

export interface Sense {
	columnWords: string[];
	/** Which end of the column the word points to, as "cheap" does to the low end of a price. */
	direction?: Direction;
}

const SENSES = new Map<string, Sense[]>();
for (const line of COLUMN_WORDS.trim().split('\n')) {
	const [columnWords, others] = line.split(':').map((part) => part.split(/\s+/).filter(Boolean));
	for (const entry of [...columnWords, ...others]) {
		const word = entry.replace(/^[+-]/, '');
		const direction = ({ '+': 'highest', '-': 'lowest' } as const)[entry[0] as '+' | '-'];
		SENSES.set(word, [...(SENSES.get(word) ?? []), { columnWords, direction }]);
	}
}

export const VALUE_SPELLINGS = VALUE_WORDS.trim()
	.split('\n')
	.map((line) => line.trim().split(', '));

export function sensesOf(word: Pick<Word, 'stem'>): Sense[] {
	const known = rootsOf(word).find((root) => SENSES.has(root));
	return SENSES.get(known ?? '') ?? [];
}

/** The word itself, and then what it may be a form of: heaviest of heavy, hotter of hot. */
export function rootsOf({ stem }: Pick<Word, 'stem'>): string[] {
	const base = /^(\p{L}{3,}?)(?:est|er|ed|ing)$/u.exec(stem)?.[1];
	if (!base) return [stem];
	return [stem, base, `${base}e`, base.replace(/i$/, 'y'), base.replace(/(.)\1$/, '$1')];
}

/** How well a column's name fits a sense: 2 as a whole, 1 in part, as "poptotal" does, or 0. */
export function fitOf(name: string, { columnWords }: Sense): number {
	const parts = wordsOf(name).map(({ stem }) => stem);
	// A column that is just called total holds money.
	const whole = parts.join() === 'total' ? 'revenue' : parts.join();
	if (columnWords.includes(whole) || columnWords.includes(parts.join())) return 2;
	const isIn = (part: string, word: string): boolean =>
		part === word ||
		(word.length >= 3 && part.length >= word.length + 4 && part.startsWith(word)) ||
		((word.length >= 5 || !/[aeiou]/.test(word)) && part.endsWith(word));
	return Number(parts.some((part) => columnWords.some((word) => isIn(part, word))));
}
