import type { CallChoices } from '../agent/guide';
import { allCalls, type Call, type Transcript } from '../agent/transcript';
import {
	datesOf,
	eachOf,
	exactly,
	namesOf,
	oneOf,
	schemaOf,
	someOf,
	type Form,
} from './forms/form';
import { periodsOf } from './forms/scope';
import { hasAny, read } from './question/reading';
import { requestOf, type Request } from './request';
import type { Workbench } from './workbench';

const FRAGMENT = /^\W*(and|but|now|only|just|also|same|what about|how about)\b|\binstead\b/i;

/** "And for poetry only?" and "Use the median instead" ask for the calls before, with a change. */
export function amendedPlaces(bench: Workbench, transcript: Transcript): CallChoices[] {
	const { prompt, history } = transcript;
	const last = allCalls(transcript).at(-1);
	const feedback = last?.approval?.approved === false ? last.approval.feedback : undefined;
	const earlier = last ? [last] : FRAGMENT.test(prompt) ? (history.at(-1)?.calls ?? []) : [];
	const change = last ? feedback : prompt;
	if (!change) return [];
	const request = requestOf(read(change, bench.profile));
	const places = earlier.map((call) => amended(call, request, bench));
	return places.every(({ size }) => size > 0) ? places : [];
}

function amended(call: Call, request: Request, { tools }: Workbench): CallChoices {
	const tool = tools.find(({ name }) => name === call.tool);
	const changes = Object.entries(changesIn(request, call));
	const isPlain =
		request.reading.unknown.length === 0 && !asksForOtherTool(request, tool?.analysis.name);
	if (!tool || !isPlain || changes.length === 0) return new Map();
	const open = tool.parameters.properties ?? {};
	if (changes.some(([name, schema]) => schema && !(name in open))) return new Map();
	const kept = Object.entries(call.arguments ?? {}).map(([name, value]) => [name, exactly(value)]);
	const schema = schemaOf([Object.fromEntries([...kept, ...changes]) as Form], tool.parameters);
	return new Map(schema ? [[tool.name, schema]] : []);
}

function asksForOtherTool({ reading }: Request, current?: string): boolean {
	const named = [
		'missingValues',
		'describe',
		'duplicates',
		'outliers',
		'correlation',
		'statisticalTest',
		'chart',
		'share',
		'advice',
	] as const;
	return named.some((cue) => cue !== current && hasAny(reading, cue));
}

/** An argument that is undefined is taken out of the call. */
function changesIn(request: Request, { arguments: before = {} }: Call): Form {
	const { reading, statistics, measures, isMeasureNamed, groups, required, directions, limit } =
		request;
	const isSorted = 'sortBy' in before;
	const periods = periodsOf(reading.text);
	const isByPeriod = periods.length > 0 && groups.every(({ type }) => type === 'date');
	// A new value of a column takes the place of the old one, and so does a grouping by it.
	const replaced = namesOf([...groups, ...required.flatMap(({ columns }) => columns)]);
	const where = ((before.where ?? []) as string[]).filter(
		(old) => !replaced.some((name) => old.startsWith(`${name} `)),
	);
	const conditions = [...where.map((old) => [old]), ...required.map(({ options }) => options)];
	const ranking = isSorted
		? 'order'
		: 'groupBy' in before || groups.length > 0
			? 'show'
			: undefined;
	const ends = directions.map((end) => (end === 'highest' ? 'max' : 'min'));
	return {
		...(hasAny(reading, 'sum') && { statistic: oneOf(['sum']) }),
		...(hasAny(reading, 'count') && { statistic: oneOf(['count']), column: undefined }),
		...(hasAny(reading, 'superlative') &&
			(ranking ? { [ranking]: oneOf(directions) } : { statistic: oneOf(ends) })),
		...(statistics.length > 0 && { statistic: oneOf(statistics) }),
		...(isMeasureNamed && { [isSorted ? 'sortBy' : 'column']: oneOf(measures) }),
		...(groups.length > 0 && { groupBy: someOf(namesOf(groups)), period: undefined }),
		...(isByPeriod && { groupBy: someOf(datesOf(request)), period: oneOf(periods) }),
		...(limit && { limit: oneOf([limit]) }),
		...(replaced.length > 0 && { where: conditions.length > 0 ? eachOf(conditions) : undefined }),
	};
}
