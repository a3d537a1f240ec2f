import { hasAny } from '../question/reading';
import type { Request } from '../request';
import { extremeRowForms } from './extreme';
import { exactly, namesOf, oneOf, someOf, unsaidColumn, withWhere, type Form } from './form';
import { havingForms } from './having';
import { intentOf } from './intent';
import { picksOneRow } from './scope';

const MAX_SHOWN = 4;

export function findRowsForms(request: Request): Form[] {
	if (havingForms(request)) return [];
	if (intentOf(request) === 'extreme') return withWhere(extremeRowForms(request), request);
	if (!isLookUp(request)) return [];
	const { reading, subjects, limit } = request;
	const most = /\band\b/.test(reading.text) ? Math.min(subjects.length, MAX_SHOWN) : 1;
	const unnamed = hasAny(reading, 'which') ? undefined : unsaidColumn(request);
	// "The scores" are all of the columns that go by that word.
	const isPlural =
		subjects.length > 1 && subjects.length <= MAX_SHOWN && /\b(are|were)\b/.test(reading.text);
	const named = isPlural ? exactly(namesOf(subjects)) : someOf(namesOf(subjects), most);
	const columns = subjects.length > 0 ? named : unnamed;
	return withWhere([{ limit: limit ? oneOf([limit]) : undefined, columns }], request);
}

function isLookUp(request: Request): boolean {
	const { reading, groups, required, limit, isMeasureNamed, isFormula } = request;
	const intent = intentOf(request);
	if (isFormula || groups.length > 0 || (required.length === 0 && !limit)) return false;
	// "How many pages has Emma?" counts nothing.
	if (picksOneRow(request) && isMeasureNamed) return ['lookUp', 'count', 'share'].includes(intent);
	const wantsRows = hasAny(reading, 'which') || /^\W*(show|find|give)\b/i.test(reading.text);
	return intent === 'lookUp' && (wantsRows || !isMeasureNamed);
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
