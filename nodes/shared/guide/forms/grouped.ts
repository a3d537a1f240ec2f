import { hasAny } from '../question/reading';
import { wantsBothEnds, type Request } from '../request';
import { datesOf, eachOf, namesOf, oneOf, someOf, type Form } from './form';
import { namesRow, periodsOf } from './scope';

/** Adds the groups that the question asks for, and which of them to show. */
export function grouped(forms: Form[], request: Request): Form[] {
	const { reading, groups, directions, limit } = request;
	const periods = [...periodsOf(reading.text), ...comparedPeriod(request)].slice(0, 1);
	const dates = datesOf(request);
	const isByPeriod =
		periods.length > 0 && dates.length > 0 && groups.every(({ type }) => type === 'date');
	const asksForGroups =
		(reading.unknown.some(({ role }) => role === 'group') && !namesRow(request)) ||
		hasAny(reading, 'commonness');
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

	const isRanked = hasAny(reading, 'superlative') && !wantsBothEnds(request);
	const ranking = isRanked
		? { show: oneOf(directions), limit: limit ? oneOf([limit]) : undefined }
		: {};
	return forms.map((form) => ({ ...form, ...by, ...ranking }));
}

/** "2012 or 2013" compares years, and "June or July" months. */
function comparedPeriod({ required, groups }: Request): string[] {
	const compared = required.filter(({ columns }) =>
		columns.some((column) => column.type === 'date' && groups.includes(column)),
	);
	const value = compared[0]?.options[0].split(' = ').at(-1) ?? '';
	const periods: [RegExp, string][] = [
		[/^\d{4}$/, 'year'],
		[/^\d{4}-\d\d$/, 'month'],
		[/day$/i, 'weekday'],
		[/^[a-z]+$/i, 'month of year'],
	];
	return periods.filter(([pattern]) => pattern.test(value)).map(([, period]) => period);
}
