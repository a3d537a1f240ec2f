import type { CallChoices } from '../agent/guide';
import { hasResult, type Transcript } from '../agent/transcript';
import type { Statistic } from '../analyses/compute/statistics';
import { spansOf } from '../words';
import { placesFor } from './forms/choices';
import { inheritFrom } from './inherit';
import type { Cue } from './question/cues';
import type { Meanings } from './question/glossary';
import { asksForAnalysis, stagesOf } from './question/parts';
import { hasAny, likeliest } from './question/reading';
import { requestOf, wantsBothEnds, type Request } from './request';
import type { Restriction } from './restriction';
import type { Workbench } from './workbench';

const MAX_EXTRA_CALLS = 3;

/** The calls that are due now, for a question whose parts were all understood. */
export interface Plan {
	requests: Request[];
	places: CallChoices[];
	extraCalls: number;
	isLast: boolean;
}

export function planFor(
	{ profile, tools }: Workbench,
	transcript: Transcript,
	meanings: Meanings,
): Plan | undefined {
	const { prompt, steps } = transcript;
	if (hasGoneAstray(transcript)) return undefined;
	const done = steps.filter(({ calls }) => calls.length > 0);
	const stages = stagesOf(prompt, profile, meanings);
	const [first, ...others] = stages[done.length] ?? [];
	if (!first) return undefined;

	const inherited = inheritFrom(done.at(-1)?.calls.findLast(hasResult), first);
	const lead = requestOf(first, inherited);
	const requests = [
		lead,
		...others.map((reading) => followerOf(requestOf(reading, inherited), lead)),
	].flatMap(oneEach);
	const wanted = requests.flatMap((request) => placesFor(request, tools));
	// A part that no data tool fits may be for one of the other tools.
	const places = wanted.filter(({ size }) => size > 0);
	const isCovered =
		places.length === wanted.length ||
		(places.length > 0 && transcript.tools.length > tools.length);
	if (!requests.some(isUnderstood) || !isCovered) return undefined;
	const extraCalls = requests.length === 1 && lead.reading.unknown.length > 0 ? listedIn(lead) : 0;
	return { requests, places, extraCalls, isLast: done.length === stages.length - 1 };
}

/** Every call of the plan is made, and only the answer is left. A model would go on calling. */
export function isFulfilled(bench: Workbench, transcript: Transcript, meanings: Meanings): boolean {
	const { steps } = transcript;
	if (hasGoneAstray(transcript) || !steps.at(-1)?.calls.length) return false;
	return planFor(bench, { ...transcript, steps: steps.slice(0, -1) }, meanings)?.isLast === true;
}

function hasGoneAstray({ steps }: Transcript): boolean {
	return steps.some(({ fault, calls }) => fault ?? calls.some((call) => call.error));
}

function isUnderstood({ reading, required, groups }: Request): boolean {
	return (
		asksForAnalysis(reading) ||
		(groups.length > 0 && hasAny(reading, 'more')) ||
		(required.length > 0 &&
			/\b(what|which|who|when|where|how|show|list|do|does|did|is|was|are|were)\b/i.test(
				reading.text,
			))
	);
}

/** "For poetry, what is the mean price, and what is their total?" keeps its rows and its column. */
function followerOf(request: Request, lead: Request): Request {
	const { text } = lead.reading;
	const isPreamble = ({ end }: Restriction): boolean =>
		/^(for|in|on|among)\b[^,]*,/i.test(text) && end <= text.indexOf(',');
	const refersBack = /\b(their|them|they|those|its?)\b/i.test(request.reading.text);
	const kept = lead.required.filter((restriction) => refersBack || isPreamble(restriction));
	const isNounless =
		/^which (one )?(ha[sd]|is|was)\b/i.test(request.reading.text) && request.groups.length === 0;
	const measure =
		!request.isMeasureNamed &&
		lead.isMeasureNamed &&
		request.reading.unknown.length === 0 &&
		!hasAny(request.reading, 'count');
	return {
		...request,
		required: [...new Set([...kept, ...request.required])],
		...(measure && { measures: lead.measures, isMeasureNamed: true }),
		...(isNounless && {
			groups: [...lead.groups, ...lead.subjects.filter(({ type }) => type === 'text')],
		}),
	};
}

