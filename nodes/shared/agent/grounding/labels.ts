import { findPhrase, wordsOf } from '../../words';
import { blank } from './figures';

/** Statistics that can be mistaken for each other. Counts are left out: any noun can be counted. */
const STATISTICS: Record<string, RegExp> = {
	mean: /\b(mean|average|avg)\b/i,
	median: /\b(median|p50)\b/i,
	sum: /\b(sum|total(?! (of|number|count|rows)))\b/i,
	min: /\b(min|minimum)\b/i,
	max: /\b(max|maximum)\b/i,
	std: /\b(std|standard deviation)\b/i,
	missing: /\b(missing|nulls?|nan|empty|blanks?|incomplete|gaps)\b/i,
	distinct: /\b(distinct|unique)\b/i,
	duplicates: /\b(duplicate[sd]?|repeated)\b/i,
	outliers: /\boutliers?\b/i,
	correlation: /\b(correlation|pearson|spearman)\b/i,
	'p-value': /\bp[- ]value\b/i,
};

const RANKS = {
	highest: /\b(highest|largest|biggest|greatest|most|maximum)\b/i,
	lowest: /\b(lowest|smallest|fewest|(?<!at )least|minimum)\b/i,
};

// As categories, these would be found in nearly every sentence.
const EVERYDAY = /^(yes|no|true|false|none|other|all|a|i|in|on|or|is|it|to|as|at|[\d.,-]+)$/i;

export interface Labels {
	columns: string[];
	groups: string[];
	statistics: string[];
}

export type Vocabulary = Pick<Labels, 'columns' | 'groups'>;

export function statisticsIn(text: string): string[] {
	const spaced = text.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ');
	return Object.keys(STATISTICS).filter((name) => STATISTICS[name].test(spaced));
}

export function rankIn(text: string): keyof typeof RANKS | undefined {
	const [isHigh, isLow] = [RANKS.highest.test(text), RANKS.lowest.test(text)];
	if (isHigh === isLow) return undefined;
	return isHigh ? 'highest' : 'lowest';
}

/** The labels that a text names. The longest go first, so "total bill" is no sum. */
export function labelsIn(text: string, vocabulary: Vocabulary): Labels {
	const found: Labels = { columns: [], groups: [], statistics: [] };
	const names = (['columns', 'groups'] as const)
		.flatMap((kind) => vocabulary[kind].map((name) => ({ kind, name })))
		.filter(({ name }) => !EVERYDAY.test(name))
		.sort((a, b) => b.name.length - a.name.length);
	// A category may be called Standard.
	let rest = text.replace(/standard deviation/gi, 'std');
	let words = wordsOf(rest);
	for (const { kind, name } of names) {
		const spans = findPhrase(words, name);
		if (spans.length === 0) continue;
		found[kind].push(name);
		for (const { start, end } of spans) {
			rest = rest.slice(0, start) + blank(rest.slice(start, end)) + rest.slice(end);
		}
		words = wordsOf(rest);
	}
	return { ...found, statistics: statisticsIn(rest) };
}

/** Hides the digits inside names such as "PM2.5" or "Apollo 13", which are not figures. */
export function maskDigitsInNames(text: string, names: string[]): string {
	const words = wordsOf(text);
	return names
		.filter((name) => /\d/.test(name) && /\p{L}/u.test(name))
		.flatMap((name) => findPhrase(words, name))
		.reduce(
			(masked, { start, end }) =>
				masked.slice(0, start) + masked.slice(start, end).replace(/\d/g, '~') + masked.slice(end),
			text,
		);
}
