import { isMeasure } from '../profile';
import { hasAny } from '../question/reading';
import { wantsBothEnds, type Request } from '../request';
import { datesOf, eachOf, namesOf, oneOf, unsaidColumn, type Form } from './form';
import { isAdditive, statisticOf, typical } from './measure';
import { hasRowPerYear, isGrouped, periodsOf } from './scope';

const MAX_SHOWN = 4;
const SUPERLATIVE_PHRASE = /^(?:(?:most|least) (?!(?:in|on|of|at)\b))?\w+/i;
const NO_NOUN_FOLLOWS =
	/^(\W*$|\W* (in|on|of|at|for|among|overall|between|from|year|month|week|quarter)\b)/;
const OWNER = /\b(of|on|for) the (most|least|\w+est)\b/i;
const BY_TIME = /\b(recent(ly)?|latest|earliest|newest|first|last)\b/i;

/** A superlative as a statistic: the winning group, or a bare maximum. */
export function extremeFigureForms(request: Request): Form[] {
	const { reading, measures, subjects, groups, directions, isMeasureNamed, isFormula } = request;
	if (isGrouped(request)) return ranksGroups(request) ? [typical(request)] : [];
	if (wantsBothEnds(request) && !isMeasureNamed && subjects.length === 1)
		return [statisticOf({ measures: namesOf(subjects) }, 'min')];
	const namesMore =
		groups.length > 0 || subjects.some(({ name }) => !isFormula && !measures.includes(name));
	// "What is the longest book?" wants the book, and "how long is it?" the figure.
	const asksWhich =
		hasAny(reading, 'which') ||
		(reading.columns.some(({ direction }) => direction) &&
			!wantsBothEnds(request) &&
			!/^\W*how\b/i.test(reading.text));
	if (!isMeasureNamed || namesMore || asksWhich || request.limit || asksForCell(request)) return [];
	return [statisticOf(request, ...directions.map((end) => (end === 'highest' ? 'max' : 'min')))];
}

/** A superlative as the winning rows. */
export function extremeRowForms(request: Request): Form[] {
	const { reading, measures, subjects, groups, directions, isMeasureNamed, limit } = request;
	const dates = isMeasureNamed ? [] : datesOf(request);
	const isByTime = dates.length > 0 && BY_TIME.test(reading.text);
	if (isGrouped(request) && ranksGroups(request)) return [];
	// One row shows one end, and a minimum comes with its maximum.
	if (wantsBothEnds(request) && subjects.length === 1 && !hasAny(reading, 'which')) return [];

	const isSortedBy = (name: string): boolean =>
		isMeasureNamed && measures.some((one) => one.includes(name));
	const named = namesOf([...groups, ...subjects]).filter((name) => !isSortedBy(name));
	const asksWhen = /\b(when|day)\b/i.test(reading.text) || periodsOf(reading.text).length > 0;
	const times = namesOf(
		reading.profile.columns.filter(
			({ type, isYear, name }) => type === 'date' || (isYear && /year|yr/i.test(name)),
		),
	);
	const shown = [...new Set([...named, ...(asksWhen ? times : [])])].slice(0, MAX_SHOWN);
	const unsaid = asksForCell(request) ? unsaidColumn(request) : undefined;
	return [
		{
			sortBy: oneOf(isByTime ? dates : [...measures, ...dates]),
			order: oneOf(directions),
			limit: limit ? oneOf([limit]) : undefined,
			columns: shown.length > 0 ? eachOf(shown.map((name) => [name])) : unsaid,
		},
	];
}

/** "The cover of the longest book" asks for a cell, in a word that only the model knows. */
function asksForCell({ reading: { text, unknown }, isMeasureNamed }: Request): boolean {
	const isOwned = unknown.some(({ end }) => end < text.search(OWNER));
	return isOwned || (/^\W*(how|what (do|does|did))\b/i.test(text) && !isMeasureNamed);
}

/** "Which genre is the longest?" compares groups. "Which genre has the longest book?" finds a row. */
function ranksGroups(request: Request): boolean {
	const { reading, groups, limit } = request;
	const { text, columns, cues } = reading;
	const [{ start }] = cues.get('superlative') ?? [{ start: text.length }];
	const end = start + (SUPERLATIVE_PHRASE.exec(text.slice(start))?.[0].length ?? 0);
	const noun = columns.find((mention) => mention.start === end + 1)?.column;
	if (limit || NO_NOUN_FOLLOWS.test(text.slice(end)) || (noun && groups.includes(noun)))
		return true;
	// "The best scores" are those of a group's many rows.
	const isPlural = columns.some(
		(one) =>
			one.start > end &&
			isMeasure(one.column) &&
			text[one.end - 1] === 's' &&
			!/s$/i.test(one.column.name),
	);
	if (isPlural && groups.every(({ categories }) => categories)) return true;
	// "The highest sales" are a group's total, unless the group's rows are its years.
	const isTotal =
		isAdditive(request) && !hasRowPerYear(request) && !/\b(single|daily|one)\b/i.test(text);
	return noun !== undefined && isMeasure(noun) && isTotal;
}
