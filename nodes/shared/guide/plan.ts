import type { CallChoices } from '../agent/guide';
import { hasResult, type SettledCall, type Transcript } from '../agent/transcript';
import { condition, type Restriction } from './conditions';
import { choicesFor } from './forms/choices';
import type { Profile } from './profile';
import type { Meanings } from './question/glossary';
import { asksForAnalysis, stagesOf } from './question/parts';
import { hasAny } from './question/reading';
import { NOTHING_INHERITED, requestOf, type Inherited, type Request } from './request';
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
	if (steps.some(({ fault, calls }) => fault ?? calls.some((call) => call.error))) return undefined;
	const done = steps.filter(({ calls }) => calls.length > 0);
	const stages = stagesOf(prompt, profile, meanings);
	const [first, ...others] = stages[done.length] ?? [];
	if (!first) return undefined;

	const inherited = inheritFrom(done.at(-1)?.calls.findLast(hasResult), profile);
	const lead = requestOf(first, inherited);
	const requests = [
		lead,
		...others.map((reading) => followerOf(requestOf(reading, inherited), lead)),
	].flatMap(oneEach);
	const places = requests.map((request) => choicesFor(request, tools));
	if (!requests.some(isUnderstood) || places.some(({ size }) => size === 0)) return undefined;
	const extraCalls = requests.length === 1 && lead.reading.unknown.length > 0 ? listedIn(lead) : 0;
	return { requests, places, extraCalls, isLast: done.length === stages.length - 1 };
}

function isUnderstood({ reading, required }: Request): boolean {
	return (
		asksForAnalysis(reading) ||
		(required.length > 0 &&
			/\b(what|which|who|when|where|how|show|list|do|does|did)\b/i.test(reading.text))
	);
}

/** "For poetry, what is the mean price, and what is their total?" keeps its rows and its column. */
function followerOf(request: Request, lead: Request): Request {
	const { text } = lead.reading;
	const isPreamble = ({ end }: Restriction): boolean =>
		/^(for|in|on|among)\b[^,]*,/i.test(text) && end <= text.indexOf(',');
	const refersBack = /\b(their|them|they|those|its?)\b/i.test(request.reading.text);
	const kept = lead.required.filter((restriction) => refersBack || isPreamble(restriction));
	const measure =
		!request.isMeasureNamed &&
		lead.isMeasureNamed &&
		request.reading.unknown.length === 0 &&
		!hasAny(request.reading, 'count');
	return {
		...request,
		required: [...new Set([...kept, ...request.required])],
		...(measure && { measures: lead.measures, isMeasureNamed: true }),
	};
}

/** "The mean and the median", or "the mean price and pages", is one call for each. */
function oneEach(request: Request): Request[] {
	const { reading, statistics, measures, subjects } = request;
	if (!/\band\b/.test(reading.text) || hasAny(reading, 'chart', 'correlation', 'statisticalTest'))
		return [request];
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
		return wanted.map((statistic) => ({ ...request, statistics: [statistic] }));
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

/** How many more things a list of synonyms, such as "cost and length", may ask for. */
function listedIn({ reading, statistics }: Request): number {
	const joints = reading.unknown.filter(({ start }) =>
		/\band( the)?( \w+)? $/.test(reading.text.slice(0, start)),
	);
	return statistics.length > 0 ? Math.min(joints.length, MAX_EXTRA_CALLS) : 0;
}

/** The winner of the stage before, which "it" or "that genre" stands for. */
function inheritFrom(call: SettledCall | undefined, { columns }: Profile): Inherited {
	const { show, order, groupBy, statistic, column } = call?.arguments ?? {};
	const facts = call?.result.facts ?? [];
	const winners = facts.filter(({ rank }) => rank === (show ?? order ?? 'highest'));
	const picking = (options: string[]): Inherited => ({
		...NOTHING_INHERITED,
		required:
			options.length > 0
				? [{ start: -1, end: -1, columns: [], isCertain: true, options: [...new Set(options)] }]
				: [],
	});
	if (Array.isArray(groupBy))
		return picking(winners.map(({ group = [] }) => condition(String(groupBy[0]), '=', group[0])));
	if (order !== undefined) {
		const cells = facts.filter((fact) => fact.statistic === 'value' && !fact.rank);
		return picking(
			cells.map(({ columns: [name] = [], value }) => condition(name, '=', String(value))),
		);
	}
	const figure = facts.find((fact) => fact.statistic === statistic);
	if (figure)
		return picking(
			(['>', '<'] as const).map((sign) => condition(String(column), sign, String(figure.value))),
		);
	return {
		...NOTHING_INHERITED,
		subjects: columns.filter(({ name }) => winners.some((fact) => fact.columns?.includes(name))),
	};
}
