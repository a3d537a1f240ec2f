import { findColumn } from '../../analyses/columns/find-column';
import { readColumn } from '../../analyses/columns/read-column';
import { DAY } from '../../analyses/compute/periods';
import { indexesWhere, missingTest } from '../../analyses/compute/rows';
import { toClause } from '../../analyses/filter/clause';
import {
	COMPARISONS,
	type Comparison,
	type Condition,
	takesValue,
} from '../../analyses/filter/condition';
import { numericTest, type RowTest } from '../../analyses/filter/numeric-test';
import { parseCondition } from '../../analyses/filter/parse-condition';
import { shorten } from '../../analyses/wording/lists';
import { attempt, Problem } from '../../problem';
import type { Column, NumericColumn, Table } from '../../table/table';
import { columnOrFormula, type Measure, rowsAtFault } from './measurement';

export interface RowRule {
	holds: RowTest;
	/** The sides that need a value for the rule to be judged. */
	sides: Column[];
}

export const rule: Measure = async ({ rule: text = '', margin }, subject) => {
	const columns = new Set<string>();
	const table: Table = {
		...subject.table,
		column: async (name) => await subject.table.column(name).finally(() => columns.add(name)),
	};
	const { holds, sides } = await readRule(table, text, margin);
	const gaps = sides.map(missingTest);
	const rows = indexesWhere(table.rowCount, (row) => !holds(row) && !gaps.some((gap) => gap(row)));
	return rowsAtFault(subject, rows, {
		expected: shorten(text, 120),
		fault: `${shorten(text, 120)} not true`,
		columns: [...columns],
	});
};

/** A filter's condition, whose right side may also be a column or a formula. */
export async function readRule(table: Table, text: string, margin = 0): Promise<RowRule> {
	const condition = parseCondition(table.columnNames, text);
	const isQuoted = /["']$/.test(text.trim());
	if (!isQuoted && /\s(and|or)\s.*([<>=]|\sis\s|\scontains\s)/i.test(condition.value)) {
		throw new Problem(`"${shorten(text)}" joins several conditions`, 'Give each one separately.');
	}
	const left = await columnOrFormula(table, condition.column);
	if (!takesValue(condition.operator))
		return { holds: (await toClause(table, condition, [])).test, sides: [] };
	if (isBlank(left)) return { holds: () => false, sides: [left] };

	const operator = COMPARISONS.find((comparison) => comparison === condition.operator);
	const right = operator && !isQuoted ? await rightSide(table, left, condition) : undefined;
	if (!operator || !right)
		return { holds: (await toClause(table, condition, [])).test, sides: [left] };
	return { holds: await compare(table, left, operator, right, margin), sides: [left, right] };
}

function isBlank(column: Column): boolean {
	return column.type === 'text' && column.labels.length === 0;
}

async function rightSide(
	table: Table,
	left: Column,
	{ value }: Condition,
): Promise<Column | undefined> {
	if (left.type === 'number' && value.trim() && Number.isFinite(Number(value))) {
		return { ...left, values: new Float64Array(table.rowCount).fill(Number(value)), misfits: [] };
	}
	// In "status = shipped", a value that the column holds wins over a column of that name.
	if (left.type === 'text' && left.labels.includes(value)) return undefined;
	const name = findColumn(table.columnNames, value);
	if (name === undefined && left.type !== 'number') return undefined;
	const read = await attempt(() => readColumn(table, name ?? value));
	if (read.ok)
		return read.value.type === left.type || (left.type !== 'text' && isBlank(read.value))
			? read.value
			: undefined;
	if (/\p{L}/u.test(value)) throw read.error;
	return undefined;
}

async function compare(
	table: Table,
	left: Column,
	operator: Comparison,
	right: Column,
	margin: number,
): Promise<RowTest> {
	if (left.type !== 'text' && right.type !== 'text') {
		return await numericTest(table, difference(left, right, margin), operator, '0');
	}
	if (left.type !== 'text' || right.type !== 'text') return () => false;
	if (operator !== '=' && operator !== '!=') {
		throw new Problem(
			`${left.name} is a text column, so "${operator}" does not apply`,
			'Use = or !=.',
		);
	}
	return (row) =>
		left.codes[row] >= 0 &&
		right.codes[row] >= 0 &&
		(left.labels[left.codes[row]] === right.labels[right.codes[row]]) === (operator === '=');
}

function difference(left: NumericColumn, right: NumericColumn, margin: number): NumericColumn {
	// A date with no time is neither before nor after a time on the same day.
	const byDay = left.clock === 'date' || right.clock === 'date';
	const values = left.values.map((value, row) => {
		const other = right.values[row];
		if (left.type === 'date')
			return byDay ? Math.floor(value / DAY) - Math.floor(other / DAY) : value - other;
		// 0.1 * 3 is not exactly 0.3 in binary.
		const rounding =
			Number.isInteger(value) && Number.isInteger(other) ? 0 : 1e-12 * Math.max(Math.abs(value), 1);
		return Math.abs(value - other) <= margin + rounding ? 0 : value - other;
	});
	return { ...left, type: 'number', values };
}
