import type { AnalysisTool } from '../analyses/analysis-tool';
import type { Json, JsonSchema } from '../json';
import { whereSchema } from './conditions';
import { isMeasure, type ColumnProfile } from './profile';
import { CUES, type Cue } from './question/cues';
import { hasAny } from './question/reading';
import type { Request } from './request';

/** One shape that a call may take: the arguments that it has, in the order they are written. */
export type Form = Record<string, JsonSchema | undefined>;

export const oneOf = (options: readonly Json[]): JsonSchema => ({ enum: [...options] });

export function listOf(options: readonly string[], maxItems = 1): JsonSchema {
	return { type: 'array', items: oneOf(options), minItems: 1, maxItems };
}

const namesOf = (columns: readonly ColumnProfile[]): string[] => columns.map(({ name }) => name);

/** Each form with its rows picked, and also without where nothing in the question demands that. */
export function withWhere(
	forms: Form[],
	{ required, optional }: Pick<Request, 'required' | 'optional'>,
): Form[] {
	const where = whereSchema(required, optional);
	if (!where) return forms;
	return forms.flatMap((form) => [{ ...form, where }, ...(required.length === 0 ? [form] : [])]);
}

/** The forms of a tool that the request calls for by name, such as a chart or missing values. */
export function namedForms({ analysis, parameters }: AnalysisTool, request: Request): Form[] {
	const { reading, subjects } = request;
	if (!(analysis.name in CUES) || !hasAny(reading, analysis.name as Cue)) return [];
	const named = namesOf([
		...new Set([...subjects, ...(request.isGroupNamed ? request.groups : [])]),
	]);
	const fields = Object.entries(parameters.properties ?? {}).filter(([name]) => name !== 'where');
	let forms: Form[] = [{}];
	for (const [name, schema] of fields) {
		const { kind } = analysis.fields[name];
		const all = ((schema.items ?? schema).enum ?? schema.examples ?? []) as string[];
		const said =
			kind === 'choice'
				? all.filter((option) =>
						new RegExp(`\\b${option.replace(/[_-]|(?<=[a-z])(?=[A-Z])/g, '.?')}`, 'i').test(
							reading.text,
						),
					)
				: all.filter((option) => named.includes(option));
		const isRequired = parameters.required?.includes(name);
		const mayBeSynonym = kind !== 'choice' && reading.unknown.length > 0;
		const options =
			said.length > 0 && !(mayBeSynonym && named.length < 2 && kind === 'column') ? said : all;
		const isSwitch = kind === 'number' || kind === 'boolean';
		const isWanted = isSwitch
			? kind === 'number'
				? reading.quantities.length > 0
				: /skew|kurtosis/i.test(reading.text)
			: said.length > 0 || mayBeSynonym || (kind === 'choice' && schema.default === undefined);
		if (!isRequired && !isWanted) continue;
		const value = isSwitch
			? { type: schema.type }
			: kind === 'columns'
				? listOf(options, 4)
				: oneOf(options);
		const isSettled = isRequired || (said.length > 0 && kind !== 'column');
		forms = forms.flatMap((form) => [{ ...form, [name]: value }, ...(isSettled ? [] : [form])]);
	}
	return withWhere(forms, request);
}

/** The forms of the three tools that answer most questions, which few questions ask for by name. */
export function generalForms({ analysis }: AnalysisTool, request: Request): Form[] {
	if (analysis.name === 'aggregate') return withWhere(aggregateForms(request), request);
	if (analysis.name === 'findRows') return withWhere(findRowsForms(request), request);
	return analysis.name === 'valueCounts' ? withWhere(valueCountsForms(request), request) : [];
}

function statisticsOf(request: Request): string[] {
	const { reading, statistics, groups, isMeasureNamed, required } = request;
	const has = (...cues: Cue[]): boolean => hasAny(reading, ...cues);
	const extremes = request.directions.map((direction) => (direction === 'highest' ? 'max' : 'min'));
	const isExtreme = has('superlative') && !has('commonness');
	if (statistics.length > 0) {
		const others = [
			...(has('sum') ? ['sum'] : []),
			...(isExtreme && groups.length === 0 ? extremes : []),
		];
		return [...statistics, ...(/\band\b|,/.test(reading.text) ? others : [])];
	}
	if (has('commonness')) return ['count'];
	if (has('count') && !(isExtreme && groups.length === 0))
		return isMeasureNamed || (isExtreme && reading.unknown.length > 0)
			? ['count', 'sum']
			: ['count'];
	if (has('sum') && !(isExtreme && groups.length === 0)) return ['sum'];
	if (isExtreme) return groups.length > 0 ? ['count', 'sum', 'mean', ...extremes] : extremes;
	if (has('share'))
		return isMeasureNamed && required.length === 0
			? ['mean']
			: ['count', ...(isMeasureNamed ? ['mean'] : [])];
	return groups.length > 0 ? ['count', 'sum', 'mean'] : ['count', 'sum', 'mean', 'distinct'];
}

