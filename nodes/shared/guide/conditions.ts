import { spansOf, type Span } from '../words';
import { calendarRestrictions, weekPartRestrictions } from './calendar-conditions';
import { columnRestrictions, forEachListed } from './column-conditions';
import { freezingRestrictions, ordinalRestrictions, signRestrictions } from './implied-conditions';
import { numberRestriction } from './number-conditions';
import type { ColumnProfile } from './profile';
import { NEGATED } from './question/cues';
import { abbreviated } from './question/find-values';
import { overlaps, type ColumnMention, type ValueMention } from './question/mention';
import { hasAny, likeliest, wordsBetween, type Reading } from './question/reading';
import { condition, type Restriction } from './restriction';
import { countedMentions } from './roles';

const PRESENT =
	/\b(known?|listed|recorded|available|reported|present|(data|values?|figures?) for)\b/;

export function restrictionsOf(reading: Reading): Restriction[] {
	const calendar = calendarRestrictions(reading);
	const conditions = reading.quantities.filter(
		(one) => one.role === 'condition' && !calendar.some((day) => overlaps(day, one)),
	);
	const compared = columnRestrictions(reading);
	return [
		// A value that every row has says what the table is about, and picks nothing.
		...reading.values
			.filter(({ values }) => values.every(({ column }) => column.distinct > 1))
			.flatMap((mention) =>
				mention.kind ? familyRestrictions(mention, reading) : valueRestriction(mention, reading),
			),
		...compared,
		...conditions.flatMap((quantity) =>
			forEachListed(numberRestriction(quantity, reading), reading),
		),
		...ordinalRestrictions(reading),
		...signRestrictions(reading).filter((sign) => !compared.some((pair) => overlaps(pair, sign))),
		...freezingRestrictions(reading),
		...flagRestrictions(reading),
		...calendar,
		...weekPartRestrictions(reading),
		...absenceRestrictions(reading),
		...presenceRestrictions(reading),
	]
		.filter(({ options }) => options.length > 0)
		.sort((a, b) => a.start - b.start);
}

export function everyCategory({ name, categories = [] }: ColumnProfile): string[] {
	return categories.map((label) => condition(name, '=', label));
}

/** In "not poetry or drama", both are denied. */
function isNegated(reading: Reading, { start }: Span): boolean {
	const { text, values } = reading;
	const listed = values.find(
		({ end }) => end < start && /^(,|,? (n?or|and)) $/.test(text.slice(end, start)),
	);
	const isSameColumn = values.some(
		(own) => own.start === start && own.values[0].column === listed?.values[0].column,
	);
	return listed && isSameColumn ? isNegated(reading, listed) : NEGATED.test(text.slice(0, start));
}

/** Words that stand for several values at once. */
function familyRestrictions(mention: ValueMention, reading: Reading): Restriction[] {
	const { start, end, values, kind } = mention;
	const columns = [...new Set(values.map(({ column }) => column))];
	const labels = values.map(({ label }) => (label.includes(',') ? `"${label}"` : label));
	const places =
		kind === 'part'
			? [values.map(({ column, label }) => condition(column.name, 'contains', label))]
			: isNegated(reading, mention)
				? values.map(({ column, label }) => [condition(column.name, '!=', label)])
				: [[`${columns[0].name} is one of ${labels.join(', ')}`]];
	return places.map((options) => ({ start, end, columns, options, isCertain: true }));
}

function valueRestriction(mention: ValueMention, reading: Reading): Restriction {
	const { start, end, isCertain } = mention;
	// "Lake county" settles which of two columns with the value Lake is meant.
	const beside = mention.values.filter(({ column }) =>
		reading.columns.some(
			(named) => named.column === column && wordsBetween(reading, named, mention) === 0,
		),
	);
	const spelled = beside.length > 0 ? beside : mention.values;
	// The name of a place may also be held as a code in another column.
	const isRare = beside.length === 0 && spelled.every(({ column }) => !column.categories);
	const codes = isRare
		? abbreviated(reading.text.slice(start, end), reading.profile).filter(
				({ label }) => label.length > 1 && !reading.text.slice(start, end).includes(' '),
			)
		: [];
	// In "how many counties does Ohio have", Ohio is no county.
	const counted = countedMentions(reading).map(({ column }) => column);
	const others = [...spelled, ...codes].filter(({ column }) => !counted.includes(column));
	const values = others.length > 0 ? others : [...spelled, ...codes];
	const operator = isNegated(reading, mention) ? '!=' : '=';
	const options = values.map(({ column, label }) => condition(column.name, operator, label));
	return { start, end, isCertain, options, columns: values.map(({ column }) => column) };
}

