import { Problem } from '../../problem';
import type { Column, Table, TextColumn } from '../../table/table';
import { findColumn, requireType } from '../columns/find-column';
import { readColumn } from '../columns/read-column';
import { missingTest } from '../compute/rows';
import { sentences } from '../wording/lists';
import { findCategory, unknownCategory } from './categories';
import { type Condition, conditionText, takesValue, unquote } from './condition';
import { numericTest, type RowTest } from './numeric-test';

/** A condition that was checked against a table. */
export interface Clause {
	column: Column;
	/** With real names and values. Of several, one must hold. */
	conditions: Condition[];
	test: RowTest;
	/** Says which values exist, for a value that the column does not hold. */
	unknownValue?: Problem;
}

export async function toClause(table: Table, given: Condition, repairs: string[]): Promise<Clause> {
	const { operator } = given;
	const name = findColumn(table.columnNames, given.column) ?? given.column;
	const column = await readColumn(table, name);
	if (name !== given.column) repairs.push(`Read "${given.column}" as the column ${name}.`);
	const condition = { ...given, column: name };
	const clauseOf = (test: RowTest): Clause => ({ column, conditions: [condition], test });

	if (!takesValue(operator)) {
		const isMissing = missingTest(column);
		return clauseOf(operator === 'is missing' ? isMissing : (row) => !isMissing(row));
	}
	if (given.value.trim() === '') {
		throw new Problem(
			`The condition "${conditionText(condition).trim()}" has no value`,
			`Give a value, or use "${name} is missing".`,
		);
	}
	if (operator === 'is one of') {
		const clauses: Clause[] = [];
		for (const value of splitList(given.value)) {
			clauses.push(await toClause(table, { column: name, operator: '=', value }, repairs));
		}
		return anyOf(clauses);
	}
	if (operator === 'contains') {
		await requireType(table, name, ['text'], '"contains"');
		const { codes, labels } = column as TextColumn;
		const wanted = given.value.toLowerCase();
		const holds = labels.map((label) => label.toLowerCase().includes(wanted));
		return clauseOf((row) => codes[row] >= 0 && holds[codes[row]]);
	}
	if (column.type !== 'text') {
		return clauseOf(await numericTest(table, column, operator as '=', given.value));
	}
	if (operator !== '=' && operator !== '!=') {
		throw new Problem(
			`${name} is a text column, so "${operator}" does not apply`,
			sentences(...column.notes, 'Use =, != or contains.'),
		);
	}
	return categoryClause(column, condition, repairs);
}

export function anyOf(clauses: readonly Clause[]): Clause {
	if (clauses.length === 1) return clauses[0];
	return {
		column: clauses[0].column,
		conditions: clauses.flatMap((clause) => clause.conditions),
		test: (row) => clauses.some((clause) => clause.test(row)),
		unknownValue: clauses.find((clause) => clause.unknownValue)?.unknownValue,
	};
}

function categoryClause(column: TextColumn, condition: Condition, repairs: string[]): Clause {
	const found = findCategory(column, condition.value);
	const value = found ?? condition.value;
	if (value !== condition.value)
		repairs.push(`Read "${condition.value}" as ${value} in ${column.name}.`);
	const { codes } = column;
	const code = found === undefined ? NaN : column.labels.indexOf(found);
	return {
		column,
		conditions: [{ ...condition, value }],
		test:
			condition.operator === '='
				? (row) => codes[row] === code
				: (row) => codes[row] >= 0 && codes[row] !== code,
		unknownValue: found === undefined ? unknownCategory(column, value) : undefined,
	};
}

/** Splits at commas outside quotes. */
export function splitList(text: string): string[] {
	const inner = text.trim().replace(/^\((.*)\)$|^\[(.*)\]$/s, '$1$2');
	const parts = inner.match(/\s*(?:"[^"]*"|'[^']*')\s*(?=,|$)|[^,]+/g) ?? [''];
	return parts.map((part) => unquote(part.trim()));
}
