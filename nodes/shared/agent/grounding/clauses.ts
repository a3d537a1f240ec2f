import type { Span } from '../../words';
import type { Figure } from './figures';
import { labelsIn, type Labels, type Vocabulary } from './labels';

export interface Clause extends Span {
	text: string;
	sentence: string;
	figures: Figure[];
	/** What the clause names, or else what the figureless clauses just before it name. */
	labels: Labels;
	/** The labels of a list such as "Sun and Sat have 3.26 and 2.99" cannot be told apart. */
	isLoose: boolean;
}

const SENTENCE_END = /(?<=[.!?])\s+|\n/g;
const CLAUSE_END =
	/[,;](?!\d)|\s(?=(?:and|but|while|whereas|because|since|so|compared|versus|vs|followed|which|than|out of|across|based on)\b)/gi;

/** Cuts a text into the stretches within which a figure and a label belong together. */
export function clausesOf(text: string, figures: Figure[], vocabulary: Vocabulary): Clause[] {
	return split(text, { start: 0, end: text.length }, SENTENCE_END, figures).flatMap((whole) => {
		const sentence = text.slice(whole.start, whole.end);
		const isLoose = /\brespectively\b/i.test(sentence);
		const spans = isLoose ? [whole] : split(text, whole, CLAUSE_END, figures);
		let carried: Labels = { columns: [], groups: [], statistics: [] };
		return spans.map((span) => {
			const own = figures.filter(({ start }) => start >= span.start && start < span.end);
			const clause = text.slice(span.start, span.end);
			const named = labelsIn(clause, vocabulary);
			const either = (kind: keyof Labels): string[] =>
				named[kind].length > 0 ? named[kind] : carried[kind];
			const labels = {
				columns: either('columns'),
				groups: either('groups'),
				statistics: either('statistics'),
			};
			carried = own.length === 0 ? labels : { columns: [], groups: [], statistics: [] };
			return { ...span, text: clause, sentence, figures: own, labels, isLoose };
		});
	});
}

function split(text: string, within: Span, boundary: RegExp, figures: Figure[]): Span[] {
	const cuts = [...text.slice(within.start, within.end).matchAll(boundary)]
		.map((found) => within.start + found.index + found[0].length)
		.filter((cut) => !figures.some(({ start, end }) => cut > start && cut < end));
	const edges = [within.start, ...cuts, within.end];
	return edges.slice(1).map((end, index) => ({ start: edges[index], end }));
}
