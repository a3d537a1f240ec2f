import type { Claim } from '../transcript';
import type { Clause } from './clauses';
import type { Evidence } from './evidence';
import { rankIn, statisticsIn } from './labels';

const FLAWS = ['missing', 'duplicates', 'outliers'];
const NOT_ASSERTED =
	/\b(no|not|none|without|free|if|whether|any|check|may|might|could|except|complete)\b|n't/i;
const VERB = /\b(is|are|was|were|ha(s|ve|d)|looks?|seems?|should|would|can)\b/i;

/** "Friday has the highest mean" holds no figure, and is a finding all the same. */
export function wrongRank({ text, start, labels, isLoose }: Clause, evidence: Evidence[]): Claim[] {
	const rank = rankIn(text);
	if (
		!rank ||
		isLoose ||
		labels.groups.length === 0 ||
		/\b(second|third|next|not|most of)\b/i.test(text)
	) {
		return [];
	}
	const named = evidence.filter(({ fact, asked }) =>
		labels.groups.some((name) => fact.group?.includes(name) || asked.includes(name)),
	);
	const results = named.filter(({ source }) => source !== 'table');
	const compared = new Set(evidence.filter(({ fact }) => fact.rank).map(({ source }) => source));
	// A result that ranks nothing, such as another tool's, cannot contradict the claim.
	if (results.some(({ fact, source }) => fact.rank === rank || !compared.has(source))) return [];
	return [
		{ text: text.trim(), start, reason: `is not shown to be the ${rank} by any tool result` },
	];
}

/** "There are missing values in price and pages" says of each that it has more than none. */
export function wrongPresence(
	{ text, sentence, start, labels, figures }: Clause,
	evidence: Evidence[],
): Claim[] {
	const flaw = FLAWS.find((name) => labels.statistics.includes(name));
	// A clause with a verb of its own does not continue the list of the clause before.
	const speaksOfIt = statisticsIn(text).includes(flaw ?? '') || !VERB.test(text);
	if (!flaw || !speaksOfIt || figures.length > 0 || NOT_ASSERTED.test(sentence)) return [];
	const counts = evidence.filter(({ fact }) => statisticsIn(fact.statistic).includes(flaw));
	// A result that does not count this flaw, such as another tool's, cannot contradict the claim.
	if (counts.length === 0) return [];
	return labels.columns
		.filter(
			(name) =>
				!counts.some(
					({ fact }) => fact.value !== 0 && (fact.columns?.includes(name) ?? flaw === 'duplicates'),
				),
		)
		.map((name) => ({
			text: text.trim(),
			start,
			reason: `is not shown for ${name} by any tool result`,
		}));
}
