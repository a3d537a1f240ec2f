import type { Restriction } from '../conditions';
import { isMeasure } from '../profile';
import { hasAny } from '../question/reading';
import type { Request } from '../request';
import { datesOf, eachOf, namesOf, oneOf, someOf, withWhere, type Form } from './form';
import { intentOf, isGrouped, periodsOf } from './intent';

const COUNT: Form = { statistic: oneOf(['count']) };
const VERB = /\b(is|are|was|were|ha(s|ve|d)|do(es)?|did|that|who)\b/i;
const SCOPING = /\b(in|on|at|for|among|during|from|within)( the)? $/i;

export function aggregateForms(request: Request): Form[] {
	if (intentOf(request) === 'share' && !request.isMeasureNamed) return shareForms(request);
	return withWhere(grouped(measureForms(request), request), request);
}

function measureForms(request: Request): Form[] {
	const { reading, measures, isMeasureNamed, subjects, groups, directions, required } = request;
	const of = (...statistics: string[]): Form => ({
		statistic: oneOf(statistics),
		column: oneOf(measures),
	});
	const labelled = subjects.filter((column) => !isMeasure(column) || column.isYear);
	const distinct: Form = { statistic: oneOf(['distinct']), column: oneOf(namesOf(labelled)) };
	const sums = isMeasureNamed ? [of('sum')] : [];

	switch (intentOf(request)) {
		case 'statistic':
			return request.statistics.flatMap((statistic) => statisticForms(statistic, request));
		case 'share':
			return [of('mean')];
		case 'sum':
			return [of('sum')];
		case 'most':
			return [COUNT, ...sums];
		case 'count': {
			// "How many genres" counts the values of a column that repeats them, and not the rows.
			const counted = labelled.filter(({ isUnique, type }) => !isUnique && type !== 'date');
			const isOfValues = counted.length > 0 && !hasAny(reading, 'commonness');
			const values = { ...distinct, column: oneOf(namesOf(counted)) };
			if (isOfValues && required.length === 0) return [values];
			return [COUNT, ...sums.filter(() => labelled.length === 0), ...(isOfValues ? [values] : [])];
		}
		case 'extreme': {
			if (isGrouped(request)) return ranksGroups(request) ? [of('mean')] : [];
			const isBare =
				isMeasureNamed &&
				groups.length === 0 &&
				subjects.length <= 1 &&
				!hasAny(reading, 'which') &&
				!request.limit;
			return isBare ? [of(...directions.map((end) => (end === 'highest' ? 'max' : 'min')))] : [];
		}
		case 'lookUp':
			if (groups.length > 0 || periodsOf(reading.text).length > 0)
				return isMeasureNamed ? [of('mean', 'sum')] : [COUNT, of('mean', 'sum')];
			if (required.some(({ columns }) => columns.every(({ isUnique }) => isUnique))) return [];
			return labelled.some(({ isUnique }) => !isUnique) && !isMeasureNamed
				? [distinct]
				: [of('mean', 'sum')];
	}
}

/** "Which genre is the longest?" compares groups. "Which genre has the longest book?" finds a row. */
function ranksGroups({ reading, groups, isMeasureNamed }: Request): boolean {
	const namesRow = reading.unknown.some(
		({ role, text }) =>
			role === 'quality' &&
			(text.includes(' ') || /est $/i.test(reading.text.slice(0, reading.text.indexOf(text)))),
	);
	return !isMeasureNamed && !namesRow && groups.some(({ type }) => type !== 'date');
}

function statisticForms(statistic: string, request: Request): Form[] {
	const { reading, measures, subjects, isMeasureNamed } = request;
	const name = oneOf([statistic]);
	if (statistic === 'distinct') {
		return [
			{
				statistic: name,
				column: oneOf(namesOf(subjects.length > 0 ? subjects : reading.profile.columns)),
			},
		];
	}
	if (statistic === 'quantile') {
		const percentile = reading.quantities.find(({ role }) => role === 'percentile');
		const quantile = oneOf(percentile ? [Number(percentile.value) / 100] : [0.25, 0.5, 0.75]);
		return [{ statistic: name, column: oneOf(measures), quantile }];
	}
	const dates = isMeasureNamed || statistic !== 'range' ? [] : datesOf(request);
	return [{ statistic: name, column: oneOf([...measures, ...dates]) }];
}

/** "What share of the poetry is in French?" picks rows with one condition, and tests another. */
function shareForms(request: Request): Form[] {
	const { required, reading, subjects } = request;
	const [cue] = reading.cues.get('share') ?? [];
	const verb = cue.end + (VERB.exec(reading.text.slice(cue.end))?.index ?? Infinity);
	const scopes = ({ start }: Restriction): boolean =>
		start < cue.start || SCOPING.test(reading.text.slice(0, start));
	const stated = required.filter(({ start }) => start > verb);
	const flags = required.filter(({ columns }) => columns.some(({ isFlag }) => isFlag));
	const candidates = [
		stated.filter((restriction) => !scopes(restriction)),
		stated,
		flags.filter((restriction) => !scopes(restriction)).slice(-1),
		required.filter((restriction) => !scopes(restriction)).slice(-1),
		/^ of\b/.test(reading.text.slice(cue.end)) ? required.slice(-1) : [],
	];
	const tested = candidates.find((list) => list.length > 0) ?? [];
	const categories = subjects.flatMap(({ name, categories = [] }) =>
		categories.map((label) => `${name} = ${label}`),
	);
	const places = tested.length > 0 ? tested.map(({ options }) => options) : [categories];
	if (places[0].length === 0) return [];
	const form = { statistic: oneOf(['percent']), meeting: eachOf(places) };
	return withWhere(grouped([form], request), {
		...request,
		required: required.filter((r) => !tested.includes(r)),
	});
}

function grouped(forms: Form[], request: Request): Form[] {
	const { reading, groups, directions, limit } = request;
	const periods = periodsOf(reading.text);
	const dates = datesOf(request);
	const isByPeriod =
		periods.length > 0 && dates.length > 0 && groups.every(({ type }) => type === 'date');
	const asksForGroups =
		reading.unknown.some(({ role }) => role === 'group') || hasAny(reading, 'commonness');
	if (groups.length === 0 && !isByPeriod && !asksForGroups) return forms;

	const any = reading.profile.columns.filter(
		({ type, categories }) => type === 'text' || categories,
	);
	const isCrossed =
		groups.length === 2 &&
		/\band\b/.test(reading.text) &&
		reading.columns.filter(({ isExact, column }) => isExact && groups.includes(column)).length ===
			2;
	const groupBy = isCrossed
		? eachOf(namesOf(groups).map((name) => [name]))
		: someOf(namesOf(groups.length > 0 ? groups : any));
	const by = isByPeriod ? { groupBy: someOf(dates), period: oneOf(periods) } : { groupBy };
	const wantsBothEnds = hasAny(reading, 'highest') && hasAny(reading, 'lowest');
	const isRanked = hasAny(reading, 'superlative') && !wantsBothEnds;
	const ranking = isRanked
		? { show: oneOf(directions), limit: limit ? oneOf([limit]) : undefined }
		: {};
	return forms.map((form) => ({ ...form, ...by, ...ranking }));
}
