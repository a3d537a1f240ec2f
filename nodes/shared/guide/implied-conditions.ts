import { overlaps } from './question/mention';
import { ORDINALS } from './question/quantities';
import { hasAny, likeliest, wordsBetween, type Reading } from './question/reading';
import { condition, type Restriction } from './restriction';
import { spansOf } from '../words';

// Conditions on a number that the question does not write.

/** "Second class", where the classes are numbered. */
export function ordinalRestrictions({ text, columns }: Reading): Restriction[] {
	return columns.flatMap(({ column, start, end }) => {
		const [lead = '', word = ''] = /(\w+)[ -]$/.exec(text.slice(0, start)) ?? [];
		const value = String(ORDINALS.indexOf(word.toLowerCase()) + 1);
		if (value === '0' || !column.categories?.includes(value) || column.isFlag) return [];
		const options = [condition(column.name, '=', value)];
		return [{ start: start - lead.length, end, columns: [column], options, isCertain: true }];
	});
}

/** "Below freezing", on the scale that the column seems to use. */
export function freezingRestrictions(reading: Reading): Restriction[] {
	const named = likeliest(reading.columns).filter(({ name }) => /temp/i.test(name));
	const columns =
		named.length > 0 ? named : reading.profile.columns.filter(({ name }) => /temp/i.test(name));
	return spansOf(/\b(below|under|above|over) freezing\b/, reading.text).map((span) => {
		const operator = /^(below|under)/i.test(reading.text.slice(span.start)) ? '<' : '>';
		const options = columns.map(({ name, max }) =>
			condition(name, operator, max > 60 ? '32' : '0'),
		);
		return { ...span, columns, options, isCertain: true };
	});
}

/** "A negative balance" and "got a discount" compare with zero. */
export function signRestrictions(reading: Reading): Restriction[] {
	const isCounting = hasAny(reading, 'count', 'share') && !hasAny(reading, 'missingValues');
	const likely = likeliest(reading.columns);
	const found = reading.columns.flatMap(({ column, start, end, direction }): Restriction[] => {
		if (column.type !== 'number' || column.isFlag || column.isCalendar) return [];
		const before = reading.text.slice(0, start);
		// "Late" is a delay above zero, and "early" one below.
		const isSigned =
			isCounting &&
			likely.includes(column) &&
			column.min < 0 &&
			/^(late|early|delayed)$/i.test(reading.text.slice(start, end)) &&
			reading.quantities.every(
				(one) => one.end < start && wordsBetween(reading, one, { start, end }) > 1,
			);
		const sign = isSigned
			? direction === 'lowest'
				? 'negative'
				: 'positive'
			: /\b(negative|positive) $/i.exec(before)?.[1].toLowerCase();
		const isCompared = reading.quantities.some(
			(quantity) => quantity.operators && wordsBetween(reading, quantity, { start, end }) <= 4,
		);
		const isPresent =
			isCounting &&
			column.min === 0 &&
			!isCompared &&
			/\b(got|ha(d|ve|s)|with|saw|there)( an?| any| some)? $/i.test(before);
		if (!sign && !isPresent) return [];
		const options = [condition(column.name, sign === 'negative' ? '<' : '>', '0')];
		return [{ start, end, columns: [column], options, isCertain: true }];
	});
	// A word that fits several columns is one condition, on whichever the model picks.
	return found
		.filter((one, index) => found.findIndex((other) => overlaps(one, other)) === index)
		.map((one) => {
			const rivals = found.filter((other) => overlaps(one, other));
			return {
				...one,
				columns: rivals.flatMap(({ columns }) => columns),
				options: rivals.flatMap(({ options }) => options),
			};
		});
}
