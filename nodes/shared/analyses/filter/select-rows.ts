import type { Table } from '../../table/table';
import { pause } from '../../table/pause';
import { indexesWhere } from '../compute/rows';
import { shorten } from '../wording/lists';
import { anyOf, type Clause, toClause } from './clause';
import { type Condition, conditionText } from './condition';
import { isCondition, parseCondition } from './parse-condition';
import { readCalendarName } from './read-period';

/** The rows that passed, with the clauses that chose them. */
export interface Selection {
	table: Table;
	clauses: readonly Clause[];
	/** The rows that a share is a share of. */
	allRows: number;
	sourceRow(row: number): number;
}

const selections = new WeakMap<Table, Map<string, Promise<Selection>>>();

/** Applies the editor's conditions, all of which must hold. Tools with one filter share a table. */
export async function applyFilter(table: Table, filter: readonly Condition[]): Promise<Selection> {
	const known = selections.get(table) ?? new Map<string, Promise<Selection>>();
	selections.set(table, known);
	const key = JSON.stringify(filter);
	const selection = known.get(key) ?? filterRows(table, filter);
	// One entry is enough for an agent's tools, and a loop over filters must not keep them all.
	known.clear();
	known.set(key, selection);
	return await selection;
}

async function filterRows(table: Table, filter: readonly Condition[]): Promise<Selection> {
	const clauses: Clause[] = [];
	// A table with no rows has no types to check a condition against, and often no columns.
	for (const condition of table.rowCount > 0 ? filter : []) {
		clauses.push(await toClause(table, condition, []));
	}
	return await narrow(
		{ table, clauses: [], allRows: table.rowCount, sourceRow: (row) => row },
		clauses,
	);
}

/** Reads a model's conditions. Several "=" on one column mean any of them. */
export async function readWhere(
	table: Table,
	where: readonly string[],
	repairs: string[],
): Promise<Clause[]> {
	const clauses = new Map<string, Clause>();
	for (const text of where) {
		const alternatives = text.split(' or ');
		if (
			alternatives.length > 1 &&
			alternatives.every((part) => isCondition(table.columnNames, part))
		) {
			const either: Clause[] = [];
			for (const part of alternatives) either.push(...(await readWhere(table, [part], repairs)));
			clauses.set(text, anyOf(either));
			continue;
		}
		const clause = await toClause(table, parseCondition(table.columnNames, text), repairs);

		const [first] = clause.conditions;
		if (!text.includes(first.column))
			repairs.push(`Read "${shorten(text)}" as a condition on ${first.column}.`);
		const key =
			first.operator === '=' ? `${first.column} = ${calendarPart(clause)}` : conditionText(first);
		const earlier = clauses.get(key);
		const isRepeat = clause.conditions.every(({ value }) =>
			earlier?.conditions.some((other) => other.value === value),
		);
		if (!isRepeat) clauses.set(key, earlier ? anyOf([earlier, clause]) : clause);
	}
	return [...clauses.values()];
}

/** December and 2013 are not alternatives: together they mean December 2013. */
function calendarPart({ column, conditions }: Clause): string {
	return (column.type === 'date' && readCalendarName(conditions[0].value)?.part) || '';
}

export async function narrow(from: Selection, clauses: readonly Clause[]): Promise<Selection> {
	if (clauses.length === 0) return from;
	const [first, ...others] = clauses;
	let rows = indexesWhere(from.table.rowCount, first.test);
	for (const { test } of others) {
		await pause();
		rows = rows.filter(test);
	}
	const table = from.table.select(rows);
	return {
		table,
		clauses: [...from.clauses, ...clauses],
		allRows: from.allRows,
		sourceRow: (row) => from.sourceRow(rows[row]),
	};
}

/** The texts that `readWhere` reads back as the same clause. */
export function clauseTexts({ conditions }: Clause): string[] {
	const texts = conditions.map(conditionText);
	return isList(conditions) ? texts : [texts.join(' or ')];
}

function isList(conditions: readonly Condition[]): boolean {
	return (
		conditions.length === 1 ||
		conditions.every(({ column, operator }) => operator === '=' && column === conditions[0].column)
	);
}

/** "(day = Sat or Sun) and size > 3". */
export function whereText(clauses: readonly Clause[]): string {
	const parts = clauses.map(({ conditions }) => {
		const value = conditions.map((condition) => shorten(condition.value)).join(' or ');
		const text = isList(conditions)
			? conditionText({ ...conditions[0], value })
			: conditions.map(conditionText).join(' or ');
		return conditions.length > 1 && clauses.length > 1 ? `(${text})` : text;
	});
	return parts.join(' and ');
}
