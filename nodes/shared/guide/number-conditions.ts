import type { Operator } from '../analyses/filter/condition';
import { stemOf, wordsOf } from '../words';
import { isPeriod, type ColumnProfile } from './profile';
import { CALENDAR_NAME } from './question/cues';
import type { ColumnMention } from './question/mention';
import type { Quantity } from './question/quantities';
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
