import type { CallChoices, Offer, Then } from '../agent/guide';
import { allCalls, hasResult, type SettledCall, type Transcript } from '../agent/transcript';
import type { AnalysisTool } from '../analyses/analysis-tool';
import type { JsonSchema } from '../json';
import { condition } from './conditions';
import { generalForms, namedForms, type Form } from './forms';
import { openForms } from './open-forms';
import type { Profile } from './profile';
import { CUES } from './question/cues';
import { asksForAnalysis, stagesOf } from './question/parts';
import { hasAny, read } from './question/reading';
import { refusalsFor } from './refusals';
import { requestOf, type Inherited, type Request } from './request';

const MAX_CALLS = 4;
// Longer prompts carry background whose names and numbers are no conditions.
const LONGEST_PLAIN_QUESTION = 300;
const FOLLOW_UP =
	/^\W*(and|but|now|only|just|same|what about|how about|also)\b|\b(that|those|them|it|instead|same)\b/i;

/** The tools that share one table. */
export interface Workbench {
	profile: Profile;
	tools: AnalysisTool[];
}

/** Whether the prompt is a question that stands alone, so that all it names must be used. */
export function isPlainQuestion({ prompt, history }: Transcript): boolean {
	return prompt.length <= LONGEST_PLAIN_QUESTION && !(history.length > 0 && FOLLOW_UP.test(prompt));
}

export function offerFor(benches: Workbench[], transcript: Transcript): Offer {
	const { prompt, instructions, steps } = transcript;
	const [{ profile }] = benches;
	const done = steps.filter((step) => step.calls.some(hasResult) && !step.fault);
	const whole = read(prompt.slice(0, 4 * LONGEST_PLAIN_QUESTION), profile);
	// With instructions, or asked for advice, the model must word the answer itself.
	const needsWords =
		instructions !== '' ||
		CUES.advice.test(prompt) ||
		prompt.length > LONGEST_PLAIN_QUESTION ||
		asksForVerdict(prompt, benches);
	const refusals = refusalsFor(whole, transcript);
	const isOnCourse = steps.every((step) => !step.fault && step.calls.every((call) => !call.error));
	const stages =
		benches.length === 1 && isPlainQuestion(transcript) && isOnCourse
			? stagesOf(prompt, profile)
			: [];
	const stage = stages[done.length];
	const requests = stage
		? requestsOf(stage, inheritFrom(done.at(-1)?.calls.filter(hasResult) ?? [], profile))
		: [];
	const places = requests.map((request) => choicesFor(request, benches[0].tools));

	if (hasAny(whole, 'change') && !asksForAnalysis(whole)) {
		return { places: [], extraCalls: 0, then: ['continue'], answer: false, refusals };
	}
	if (
		places.length > 0 &&
		places.every((choices) => choices.size > 0) &&
		requests.some(isUnderstood)
	) {
		const isLast = done.length === stages.length - 1;
		const extraCalls = requests.length === 1 ? Math.min(listed(requests[0]), MAX_CALLS - 1) : 0;
		const repeated = requests.flatMap(
			(request, index) => onePerStatistic(request, benches[0].tools) ?? [places[index]],
		);
		return {
			places: repeated,
			extraCalls: repeated.length > places.length ? 0 : extraCalls,
			then: [isLast && !needsWords ? 'report' : 'continue'],
			answer: false,
			refusals,
		};
	}
	const open = benches.flatMap((bench) =>
		bench.tools.map((tool): [string, JsonSchema] => [
			tool.name,
			schemaOf(openForms(tool, read(whole.text, bench.profile), transcript), tool) ?? {
				type: 'object',
				properties: {},
			},
		]),
	);
	const then: Then[] = needsWords ? ['continue'] : ['report', 'continue'];
	const isAboutData = asksForAnalysis(whole) || whole.columns.length + whole.values.length > 0;
	const answer =
		allCalls(transcript).length > 0 ||
		!isAboutData ||
		(transcript.history.length > 0 && needsWords);
	return { places: [new Map(open)], extraCalls: MAX_CALLS - 1, then, answer, refusals };
}

/** "Is it ready?" wants a verdict. The Data Quality tool gives one; without it the model must. */
function asksForVerdict(prompt: string, benches: Workbench[]): boolean {
	const hasJudge = benches.some(({ tools }) =>
		tools.some(({ analysis }) => analysis.name === 'dataQuality'),
	);
	return !hasJudge && CUES.dataQuality.test(prompt);
}

function isUnderstood({ reading }: Request): boolean {
	return (
		asksForAnalysis(reading) ||
		(reading.values.length + reading.quantities.length > 0 &&
			/\b(what|which|who|when|where|how|show|list)\b/i.test(reading.text))
	);
}

