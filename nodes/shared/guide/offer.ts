import type { Offer } from '../agent/guide';
import { allCalls, type Transcript } from '../agent/transcript';
import { amendedPlaces } from './amend';
import { namesRow } from './forms/scope';
import { glossaryQuestion } from './manual';
import { openOffer, type Situation } from './open-offer';
import { isFulfilled, planFor, type Plan } from './plan';
import { hasRowNames, isMeasure } from './profile';
import { CUES } from './question/cues';
import { asksForAnalysis, stagesOf } from './question/parts';
import { hasAny, read, type Reading } from './question/reading';
import { cannotChange, cannotFind, cannotForecast, lackingIn } from './refusals';
import { requestOf, type Request } from './request';
import { LONGEST_QUESTION, meaningsIn, type Workbench } from './workbench';

const MAX_TERMS = 4;
// A glossary, a call and a second try.
const STEPS_FOR_A_GLOSSARY = 3;
const FOLLOW_UP =
	/^\W*(and|but|now|only|just|what about|how about|also)\b|\b(those|these|them|they|their|instead|same)\b/i;
const NO_OFFER: Offer = {
	places: [],
	extraCalls: 0,
	then: ['continue'],
	answer: false,
	refusals: new Map(),
};

/** Narrows the model's next move as far as the question allows, and no further. */
export function offerFor(benches: Workbench[], transcript: Transcript): Offer {
	const { prompt, history, tools } = transcript;
	const [bench] = benches;
	const situation: Situation = {
		reading: read(prompt.slice(0, 4 * LONGEST_QUESTION), bench.profile, meaningsIn(transcript)),
		needsWords: wantsOwnWords(benches, transcript),
		isAlone: tools.length === bench.tools.length,
	};
	if (asksOnlyForChange(situation.reading)) {
		const answer = !situation.isAlone && allCalls(transcript).length > 0;
		return { ...NO_OFFER, answer, refusals: cannotChange() };
	}
	if (situation.isAlone && hasAny(situation.reading, 'forecast') && !situation.needsWords)
		return { ...NO_OFFER, refusals: cannotForecast() };
	const amended = benches.length === 1 ? amendedPlaces(bench, transcript) : [];
	if (amended.length > 0)
		return plannedOffer({ places: amended, extraCalls: 0, isLast: true }, situation);
	const isFollowUp = history.length > 0 && refersBack(situation.reading);
	const isPlain = benches.length === 1 && prompt.length <= LONGEST_QUESTION && !isFollowUp;
	return (
		(isPlain && narrowOffer(bench, transcript, situation)) ||
		openOffer(benches, transcript, situation)
	);
}

/** "It" may point to an earlier turn, but not in a question that names what it is about. */
function refersBack({ text, columns, values }: Reading): boolean {
	const namesSomething = columns.length + values.length > 0;
	return (
		FOLLOW_UP.test(text) ||
		/\b(that|its)\b(?! (is|are|ha(s|ve)))/i.test(text) ||
		(/\bit\b/i.test(text) && !namesSomething)
	);
}

/** First the unknown words, then a refusal or the plan's calls. */
function narrowOffer(
	bench: Workbench,
	transcript: Transcript,
	situation: Situation,
): Offer | undefined {
	const { reading, isAlone } = situation;
	const plan = planFor(bench, transcript, reading.meanings);
	const requests = plan?.requests ?? unplannedRequests(transcript, situation);
	if (isAlone && isFulfilled(bench, transcript, reading.meanings))
		return { ...NO_OFFER, answer: true };
	if (requests.length === 0) return undefined;
	const terms = termsToAsk(reading, transcript);
	if (terms.length > 0)
		return { ...NO_OFFER, glossary: { question: glossaryQuestion(terms), terms } };
	const lacking = requests.map(lackingIn);
	if (isAlone && !hasAny(reading, 'advice') && lacking.every(Boolean)) {
		return { ...NO_OFFER, refusals: cannotFind(bench.profile, lacking[0]) };
	}
	return plan && plannedOffer(plan, situation);
}

function plannedOffer(
	{ places, extraCalls, isLast }: Omit<Plan, 'requests'>,
	{ needsWords }: Situation,
): Offer {
	return { ...NO_OFFER, places, extraCalls, then: [isLast && !needsWords ? 'report' : 'continue'] };
}

/** "The price of Atlantis" gives no plan, and is still a plain question about the table. */
function unplannedRequests(
	transcript: Transcript,
	{ reading, needsWords, isAlone }: Situation,
): Request[] {
	const isPointed =
		/\b(what|how)\b/i.test(reading.text) &&
		reading.unknown.some(({ role }) => role === 'name' || role === 'measure');
	const isFresh = allCalls(transcript).length === 0;
	return isPointed && isFresh && isAlone && !needsWords ? [requestOf(reading)] : [];
}

function termsToAsk(reading: Reading, { steps, settings }: Transcript): string[] {
	if (steps.some((step) => step.reply) || settings.maxSteps < STEPS_FOR_A_GLOSSARY) return [];
	const hasMeasure = reading.columns.some(({ column }) => isMeasure(column) && !column.isCalendar);
	// Asked about "car", a model names the column of makers, where a row is meant.
	const asksForRow = hasRowNames(reading.profile) && namesRow(requestOf(reading));
	const terms = reading.unknown.filter(
		({ role }) => !(role === 'quality' && hasMeasure) && !(role === 'group' && asksForRow),
	);
	return [...new Set(terms.map(({ text }) => text))].slice(0, MAX_TERMS);
}

/** "Drop the poetry and give the mean price" asks for a figure, which needs no change. */
function asksOnlyForChange(reading: Reading): boolean {
	if (!hasAny(reading, 'change')) return false;
	const [first, ...later] = stagesOf(reading.text, reading.profile, {}).flat();
	return !later.some(asksForAnalysis) && !/\b(what|which|how)\b/i.test(first.text);
}

/** A tool's sentence can follow no instructions, and can give no advice. */
function wantsOwnWords(benches: Workbench[], { prompt, instructions }: Transcript): boolean {
	const canJudge = benches.some(({ tools }) =>
		tools.some(({ analysis }) => analysis.name === 'dataQuality'),
	);
	const wantsVerdict = !canJudge && CUES.dataQuality.test(prompt);
	return (
		instructions !== '' ||
		prompt.length > LONGEST_QUESTION ||
		CUES.advice.test(prompt) ||
		wantsVerdict
	);
}
