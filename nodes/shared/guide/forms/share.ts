import type { Request } from '../request';
import type { Restriction } from '../restriction';
import { eachOf, oneOf, withWhere, type Form } from './form';
import { grouped } from './grouped';

const VERB = /\b(is|are|was|were|ha(s|ve|d)|do(es)?|did|that|who)\b/i;
const SCOPING = /\b(in|on|at|for|among|during|from|within)( the)? $/i;

/** "What share of the poetry is in French?" picks rows with one condition, and tests another. */
export function shareForms(request: Request): Form[] {
	const { reading, subjects, groups, measures, isMeasureNamed } = request;
	// What is compared is not tested, and a year is the setting wherever something else is named.
	const open = request.required.filter(({ columns }) => !columns.some((c) => groups.includes(c)));
	const timeless = open.filter(
		({ columns }) => !columns.some((c) => c.isYear || c.type === 'date'),
	);
	const required = timeless.length > 0 ? timeless : open;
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
	const column = isMeasureNamed ? oneOf(measures) : undefined;
	const form = { statistic: oneOf(['percent']), column, meeting: eachOf(places) };
	return withWhere(grouped([form], request), {
		...request,
		required: request.required.filter((r) => !tested.includes(r)),
	});
}
