import { hasAny } from '../question/reading';
import type { Request } from '../request';
import { countedMentions } from '../roles';
import { namesOf, type Form } from './form';
import { COUNT, distinctOf, isAdditive, labelledIn, statisticOf } from './measure';
import { picksOneRow } from './scope';

/** "How many" counts rows, counts the values of a column, or adds up a column of counts. */
export function countForms(request: Request): Form[] {
	const { reading, required, measures, isMeasureNamed } = request;
	const nouns = countedMentions(reading);
	const counted = nouns.map(({ column }) => column);
	const repeating = labelledIn(request)
		.filter(({ isUnique, type }) => !isUnique && type !== 'date')
		.filter((column) => required.length === 0 || counted.includes(column));
	if (repeating.length > 0 && !hasAny(reading, 'commonness')) {
		const isSure = required.length === 0 || nouns.some(({ isExact }) => isExact);
		return [...(isSure ? [] : [COUNT]), distinctOf(repeating)];
	}
	if (!isMeasureNamed) return [COUNT];
	const tallies = counted.filter(({ name, isWhole }) => isWhole && measures.includes(name));
	if (tallies.length > 0) return [statisticOf({ measures: namesOf(tallies) }, 'sum')];
	const sum = statisticOf(request, 'sum');
	if (picksOneRow(request)) return [sum];
	// "How many bikes were rented" adds up a column of rentals.
	const isOfVerb = reading.columns.some(
		({ column, end }) =>
			column.isWhole &&
			measures.includes(column.name) &&
			/\b(were|was) \w+(ed|ld)$/.test(reading.text.slice(0, end)),
	);
	if (isOfVerb && nouns.length === 0) return [sum];
	if (!isAdditive(request) || countsRows(request)) return [COUNT];
	return nouns.length > 0 ? [sum] : [COUNT, sum];
}

/** "The most" of something is a number of rows or a sum. */
export function amountForm(request: Request): Form {
	const { reading, isMeasureNamed } = request;
	// "The most genres" counts the values of a column.
	const kinds = labelledIn(request).filter(
		(column) =>
			!column.isUnique &&
			column.type === 'text' &&
			reading.columns.some(
				(one) =>
					one.column === column &&
					/\b(most|fewest|more|fewer|number of) $/i.test(reading.text.slice(0, one.start)),
			),
	);
	if (kinds.length > 0 && !isMeasureNamed) return distinctOf(kinds);
	if (!isMeasureNamed || countsRows(request)) return COUNT;
	return statisticOf(request, request.isFormula ? 'mean' : 'sum');
}

/** "The most bills" counts rows, although a column holds the amount of each bill. */
function countsRows({ reading, measures }: Request): boolean {
	const mentions = reading.columns.filter(({ column }) => measures.includes(column.name));
	return (
		mentions.length > 0 &&
		mentions.every(
			({ end, column }) => reading.text[end - 1] === 's' && !column.isWhole && !column.isAdditive,
		)
	);
}
