import { conditionText, type Operator } from '../analyses/filter/condition';
import type { Span } from '../words';
import type { ColumnProfile } from './profile';
import { CALENDAR_NAME, NEGATED } from './question/cues';
import { abbreviated, overlaps, type ValueMention } from './question/mentions';
import type { Quantity } from './question/quantities';
import { likeliest, wordsBetween, type Reading } from './question/reading';

const MAX_OPTIONS = 80;
const ANY_COMPARISON: Operator[] = ['=', '>', '>=', '<', '<='];

/** Something in the question that picks rows, with the conditions that it could mean. */
export interface Restriction extends Span {
	options: string[];
	columns: ColumnProfile[];
	/** A call that leaves it out answers another question. */
	isCertain: boolean;
}

export function condition(column: string, operator: Operator, value = ''): string {
	return conditionText({ column, operator, value });
}

export function restrictionsOf(reading: Reading): Restriction[] {
	const conditions = reading.quantities.filter(({ role }) => role === 'condition');
	return [
		...reading.values.map((mention) => valueRestriction(mention, reading)),
		...conditions.map((quantity) => numberRestriction(quantity, reading)),
		...flagRestrictions(reading),
		...calendarRestrictions(reading),
		...absenceRestrictions(reading),
	]
		.filter(({ options }) => options.length > 0)
		.sort((a, b) => a.start - b.start);
}

export function everyCategory({ name, categories = [] }: ColumnProfile): string[] {
	return categories.map((label) => condition(name, '=', label));
}

function isNegated({ text }: Reading, { start }: Span): boolean {
	return NEGATED.test(text.slice(0, start));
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
	const values = [...spelled, ...codes];
	const operator = isNegated(reading, mention) ? '!=' : '=';
	const options = values.map(({ column, label }) => condition(column.name, operator, label));
	return { start, end, isCertain, options, columns: values.map(({ column }) => column) };
}

function numberRestriction(quantity: Quantity, reading: Reading): Restriction {
	const { start, end, value, operators, isPercent } = quantity;
	const isYear = /^\d{4}$/.test(value);
	const inUnits = (column: ColumnProfile): string =>
		isPercent && column.max <= 1 ? String(Number(value) / 100) : value;
	const takes = ({ type }: ColumnProfile): boolean =>
		Number.isNaN(Number(value))
			? type === 'date'
			: type === 'number' || (type === 'date' && isYear);
	const holds = (column: ColumnProfile): boolean => {
		if (column.type !== 'date')
			return Number(inUnits(column)) >= column.min && Number(inUnits(column)) <= column.max;
		const [first, last] = [column.min, column.max].map((time) =>
			new Date(time).toISOString().slice(0, value.length),
		);
		return value >= first && value <= last;
	};
	const usable = reading.profile.columns.filter(
		(column) => takes(column) && column.min <= column.max && !column.isFlag,
	);
	const near = reading.columns.filter((named) => {
		const gap = wordsBetween(reading, named, quantity);
		const isBeside = named.start < start ? gap <= (operators ? 4 : 1) : gap <= 1;
		return (
			usable.includes(named.column) && isBeside && (holds(named.column) || (operators && !isYear))
		);
	});
	const plausible = usable.filter((column) => holds(column) && !column.isId);
	const calendar =
		isYear && !near.length ? plausible.filter((c) => c.type === 'date' || c.isYear) : [];
	const columns =
		[likeliest(near), calendar, plausible, operators ? usable : []].find(
			(list) => list.length > 0,
		) ?? [];
	const isDefinite =
		operators !== undefined ||
		calendar.length > 0 ||
		near.length > 0 ||
		Number.isNaN(Number(value));
	const comparisons = operators ?? (isDefinite ? ['='] : ANY_COMPARISON);
	const options = columns.flatMap((column) =>
		comparisons.map((operator) => condition(column.name, operator, inUnits(column))),
	);
	return { start, end, columns, isCertain: isDefinite, options: options.slice(0, MAX_OPTIONS) };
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
			const wanted = isNegated(reading, mention) ? /^(no?|0|false)$/i : /^(y(es)?|1|true)$/i;
			const options = columns.flatMap((column) =>
				everyCategory({
					...column,
					categories: column.categories?.filter((label) => wanted.test(label)),
				}),
			);
			return { start: mention.start, end: mention.end, columns, options, isCertain: true };
		});
}

/** "In December" or "on Mondays", where the table has dates. */
function calendarRestrictions({ profile, text, values, quantities }: Reading): Restriction[] {
	const columns = profile.columns.filter(({ type }) => type === 'date');
	return [...text.matchAll(CALENDAR_NAME)]
		.map(({ 0: name, index }) => ({ start: index, end: index + name.length }))
		.filter((span) => ![...values, ...quantities].some((other) => overlaps(other, span)))
		.map(({ start, end }) => {
			const name = text.slice(start, end).replace(/s$/, '');
			return {
				start,
				end,
				columns,
				isCertain: true,
				options: columns.map((column) => condition(column.name, '=', name)),
			};
		});
}

/** "With no discount" is a category that says none, a zero, or a gap. */
function absenceRestrictions(reading: Reading): Restriction[] {
	const denied = reading.columns.filter(
		({ column, start }) =>
			!column.isFlag && /\b(no|without( any| a)?) $/i.test(reading.text.slice(0, start)),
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
