import type { Operator } from '../analyses/filter/condition';
import { spansOf, stemOf, wordsOf } from '../words';
import { isPeriod, type ColumnProfile } from './profile';
import { CALENDAR_NAME } from './question/cues';
import { overlaps, type ColumnMention } from './question/mention';
import { ORDINALS, type Quantity } from './question/quantities';
import { hasAny, likeliest, textBetween, wordsBetween, type Reading } from './question/reading';
import { condition, type Restriction } from './restriction';

const MAX_OPTIONS = 80;
const ANY_COMPARISON: Operator[] = ['=', '>', '>=', '<', '<='];

const AMOUNT_FOLLOWS = /\b(than|over|under|above|below|least|most|exceed\w*|exactly) [$€£]?$/i;

/** The conditions that a number or a date in the question could mean. */
export function numberRestriction(quantity: Quantity, reading: Reading): Restriction {
	const { start, end, value } = quantity;
	const listed = columnsOfList(quantity, reading);
	if (listed.length > 0) {
		const options = listed.map(({ name }) => condition(name, '=', value));
		return { start, end, columns: listed, options, isCertain: true };
	}
	const usable = reading.profile.columns.filter((column) => takes(column, quantity));
	const plausible = usable.filter((column) => holds(column, quantity) && !column.isId);
	const calendar = [
		...calendarColumns(quantity, usable, reading),
		...numberedBy(quantity, reading),
		...(/\btheir $/i.test(reading.text.slice(0, start))
			? usable.filter(({ name }) => /(^|\W|_)age/i.test(name))
			: []),
	];
	const beside = nearest(quantity, usable, reading);
	// A count measures nothing, so a column that it names is there to be compared.
	const isCounting = hasAny(reading, 'count', 'share') && reading.quantities.length === 1;
	const wanted =
		beside.length > 0
			? beside.map(({ column }) => column)
			: isCounting
				? plausible.filter((c) => !c.isCalendar)
				: [];
	const near = reading.columns.filter(({ column }) => wanted.includes(column));
	const periods = likeliest(reading.columns).filter(
		(column) => isPeriod(column) && quantity.operators,
	);
	const isDate = Number.isNaN(Number(value));
	const anywhere = quantity.operators || isDate ? usable : [];
	const columns =
		[calendar, likeliest(near), periods, plausible, anywhere].find((list) => list.length > 0) ?? [];
	const isCertain = quantity.operators !== undefined || calendar.length + near.length > 0 || isDate;
	// A change "from 2000 to 2010" compares the two years, and leaves out those between.
	const isEndOfChange =
		calendar.length > 0 && hasAny(reading, 'growth', 'decline') && reading.quantities.length > 1;
	const operators = isEndOfChange
		? (['='] as const)
		: (operatorsOf(quantity, beside) ?? (isCertain ? ['='] : ANY_COMPARISON));
	const options = columns.flatMap((column) =>
		operators.map((operator) => condition(column.name, operator, inUnits(column, quantity))),
	);
	return { start, end, columns, isCertain, options: options.slice(0, MAX_OPTIONS) };
}

/** In "2, 3 or 4 volumes", the column stands beside one end of the list. */
function columnsOfList(quantity: Quantity, reading: Reading): ColumnProfile[] {
	const list = [quantity];
	const plain = reading.quantities.filter(
		(one) => !one.operators && one.role === 'condition' && !isYear(one),
	);
	if (!plain.includes(quantity)) return [];
	for (const member of list) {
		list.push(
			...plain.filter(
				(one) =>
					!list.includes(one) && /^(,|,? (or|and)) $/.test(textBetween(reading, one, member)),
			),
		);
	}
	const usable = reading.profile.columns.filter((column) =>
		list.every((one) => takes(column, one) && holds(column, one)),
	);
	return list.length > 1 ? likeliest(list.flatMap((one) => nearest(one, usable, reading))) : [];
}

/** "Cheaper than" is below, and "older than" above. */
function operatorsOf({ operators }: Quantity, near: ColumnMention[]): Operator[] | undefined {
	const direction = near.find((mention) => mention.direction)?.direction;
	if (!direction || operators?.length !== 2) return operators;
	return [direction === 'highest' ? '>' : '<'];
}

function isYear({ value }: Quantity): boolean {
	return /^(1[5-9]|2[01])\d\d$/.test(value);
}