/** How many more things a list such as "price, pages and year" may ask for. */
function listed({ reading, subjects, statistics }: Request): number {
	const joints =
		reading.text.replace(/\bbetween \S+ and\b/gi, '').match(/\band\b|,(?= \S+(,| and))/gi)
			?.length ?? 0;
	return subjects.length > 1 || statistics.length > 0 || hasAny(reading, 'superlative', 'count')
		? joints
		: 0;
}

function onePerStatistic(request: Request, tools: AnalysisTool[]): CallChoices[] | undefined {
	if (request.statistics.length < 2 || !/\band\b/.test(request.reading.text)) return undefined;
	const places = request.statistics.map((statistic) =>
		choicesFor({ ...request, statistics: [statistic] }, tools),
	);
	return places.every((choices) => choices.size > 0) ? places : undefined;
}

/** A later part may keep the rows of the first: "For poetry, what is ... and what is ...?" */
function requestsOf(stage: ReturnType<typeof stagesOf>[number], inherited: Inherited): Request[] {
	const first = requestOf(stage[0], inherited);
	const optional = first.required.flat();
	return [
		first,
		...stage.slice(1).map((reading) => requestOf(reading, { ...inherited, optional })),
	];
}

/** The winner of the stage before, which "it" or "that genre" stands for. */
function inheritFrom(results: SettledCall[], profile: Profile): Inherited {
	const inherited: Inherited = { required: [], optional: [], columns: [] };
	const call = results.at(-1);
	const { show, order, groupBy, where = [] } = call?.arguments ?? {};
	const winners =
		call?.result.facts?.filter(({ rank }) => rank === (show ?? order ?? 'highest')) ?? [];
	if (winners.length === 0) return inherited;
	if (Array.isArray(groupBy)) {
		const options = winners.map(({ group = [] }) => condition(String(groupBy[0]), '=', group[0]));
		return { ...inherited, required: [[...new Set(options)]], optional: where as string[] };
	}
	if (order === undefined) {
		return {
			...inherited,
			columns: profile.columns.filter(({ name }) =>
				winners.some((fact) => fact.columns?.includes(name)),
			),
		};
	}
	const cells =
		call?.result.facts?.filter(
			({ statistic, value }) => statistic === 'value' && typeof value === 'string',
		) ?? [];
	const options = cells.map(({ columns = [], value }) => condition(columns[0], '=', String(value)));
	return options.length > 0 ? { ...inherited, required: [options] } : inherited;
}

function choicesFor(request: Request, tools: AnalysisTool[]): CallChoices {
	const { reading, statistics } = request;
	const choices = (forms: (tool: AnalysisTool) => Form[]): [string, JsonSchema][] =>
		tools.flatMap((tool) => {
			const schema = schemaOf(forms(tool), tool);
			return schema ? [[tool.name, schema]] : [];
		});
	const isDescribe = (tool: AnalysisTool): boolean => tool.analysis.name === 'describe';
	const special = choices((tool) => (isDescribe(tool) ? [] : namedForms(tool, request)));
	const isDecisive = hasAny(
		reading,
		'chart',
		'statisticalTest',
		'correlation',
		'outliers',
		'duplicates',
	);
	if (special.length > 0 && (isDecisive || (statistics.length === 0 && !request.isGroupNamed)))
		return new Map(special);
	// "The price column" names a column, and asks for no summary of it.
	const wantsSummary =
		statistics.length === 0 &&
		!hasAny(reading, 'superlative', 'sum') &&
		(request.subjects.length === 0 || !hasAny(reading, 'count'));
	const summary = wantsSummary
		? choices((tool) => (isDescribe(tool) ? namedForms(tool, request) : []))
		: [];
	return new Map(
		summary.length > 0 && special.length === 0
			? summary
			: [...special, ...choices((tool) => generalForms(tool, request))],
	);
}

/** Arguments that the user fixed are left out, as they are in the tool's own schema. */
function schemaOf(forms: Form[], { parameters }: AnalysisTool): JsonSchema | undefined {
	const anyOf = forms.map((form): JsonSchema => {
		const entries = Object.entries(form).filter(
			(entry): entry is [string, JsonSchema] =>
				entry[1] !== undefined && entry[0] in (parameters.properties ?? {}),
		);
		const required = entries
			.filter(([, schema]) => schema.default === undefined)
			.map(([name]) => name);
		return {
			type: 'object',
			properties: Object.fromEntries(entries),
			required,
			additionalProperties: false,
		};
	});
	return anyOf.length > 0 ? { anyOf } : undefined;
}