/** "Members" names the column member, and means the rows in which it says yes. */
function flagRestrictions(reading: Reading): Restriction[] {
	const flags = reading.columns.filter(({ column }) => column.isFlag);
	return flags
		.filter(
			(mention, index) =>
				!flags
					.slice(0, index)
					.some((other) => other.column === mention.column || overlaps(other, mention)),
		)
		.map((mention) => {
			const columns = flags.filter((other) => overlaps(other, mention)).map(({ column }) => column);
			const isNo = isNegated(reading, mention) !== (mention.direction === 'lowest');
			const wanted = isNo ? /^(no?|0|false)$/i : /^(y(es)?|1|true)$/i;
			const options = columns.flatMap((column) =>
				everyCategory({
					...column,
					categories: column.categories?.filter((label) => wanted.test(label)),
				}),
			);
			return { start: mention.start, end: mention.end, columns, options, isCertain: true };
		});
}

/** "With no discount" is a category that says none, a zero, or a gap. */
function absenceRestrictions(reading: Reading): Restriction[] {
	const denied = reading.columns.filter(
		({ column, start }) =>
			!column.isFlag &&
			/(\b(no|without( any| an?)?|never( \w+( any| an?)?)?)|(n't|\bnot) have( any| an?)?) $/i.test(
				reading.text.slice(0, start),
			),
	);
	if (denied.length === 0) return [];
	const columns = denied
		.filter(({ start }) => start === denied[0].start)
		.map(({ column }) => column);
	const isGap = /^ (value|data|entry|record)/i.test(reading.text.slice(denied[0].end));
	const options = columns.flatMap(({ name, labels, min }) => {
		const nones = [
			...labels.filter((label) => /^(none|no\b.*)$/i.test(label)),
			...(min === 0 ? ['0'] : []),
		];
		return nones.length > 0 && !isGap
			? nones.map((label) => condition(name, '=', label))
			: [condition(name, 'is missing')];
	});
	return [{ start: denied[0].start, end: denied[0].end, columns, options, isCertain: true }];
}

/** "Which genre has the most missing prices?" counts the rows with a gap, group by group. */
export function gapRestrictions(reading: Reading, grouping: ColumnMention[]): Restriction[] {
	const [cue] = reading.cues.get('missingValues') ?? [];
	if (!cue || (grouping.length === 0 && !hasAny(reading, 'mean', 'median', 'sum'))) return [];
	const isAside = /\b(ignor|exclud|skip|drop|without|leav)/i.test(reading.text.slice(0, cue.start));
	const beside = reading.columns.filter(
		(mention) =>
			!grouping.includes(mention) &&
			(wordsBetween(reading, mention, cue) <= 1 ||
				/^ \w+ (in|for|of)( the)? $/.test(reading.text.slice(cue.end, mention.start))),
	);
	const columns = isAside ? [] : likeliest(beside);
	const options = columns.map(({ name }) => condition(name, 'is missing'));
	return options.length > 0 ? [{ ...cue, columns, options, isCertain: true }] : [];
}

/** "How many have a price listed?" */
function presenceRestrictions(reading: Reading): Restriction[] {
	const [cue] = spansOf(PRESENT, reading.text);
	const isAsked = cue && hasAny(reading, 'count', 'share') && !hasAny(reading, 'missingValues');
	if (
		!isAsked ||
		absenceRestrictions(reading).length > 0 ||
		reading.quantities.some(({ operators }) => operators)
	)
		return [];
	const nouns = countedMentions(reading);
	const beside = reading.columns.filter(
		(one) => !nouns.includes(one) && wordsBetween(reading, one, cue) <= 1,
	);
	const columns = likeliest(beside);
	const options = columns.map(({ name }) => condition(name, 'is not missing'));
	return [{ ...cue, columns, options, isCertain: true }];
}
