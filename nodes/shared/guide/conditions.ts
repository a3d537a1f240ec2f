import { conditionText, type Operator } from '../analyses/filter/condition';
import type { JsonSchema } from '../json';
import type { Span } from '../words';
import type { ColumnProfile } from './profile';
import { CUES } from './question/cues';
import { overlaps, type ValueMention } from './question/mentions';
import type { Quantity } from './question/quantities';
import { hasAny, likeliest, wordsBetween, type Reading } from './question/reading';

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
	]
		.filter(({ options }) => options.length > 0)
		.sort((a, b) => a.start - b.start);
}

/** Conditions that a word may stand for without spelling them: "women" for sex = Female. */
export function synonymConditions(reading: Reading, taken: ColumnProfile[]): string[] {
	if (reading.unknown.length === 0 && !hasAny(reading, 'negation')) return [];
	return reading.profile.columns
		.filter((column) => !taken.includes(column) && (column.type === 'text' || column.isFlag))
		.flatMap(everyCategory)
		.slice(0, MAX_OPTIONS);
}

/** One place in the list for each certain restriction, so that none can be left out. */
export function whereSchema(required: string[][], optional: string[]): JsonSchema | undefined {
	const places = required.map((options) => ({ enum: options }));
	const extra = { enum: [...new Set(optional)] };
	const lists = [
		places,
		...(optional.length > 0
			? [
					[...places, extra],
					[extra, ...places],
				]
			: []),
	];
	if (optional.length > 0 && places.length === 0) lists[2] = [extra, extra];
	const schemas = lists
		.filter((list) => list.length > 0)
		.map((prefixItems) => ({ type: 'array', prefixItems }));
	return schemas.length > 0 ? { anyOf: schemas } : undefined;
}

function everyCategory({ name, categories = [] }: ColumnProfile): string[] {
	return categories.map((label) => condition(name, '=', label));
}

function isNegated({ text }: Reading, { start }: Span): boolean {
	return CUES.negation.test(text.slice(0, start).split(/\s+/).slice(-4).join(' '));
}

function valueRestriction(mention: ValueMention, reading: Reading): Restriction {
	const { start, end, isCertain } = mention;
	// "Lake county" settles which of two columns with the value Lake is meant.
	const beside = mention.values.filter(({ column }) =>
		reading.columns.some(
			(named) => named.column === column && wordsBetween(reading, named, mention) === 0,
		),
	);
	const values = beside.length > 0 ? beside : mention.values;
	const operators: Operator[] = isNegated(reading, mention) ? ['!=', '='] : ['='];
	const spelled = values.flatMap(({ column, label }) =>
		operators.map((operator) => condition(column.name, operator, label)),
	);
	// The name of a person or a place may also be held as a code in another column.
	const isRare = beside.length === 0 && values.every(({ column }) => !column.categories);
	const codes = isRare ? abbreviations(reading.text.slice(start, end), reading) : [];
	return {
		start,
		end,
		isCertain,
		options: [...spelled, ...codes],
		columns: values.map(({ column }) => column),
	};
}

function abbreviations(word: string, { profile }: Reading): string[] {
	return profile.columns.flatMap(({ name, categories = [] }) =>
		categories
			.filter(
				(code) =>
					/^\p{Lu}{1,3}$/u.test(code) && new RegExp(`^${[...code].join('.*')}`, 'i').test(word),
			)
			.map((code) => condition(name, '=', code)),
	);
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
		(column) => takes(column) && column.min <= column.max,
	);
	const near = reading.columns.filter((named) => {
		const gap = wordsBetween(reading, named, quantity);
		const isBeside = named.start < start ? gap <= (operators ? 4 : 1) : gap <= 1;
		return (
			usable.includes(named.column) && isBeside && (holds(named.column) || (operators && !isYear))
		);
	});
	const plausible = usable.filter(holds);
	const calendar =
		isYear && !near.length
			? plausible.filter((c) => c.type === 'date' || (c.min >= 1000 && c.max <= 2200))
			: [];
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
