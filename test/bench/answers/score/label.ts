import type { LabelPart, Part, Question, Rank, Spellings } from '../question';
import { clauses, ISO_DATE, markLabels, mentions, RIVAL, sentences, WANTED } from './text';

const CUES: Record<Rank, RegExp> = {
	highest:
		/\b(?:highest|most|largest|biggest|greatest|max|maximum|top|longest|heaviest|hottest|warmest|wettest|richest|strongest|busiest|worst)\b/i,
	lowest:
		/\b(?:lowest|least|smallest|fewest|min|minimum|bottom|shortest|lightest|coldest|driest|poorest|weakest|rarest)\b/i,
};
const RUNNER_UP = /\b(?:second|third|next|2nd|3rd)\b/i;
const CONTEXT_FOLLOWS = /\b(?:followed by|than|compared|ahead of|then)\b/i;
const HEADS_A_LIST =
	/\b(?:(?:top|bottom|first) (?:\d+|five|ten)|(?:\d+|five|ten) (?:\w+ ){0,3}(?:\w+est|most|least)|(?:\w+est|most) (?:\w+ )?first|sorted|ordered|ranked)\b/i;

export function namesLabel(
	text: string,
	part: LabelPart,
	parts: Part[],
	question: Question,
): boolean {
	const asked = new Set(parts.flatMap((one) => ('label' in one ? [one.label] : [])));
	const candidates = candidatesFor(text, part, question).filter(
		(spellings) => asked.has(spellings[0]) || !mentions(question.question, spellings),
	);
	const marked = markLabels(text, part.label, candidates);
	if (!marked.includes(WANTED)) return false;
	if (part.rank) return namesWinner(marked, part.rank);
	const unasked = candidates.filter(
		([label]) => !asked.has(label) && markLabels(text, label, candidates).includes(WANTED),
	);
	// One more name is context beside a top three, but beside a single name it is a second guess.
	const firstClaim = sentences(marked).find((sentence) => sentence.includes(WANTED)) ?? '';
	return asked.size > 1 ? unasked.length <= 1 : !firstClaim.includes(RIVAL);
}

function candidatesFor(text: string, { among }: LabelPart, { labels }: Question): Spellings[] {
	if (among === 'dates') return [...new Set(text.match(ISO_DATE))].map((date) => [date]);
	return labels[among].filter((spellings) => mentions(text, spellings));
}

function namesWinner(marked: string, rank: Rank): boolean {
	const cue = CUES[rank];
	const opposite = CUES[rank === 'highest' ? 'lowest' : 'highest'];
	const claimOf = (passage: string) => passage.split(CONTEXT_FOLLOWS)[0];
	const alone = (claim: string) =>
		claim.includes(WANTED) &&
		!claim.includes(RIVAL) &&
		!RUNNER_UP.test(claim) &&
		(cue.test(claim) || !opposite.test(claim));

	const naming = sentences(marked).filter((one) => one.includes(WANTED) || one.includes(RIVAL));
	if (alone(claimOf(naming[0]))) return true;

	// Among rivals, the first one that is called the highest (or lowest) is the answer.
	return [true, false].some((atCommas) => {
		const crowned = naming
			.filter((one) => one.split(RIVAL).length <= 3 || !HEADS_A_LIST.test(one.split(/[★☆]/)[0]))
			.flatMap((one) => clauses(one, { atCommas }).map(claimOf))
			.find((claim) => /[★☆]/.test(claim) && cue.test(claim) && !RUNNER_UP.test(claim));
		return crowned !== undefined && alone(crowned);
	});
}
