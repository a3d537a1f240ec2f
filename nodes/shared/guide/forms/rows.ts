import type { JsonSchema } from '../../json';
import { isMeasure } from '../profile';
import { hasAny } from '../question/reading';
import type { Request } from '../request';
import { datesOf, eachOf, namesOf, oneOf, someOf, withWhere, type Form } from './form';
import { asksForCell, ranksGroups } from './aggregate';
import { intentOf, isGrouped, periodsOf, picksOneRow } from './intent';

const MAX_SHOWN = 4;

export function findRowsForms(request: Request): Form[] {
	const { reading, measures, subjects, groups, directions, isMeasureNamed, required } = request;
	const limit = request.limit ? oneOf([request.limit]) : undefined;
	const intent = intentOf(request);

	// One row shows one end, and a minimum comes with its maximum.
	if (hasAny(reading, 'highest') && hasAny(reading, 'lowest') && !hasAny(reading, 'which'))
		return [];
	if (intent === 'extreme') {
		if (isGrouped(request) && ranksGroups(request)) return [];
		const dates = isMeasureNamed ? [] : datesOf(request);
		const isByTime =
			dates.length > 0 && /\b(recent(ly)?|latest|earliest|newest)\b/i.test(reading.text);
		const isSortedBy = (name: string): boolean =>
			isMeasureNamed && measures.some((measure) => measure.includes(name));
		const asksWhen = /\b(when|day)\b/i.test(reading.text) || periodsOf(reading.text).length > 0;
		const named = namesOf([...groups, ...subjects]).filter((name) => !isSortedBy(name));
		const shown = named.length > 0 ? named : asksWhen ? datesOf(request) : [];

		const columns =
			shown.length > 0
				? eachOf(shown.slice(0, MAX_SHOWN).map((name) => [name]))
				: asksForCell(request)
					? unsaid(request)
					: undefined;
		return withWhere(
			[
				{
					sortBy: oneOf(isByTime ? dates : [...measures, ...dates]),
					order: oneOf(directions),
					limit,
					columns,
				},
			],
			request,
		);
	}
	const isLookUp =
		intent === 'lookUp' ||
		(picksOneRow(request) && isMeasureNamed && (intent === 'count' || intent === 'share'));
	const wantsOneFigure =
		isMeasureNamed &&
		!picksOneRow(request) &&
		!hasAny(reading, 'which') &&
		!/^\W*(show|find|give)\b/i.test(reading.text);
	if (
		!isLookUp ||
		request.isFormula ||
		wantsOneFigure ||
		groups.length > 0 ||
		(required.length === 0 && !limit)
	)
		return [];
	const asksForRows = subjects.length === 0 && hasAny(reading, 'which');
	const columns =
		subjects.length > 0
			? someOf(namesOf(subjects), /\band\b/.test(reading.text) ? MAX_SHOWN : 1)
			: unsaid(request);
	return withWhere([{ limit, columns: asksForRows ? undefined : columns }], request);
}

/** The columns that a question may mean by a word that only the model knows. */
function unsaid({ reading, required }: Request): JsonSchema {
	const others = reading.profile.columns.filter(
		(column) => !required.some(({ columns }) => columns.includes(column)),
	);
	const isAmount = /^\W*how\b/i.test(reading.text);
	return someOf(namesOf(isAmount ? others.filter(isMeasure) : others));
}

export function valueCountsForms(request: Request): Form[] {
	const { reading, subjects, groups, required } = request;
	const isSpread = hasAny(reading, 'commonness') && !hasAny(reading, 'superlative');
	const isShares =
		intentOf(request) === 'share' && required.length === 0 && !request.isMeasureNamed;
	const named = namesOf(
		[...subjects, ...groups].filter(({ type, categories }) => type === 'text' || categories),
	);
	if (
		!isSpread &&
		!isShares &&
		!(intentOf(request) === 'count' && groups.length > 0 && hasAny(reading, 'share'))
	)
		return [];
	const column = oneOf(named);
	return withWhere(named.length > 1 ? [{ column }, { column, by: column }] : [{ column }], request);
}
