import type { CallChoices, Offer, Then } from '../agent/guide';
import { allCalls, type Transcript } from '../agent/transcript';
import type { JsonSchema } from '../json';
import { schemaOf } from './forms/form';
import { knownConditions, openForm } from './forms/open';
import { planFor, type Plan } from './plan';
import { CUES } from './question/cues';
import { asksForAnalysis, stagesOf } from './question/parts';
import { hasAny, read, type Reading } from './question/reading';
import { cannotChange, cannotFind, lacksSubject } from './refusals';
import { LONGEST_QUESTION, meaningsIn, type Workbench } from './workbench';

const OPEN_EXTRA_CALLS = 3;
const MAX_TERMS = 4;
// A glossary, a call and a second try.
const STEPS_FOR_A_GLOSSARY = 3;
const FOLLOW_UP =
	/^\W*(and|but|now|only|just|what about|how about|also)\b|\b(that|those|them|it|instead|same)\b/i;
const NO_OFFER: Offer = {
	terms: [],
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

	const standsAlone =
		prompt.length <= LONGEST_QUESTION && !(history.length > 0 && FOLLOW_UP.test(prompt));
	const plan =
		standsAlone && benches.length === 1 ? planFor(bench, transcript, meanings) : undefined;
	const terms = plan ? termsToAsk(reading, transcript) : [];
	if (terms.length > 0) return { ...NO_OFFER, terms };
	if (plan && isAlone && !CUES.advice.test(prompt) && plan.requests.every(lacksSubject)) {
		return { ...NO_OFFER, refusals: cannotFind(bench.profile) };
	}
	const needsWords = wantsOwnWords(benches, transcript);
	if (plan) return plannedOffer(plan, needsWords);

	const hasCalled = allCalls(transcript).length > 0;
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
		terms: [],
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

function termsToAsk({ unknown }: Reading, { steps, settings }: Transcript): string[] {
	if (steps.some((step) => step.reply) || settings.maxSteps < STEPS_FOR_A_GLOSSARY) return [];
	const terms = unknown.filter(({ role }) => role !== 'quality').map(({ text }) => text);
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
