import type { NumberPart, Part, Question } from '../question';
import { reportsInability } from './decline';
import { figuresIn, isRoundingOf, type Figure } from './figures';
import { clauses, markLabels, plainText, RIVAL, sentences, WANTED } from './text';

/** Room for a runner-up and the opposite extreme. More than that is a list of candidates. */
const MOST_OTHER_FIGURES = 2;
/** 3.3 passes for 3.26, and 3 does not. */
const MOST_RELATIVE_ERROR = 0.02;
const NONE_IN_WORDS = /\b(?:no|none|(?:not|\w+n't)(?: \w+)? (?:any|missing|null))\b/i;
const STATISTIC = /\b(?:mean|average|median|sum|max(?:imum)?|min(?:imum)?|deviation)\b/i;

export function statesNumber(
	text: string,
	part: NumberPart,
	parts: Part[],
	question: Question,
): boolean {
	const given = new Set(figuresIn(plainText(question.question)).map(({ value }) => value));
	const candidates = (passage: string) =>
		figuresIn(passage).filter(
			({ value, aside, size }) => !given.has(value) && !aside && (!size || part.unit === 'count'),
		);
	const unasked = (figure: Figure) => !parts.some((one) => 'number' in one && matches(figure, one));

	if (part.number === 0 && NONE_IN_WORDS.test(text) && !reportsInability(text)) {
		// "No missing values in 244 rows", but not "No, 3 values are missing".
		const findings = candidates(
			text.replace(/[\d,]+ (?:rows|columns|cells)\b(?! (?:are|have|with))/g, ''),
		);
		if (!findings.some(unasked)) return true;
	}
	if (!standsBesideItsGroup(text, part, question)) return false;

	const seen: Figure[] = [];
	for (const sentence of sentences(text)) {
		const figures = candidates(sentence);
		seen.push(...figures);
		const stated = figures.find((figure) => matches(figure, part));
		if (!stated) continue;
		const rivals = (among: Figure[]) =>
			among.filter((figure) => figure.percent === stated.percent && unasked(figure));
		// "The mean is 5076 over 124 rows" does not answer "how many".
		const onlyAside =
			part.unit === 'count' &&
			STATISTIC.test(sentence) &&
			!STATISTIC.test(question.question) &&
			rivals(figures).some(({ size }) => !size);
		if (onlyAside) continue;
		return new Set(rivals(seen).map(({ value }) => value)).size <= MOST_OTHER_FIGURES;
	}
	return false;
}

function matches(figure: Figure, { number, unit }: NumberPart): boolean {
	if (unit === 'count') return figure.value === number && (!figure.percent || number === 0);
	const readings = unit === 'percent' && !figure.percent ? [number, number / 100] : [number];
	return readings.some(
		(value) =>
			isRoundingOf(figure, value) &&
			Math.abs(figure.value - value) <= MOST_RELATIVE_ERROR * Math.abs(value),
	);
}

function standsBesideItsGroup(text: string, part: NumberPart, { labels }: Question): boolean {
	if (!part.of || !part.among) return true;
	const marked = markLabels(text, part.of, labels[part.among]);
	if (!marked.includes(WANTED)) return false;
	if (/\brespectively\b/.test(marked)) return true;
	return clauses(marked, { atCommas: true }).some(
		(clause) =>
			figuresIn(clause).some((figure) => matches(figure, part)) &&
			(clause.includes(WANTED) || !clause.includes(RIVAL)),
	);
}