/** "The mean and the median", or "the mean price and pages", is one call for each. */
function oneEach(request: Request): Request[] {
	const { reading, statistics, measures, subjects } = request;
	if (hasAny(reading, 'chart', 'correlation', 'statisticalTest')) return [request];
	const compared = comparedMeasures(request);
	if (compared.length > 0)
		return compared.map((measure) => ({ ...request, measures: [measure], isMeasureNamed: true }));
	if (!/\band\b/.test(reading.text)) return [request];
	const namesWinners = hasAny(reading, 'which') && request.groups.every(({ isUnique }) => isUnique);
	if (wantsBothEnds(request) && namesWinners) {
		return request.directions.map((end) => ({ ...request, directions: [end] }));
	}
	const ends =
		request.groups.length > 0
			? []
			: (['min', 'max'] as const).filter((end) =>
					hasAny(reading, end === 'min' ? 'lowest' : 'highest'),
				);
	// The sentence for a minimum gives the maximum too.
	const wanted = [
		...statistics,
		...(hasAny(reading, 'sum') && statistics.length > 0 ? ['sum' as const] : []),
		...(statistics.length > 0 ? ends.slice(0, 1) : []),
	];
	if (wanted.length > 1)
		return wanted.map((statistic) => ({
			...request,
			statistics: [statistic],
			measures: measuresAfter(statistic, request),
		}));
	const isListed = (name: string): boolean =>
		reading.columns.some(({ column, isExact }) => isExact && column.name === name);
	const areApart =
		request.isMeasureNamed &&
		measures.length > 1 &&
		measures.length <= subjects.length &&
		measures.every(isListed);
	return areApart && (statistics.length > 0 || hasAny(reading, 'sum'))
		? measures.map((measure) => ({ ...request, measures: [measure] }))
		: [request];
}

/** "Which is higher on average, the price or the cost?" */
function comparedMeasures({ reading, subjects, statistics, isFormula }: Request): string[] {
	if (isFormula || (statistics.length === 0 && !hasAny(reading, 'sum', 'more'))) return [];
	const [joint] = spansOf(/\b(or|than|vs|versus)\b/, reading.text);
	const numbers = reading.columns.filter(
		({ column, direction }) => !direction && column.type === 'number' && subjects.includes(column),
	);
	if (!joint) return [];
	const sides = [
		numbers.filter(({ end }) => end < joint.start),
		numbers.filter(({ start }) => start > joint.end),
	].map(likeliest);
	const isPair = sides.every((side) => side.length === 1) && sides[0][0] !== sides[1][0];
	return isPair ? sides.map(([{ name }]) => name) : [];
}

/** In "the lowest price and the mean pages", each statistic has a column of its own. */
function measuresAfter(statistic: Statistic, { reading, measures }: Request): string[] {
	const cue = statistic === 'min' ? 'lowest' : statistic === 'max' ? 'highest' : statistic;
	const [span] = reading.cues.get(cue as Cue) ?? [];
	const later = reading.columns.filter(
		({ column, start }) => start >= span?.end && measures.includes(column.name),
	);
	const first = Math.min(...later.map(({ start }) => start));
	const own = later.filter(({ start }) => start === first).map(({ column }) => column.name);
	return own.length > 0 ? own : measures;
}

/** How many more things a list of synonyms, such as "cost and length", may ask for. */
function listedIn({ reading, statistics }: Request): number {
	const joints = reading.unknown.filter(({ start }) =>
		/\band( the)?( \w+)? $/.test(reading.text.slice(0, start)),
	);
	return statistics.length > 0 ? Math.min(joints.length, MAX_EXTRA_CALLS) : 0;
}
