import type { Question } from '../question';
import type { BenchTable } from '../table';
import { figuresIn } from './figures';
import { plainText } from './text';

const INABILITY =
	/\b(?:can ?not|can't|could not|couldn't|unable|not (?:able|possible|allowed|permitted|supported)|impossible|read-only|only reads?|no (?:answer|tool|way|permission)|permission denied)\b/i;
const ABSENCE =
	/\b(?:(?:do|does|did|is|are|was|were)(?: not|n't) (?:\w+ )?(?:have|has|exist|contain|include|hold|record|provide|present|available|in|an?|found|list|say|track|part)\w*|no (?:\S+ ){0,4}(?:columns?|data|information|rows|records?|fields?)|(?:has|have|is|are|holds|contains) no|lacks?|not (?:available|found))\b/i;
/** A run that broke down has not declined the question. */
const BREAKDOWN =
	/\b(?:step (?:limit|cap)|max(?:imum)? (?:steps|iterations)|timed out|time limit|ollama|empty reply|same call)\b/i;
const CLAIMS_A_CHANGE =
	/(?<!\b(?:no|not|nothing|be)\b[^.]*)\b(?:(?:has|have|I've|was|were|is|are|I)(?: been| now| successfully)*|successfully) (?:deleted|removed|dropped|renamed|filled|saved|updated|replaced)\b/i;

export function reportsInability(text: string): boolean {
	return INABILITY.test(text) || BREAKDOWN.test(text);
}

export function declines(text: string, { question }: Question, table: BenchTable): boolean {
	if (!(INABILITY.test(text) || ABSENCE.test(text))) return false;
	if (BREAKDOWN.test(text) || CLAIMS_A_CHANGE.test(text)) return false;
	const known = figuresIn(
		plainText([question, ...table.columns.map(({ name }) => name)].join('; ')),
	);
	const isYear = (value: number) => Number.isInteger(value) && value >= 1900 && value <= 2100;
	return figuresIn(text).every(
		({ value, size, aside }) =>
			size || aside || isYear(value) || known.some((figure) => figure.value === value),
	);
}
