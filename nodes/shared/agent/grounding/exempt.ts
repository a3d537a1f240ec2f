import type { Clause } from './clauses';
import type { Figure } from './figures';
import { hasValue, leadOf } from './match';

const COMPARISON =
	/(\b(than|above|below|over|under|exceed(s|ing)?|least|most|not|top|first|last|between|since|before|after|threshold of|cutoff of|level of)|[<>≤≥]=?)\s*[$€£]?$/i;
const COPULA = /(\b(is|was|are|were|be|equals?|at|indeed)|[:=≈])\s*(about |exactly )?[$€£]?$/i;
const SUGGESTION =
	/\b(should|recommend\w*|suggest|consider|if|rule of thumb|threshold|cutoff|typically|usually|commonly|generally)\b/i;
const REASON = /\b(because|since|as|with|given|which|but|has|have|are|is)\b/i;
const WORKING = /^\s*(?:[-+−*×x/÷]|plus|minus|times|divided by)\s*[$€£]?$/;

/** The numbers that the user or the model supplied, which are not findings. */
export interface Given {
	/** From the question, the instructions and earlier questions. */
	stated: Figure[];
	/** From the arguments of calls that worked. */
	used: Figure[];
}

function isAmong(figure: Figure, others: Figure[]): boolean {
	return others.some(
		(other) =>
			other.text === figure.text || other.readings.some(({ value }) => hasValue(figure, value)),
	);
}

/** A figure from the question may be a condition ("tips above 5"), never a finding. */
export function isCondition(figure: Figure, clause: Clause, given: Given): boolean {
	if (figure.noneOf)
		return /\b(if|where|whether|ensure|make sure|check)\b/i.test(leadOf(figure, clause));
	const lead = leadOf(figure, clause);
	const wasUsed = isAmong(figure, given.used);
	if (COMPARISON.test(lead)) {
		const bound = /\bnot\s*[$€£]?$/i.test(lead) || !/\b(is|was|are|were)\b[^,]*$/i.test(lead);
		// "The mean is above 5" states a finding, although 5 came from the question.
		if (isAmong(figure, given.stated) && (bound || wasUsed || figure !== clause.figures[0])) {
			return true;
		}
	}
	const statesFinding = COPULA.test(lead) && clause.labels.statistics.length > 0;
	if (wasUsed && !statesFinding) return isAmong(figure, given.stated) || !COPULA.test(lead);
	return false;
}

/** "Drop a column if more than 50% is missing" suggests a threshold and says nothing of the data. */
export function isSuggestion(figure: Figure, clause: Clause): boolean {
	const before =
		clause.sentence.slice(0, clause.sentence.indexOf(clause.text)) + leadOf(figure, clause);
	const after = clause.text.slice(figure.end - clause.start);
	if (/^ ?(\w+ )?(threshold|cutoff|rule|significance|level)\b/i.test(after)) return true;
	if (!COMPARISON.test(before)) return false;
	if (/\b(threshold|cutoff|level) of\s*$/i.test(before)) return true;
	const hypothetical = /\b(if|when|any|columns with|rows with|values)\b(?!.*\b(because|since)\b)/i;
	return SUGGESTION.test(clause.sentence) && (hypothetical.test(before) || !REASON.test(before));
}

/** The value of shown working such as "3.26 - 2.73 =", where that leads up to the figure. */
export function workedValue(text: string, [a, b, result]: Figure[]): number | undefined {
	const operator = text.slice(a.end, b.start);
	if (!WORKING.test(operator) || !/^\s*[=≈]\s*[$€£]?$/.test(text.slice(b.end, result.start))) {
		return undefined;
	}
	const [x, y] = [a, b].map((figure) => figure.readings[0]?.value ?? NaN);
	if (/\+|plus/.test(operator)) return x + y;
	if (/[-−]|minus/.test(operator)) return x - y;
	return /[/÷]|divided/.test(operator) ? x / y : x * y;
}