function inUnits({ max }: ColumnProfile, { value, isPercent }: Quantity): string {
	return isPercent && max <= 1 ? String(Number(value) / 100) : value;
}

function takes({ type, min, max, isFlag }: ColumnProfile, quantity: Quantity): boolean {
	if (isFlag || !(min <= max)) return false;
	const isDate = Number.isNaN(Number(quantity.value));
	return type === 'date' ? isDate || isYear(quantity) : type === 'number' && !isDate;
}

function holds(column: ColumnProfile, quantity: Quantity): boolean {
	const { value } = quantity;
	const number = Number(inUnits(column, quantity));
	if (column.type !== 'date') return number >= column.min && number <= column.max;
	const [first, last] = [column.min, column.max].map((time) =>
		new Date(time).toISOString().slice(0, value.length),
	);
	return value >= first && value <= last;
}

/** In "the most sales in 2010", 2010 is a year. In "over 2010 sales" it is not. */
function calendarColumns(
	quantity: Quantity,
	usable: ColumnProfile[],
	reading: Reading,
): ColumnProfile[] {
	const before = reading.text.slice(0, quantity.start);
	if (new RegExp(`${CALENDAR_NAME.source} $`, 'i').test(before) && !isYear(quantity))
		return usable.filter(({ name }) => name.toLowerCase() === 'day');
	if (!isYear(quantity) || AMOUNT_FOLLOWS.test(before)) return [];
	const all = usable.filter((column) => column.type === 'date' || column.isYear);
	const holding = all.filter((column) => holds(column, quantity));
	const fitting =
		holding.length > 0 || !/\b(in|for|during|year|the|since|before|after|until) $/i.test(before)
			? holding
			: all;
	const named = fitting.filter((one) => reading.columns.some(({ column }) => column === one));
	return named.length > 0 ? named : fitting;
}

/** "Order 17", where there is an order_id. */
function numberedBy({ start, operators }: Quantity, { text, profile }: Reading): ColumnProfile[] {
	const noun = /(\p{L}+) (number |no\.? |#)?$/u.exec(text.slice(0, start))?.[1];
	if (!noun || operators) return [];
	return profile.columns.filter(
		({ name, isId, type }) => isId && type === 'number' && wordsOf(name)[0].stem === stemOf(noun),
	);
}

/** The mentions that stand closest to the number, among columns that could be compared with it. */
function nearest(quantity: Quantity, usable: ColumnProfile[], reading: Reading): ColumnMention[] {
	const { start, operators } = quantity;
	const beside = reading.columns.filter((named) => {
		const between = textBetween(reading, named, quantity);
		const reach = named.start < start ? (operators ? 4 : 1) : /^ \w+ of $/.test(between) ? 2 : 1;
		const continues = named.start < start && /\bbetween \S+ and $/.test(between);
		const isNewClause = named.start > start && /\b(and|or|in|for)\b|,/.test(between);
		return (
			usable.includes(named.column) &&
			(continues || wordsBetween(reading, named, quantity) <= reach) &&
			!isNewClause
		);
	});
	// In "earned over 5 dollars", the currency says nothing of which amount is meant.
	const telling = beside.filter(
		({ start: at, end }) => !/^(dollar|euro)s?$/i.test(reading.text.slice(at, end)),
	);
	const holding = (telling.length > 0 ? telling : beside).filter(({ column }) =>
		holds(column, quantity),
	);
	const able =
		holding.length > 0 ? holding : beside.filter(({ column }) => operators && !column.isCalendar);
	// The words of a comparison tie the number to what stands before them.
	const distance = (named: ColumnMention): number =>
		wordsBetween(reading, named, quantity) - (named.start < start && operators ? 1.5 : 0);
	const least = Math.min(...able.map(distance));
	const hasUnit = able.some((named) => named.start > start && distance(named) === 0);
	const compared = able.filter(
		(named) => named.direction && textBetween(reading, named, quantity) === ' than ',
	);
	if (compared.length > 0) return compared;
	const closest = able.filter((named) =>
		hasUnit ? named.start > start : distance(named) === least,
	);
	return able.filter(({ column }) => closest.some((named) => named.column === column));
}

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
			direction &&
			column.min < 0 &&
			/^(late|early)$/i.test(reading.text.slice(start, end)) &&
			reading.quantities.length === 0;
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