function aggregateForms(request: Request): Form[] {
	const { reading, measures, groups, subjects, directions, limit } = request;
	const statistics = statisticsOf(request);
	const dates = namesOf(reading.profile.columns.filter(({ type }) => type === 'date'));
	const amounts = statistics.filter((name) => !['count', 'distinct', 'quantile'].includes(name));
	const ends = amounts.filter((name) => ['min', 'max', 'range'].includes(name));
	const categorical = subjects.filter(
		(column) => !request.isGroupNamed || !groups.includes(column),
	);
	const listable = namesOf(categorical.length > 0 ? categorical : reading.profile.columns);
	const percentile = reading.quantities.find(({ role }) => role === 'percentile');
	const wantsDistinct =
		statistics.includes('distinct') ||
		(statistics.includes('count') &&
			hasAny(reading, 'count') &&
			categorical.some((c) => c.type === 'text'));
	const bases: Form[] = [
		statistics.includes('count') && { statistic: oneOf(['count']) },
		amounts.length > 0 &&
			measures.length > 0 && { statistic: oneOf(amounts), column: oneOf(measures) },
		ends.length > 0 &&
			dates.length > 0 &&
			!request.isMeasureNamed && { statistic: oneOf(ends), column: oneOf(dates) },
		wantsDistinct && { statistic: oneOf(['distinct']), column: oneOf(listable) },
		statistics.includes('quantile') &&
			measures.length > 0 && {
				statistic: oneOf(['quantile']),
				column: oneOf(measures),
				quantile: oneOf(percentile ? [Number(percentile.value) / 100] : [0.25, 0.5, 0.75]),
			},
	].filter((form) => form !== false);
	if (groups.length === 0) return bases;

	const isRanked =
		hasAny(reading, 'superlative') && !(directions.length === 2 && hasAny(reading, 'highest'));
	const periods = ['year', 'quarter', 'month', 'week', 'weekday', 'hour'].filter((period) =>
		new RegExp(`\\b${period}|${period === 'weekday' ? 'day of the week' : '^$'}`, 'i').test(
			reading.text,
		),
	);
	const ranking = isRanked
		? { show: oneOf(directions), limit: limit ? oneOf([limit]) : undefined }
		: {};
	const isByPeriod =
		periods.length > 0 &&
		dates.length > 0 &&
		(!request.isGroupNamed || groups.some(({ type }) => type === 'date'));
	const grouping: Form = isByPeriod
		? { groupBy: listOf(dates), period: oneOf(periods) }
		: {
				groupBy: listOf(
					namesOf(groups),
					request.isGroupNamed && /\band\b/.test(reading.text) ? Math.min(groups.length, 2) : 1,
				),
			};
	const grouped = bases.map((base) => ({ ...base, ...grouping, ...ranking }));
	return request.isGroupNamed || isByPeriod || isRanked ? grouped : [...grouped, ...bases];
}

function findRowsForms(request: Request): Form[] {
	const { reading, statistics, measures, subjects, groups, directions, limit } = request;
	if (statistics.length > 0 || hasAny(reading, 'commonness')) return [];
	const shown = [...new Set([...subjects, ...(request.isGroupNamed ? groups : [])])];
	const size = limit ? oneOf([limit]) : undefined;
	if (hasAny(reading, 'superlative')) {
		const isTotalOfGroup =
			hasAny(reading, 'sum', 'count') &&
			request.isGroupNamed &&
			groups.every(({ categories }) => categories);
		if (isTotalOfGroup) return [];
		const dates = request.isMeasureNamed
			? []
			: namesOf(reading.profile.columns.filter(({ type }) => type === 'date'));
		const sortBy = [...measures, ...dates];
		const columns =
			shown.length > 0
				? {
						type: 'array',
						prefixItems: namesOf(shown)
							.slice(0, 4)
							.map((name) => oneOf([name])),
					}
				: undefined;
		const isComplete =
			shown.some((column) => !isMeasure(column) || !measures.includes(column.name)) ||
			shown.length > 1;
		return sortBy.length > 0
			? [
					{
						sortBy: oneOf(sortBy),
						order: oneOf(directions),
						limit: size,
						columns: isComplete ? columns : undefined,
					},
				]
			: [];
	}
	if (
		hasAny(reading, 'sum') ||
		(hasAny(reading, 'count', 'share') && !request.isMeasureNamed) ||
		request.isGroupNamed
	)
		return [];
	const columns =
		shown.length > 0 && reading.unknown.length === 0
			? namesOf(shown)
			: namesOf(reading.profile.columns);
	return [{ columns: listOf(shown.length > 0 ? namesOf(shown) : columns, 3), limit: size }];
}

function valueCountsForms(request: Request): Form[] {
	const { reading, statistics, subjects, groups, required } = request;
	const isAboutValues =
		hasAny(reading, 'share', 'commonness') || !hasAny(reading, 'count', 'sum', 'superlative');
	if (statistics.length > 0 || !isAboutValues || hasAny(reading, 'superlative')) return [];
	const named = [...new Set([...subjects, ...(request.isGroupNamed ? groups : [])])].filter(
		(c) => c.type === 'text' || c.categories,
	);
	if (named.length === 0 && (required.length > 0 || request.isMeasureNamed)) return [];
	const column = oneOf(
		namesOf(named.length > 0 ? named : reading.profile.columns.filter((c) => c.categories)),
	);
	if (column.enum?.length === 0) return [];
	return named.length > 1 ? [{ column }, { column, by: column }] : [{ column }];
}
