import type { CallChoices, Offer, Then } from '../agent/guide';
import { allCalls, type Transcript } from '../agent/transcript';
import type { JsonSchema } from '../json';
import { schemaOf } from './forms/form';
import { knownConditions, openForm } from './forms/open';
import { glossaryQuestion } from './manual';
import { planFor, type Plan } from './plan';
import { isMeasure } from './profile';
import { CUES } from './question/cues';
import { asksForAnalysis, stagesOf } from './question/parts';
import { hasAny, read, type Reading } from './question/reading';
import { cannotChange, cannotFind, lackingIn } from './refusals';
import { requestOf } from './request';
import { LONGEST_QUESTION, meaningsIn, type Workbench } from './workbench';

const OPEN_EXTRA_CALLS = 3;
const MAX_TERMS = 4;
// A glossary, a call and a second try.
const STEPS_FOR_A_GLOSSARY = 3;
const FOLLOW_UP =
	/^\W*(and|but|now|only|just|what about|how about|also)\b|\b(that|those|them|it|instead|same)\b/i;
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
	const meanings = meaningsIn(transcript);
	const reading = read(prompt.slice(0, 4 * LONGEST_QUESTION), bench.profile, meanings);
	// Another tool or another table may hold what this one lacks.
	const isAlone = tools.length === bench.tools.length;
	if (asksOnlyForChange(reading))
		return {
			...NO_OFFER,
			answer: !isAlone && allCalls(transcript).length > 0,
			refusals: cannotChange(),
		};

	const needsWords = wantsOwnWords(benches, transcript);
	const hasCalled = allCalls(transcript).length > 0;
	const standsAlone =
		prompt.length <= LONGEST_QUESTION && !(history.length > 0 && FOLLOW_UP.test(prompt));
	const plan =
		standsAlone && benches.length === 1 ? planFor(bench, transcript, meanings) : undefined;
	// "The price of Atlantis" gives no plan, and may still be a plain question about the table.
	const isPointed =
		standsAlone &&
		benches.length === 1 &&
		!needsWords &&
		!hasCalled &&
		/\b(what|how)\b/i.test(prompt) &&
		reading.unknown.some(({ role }) => role === 'name' || role === 'measure');
	const terms = plan || (isPointed && isAlone) ? termsToAsk(reading, transcript) : [];
	if (terms.length > 0)
		return { ...NO_OFFER, glossary: { question: glossaryQuestion(terms), terms } };
	const lacking = (plan?.requests ?? (isPointed ? [requestOf(reading)] : [])).map(lackingIn);
	if (isAlone && !CUES.advice.test(prompt) && lacking.length > 0 && lacking.every(Boolean)) {
		return { ...NO_OFFER, refusals: cannotFind(bench.profile, lacking[0]) };
	}

	if (plan) return plannedOffer(plan, needsWords);

	const isAboutData =
		asksForAnalysis(reading) || reading.columns.length + reading.values.length > 0;
	const then: Then[] = needsWords ? ['continue'] : ['report', 'continue'];
	const mayLack =
		isAlone &&
		!needsWords &&
		(hasCalled
			? allCalls(transcript).every((call) => call.error)
			: reading.unknown.length > 0 && !isAboutData);
	return {
		places: [openChoices(benches, reading, transcript)],
		extraCalls: OPEN_EXTRA_CALLS,
		then,
		answer: hasCalled || !isAboutData || (history.length > 0 && needsWords),
		refusals: mayLack ? cannotFind(bench.profile) : new Map(),
	};
}

function plannedOffer({ places, extraCalls, isLast }: Plan, needsWords: boolean): Offer {
	return { ...NO_OFFER, places, extraCalls, then: [isLast && !needsWords ? 'report' : 'continue'] };
}

function openChoices(benches: Workbench[], reading: Reading, transcript: Transcript): CallChoices {
	const entries = benches.flatMap(({ profile, tools }) => {
		const own = profile === reading.profile ? reading : read(reading.text, profile);
		const conditions = knownConditions(own, transcript);
		return tools.flatMap(({ name, parameters }): [string, JsonSchema][] => {
			const schema = schemaOf([openForm(parameters, conditions)], parameters);
			return schema ? [[name, schema]] : [];
		});
	});
	return new Map(entries);
}

function termsToAsk({ unknown, columns }: Reading, { steps, settings }: Transcript): string[] {
	if (steps.some((step) => step.reply) || settings.maxSteps < STEPS_FOR_A_GLOSSARY) return [];
	const hasMeasure = columns.some(({ column }) => isMeasure(column) && !column.isCalendar);
	const terms = unknown
		.filter(({ role }) => role !== 'quality' || !hasMeasure)
		.map(({ text }) => text);
	return [...new Set(terms)].slice(0, MAX_TERMS);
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
