import { groupsOf } from '../../analyses/compute/groups';
import { indexesWhere, missingTest } from '../../analyses/compute/rows';
import { numericTest } from '../../analyses/filter/numeric-test';
import { listOf, shorten } from '../../analyses/wording/lists';
import { cellAt } from '../../table/cell';
import { pause } from '../../table/pause';
import type { Cell, Column, Table } from '../../table/table';
import {
	asType,
	boundsText,
	columnName,
	columnOrFormula,
	type Measure,
	numericBounds,
	rowsAtFault,
} from './measurement';

/** The rows whose value a test rejects. Each distinct value is tested once; missing ones never. */
export async function rejectedRows(
	column: Column,
	rejects: (value: string) => boolean,
): Promise<Uint32Array> {
	const { codes, labels } = column.type === 'text' ? column : distinctValues(column);
	const rejected = new Uint8Array(labels.length);
	for (let code = 0; code < labels.length; code++) {
		const label = labels[code];
		if (label !== null && rejects(String(label))) rejected[code] = 1;
		// A test can be slow, and a value long.
		if (code % 256 === 0 || String(label).length > 100) await pause();
	}
	if (!rejected.includes(1)) return new Uint32Array();
	return indexesWhere(codes.length, (row) => codes[row] >= 0 && rejected[codes[row]] === 1);
}

function distinctValues(column: Column): { codes: Uint32Array; labels: Cell[] } {
	const { keys, firstRows } = groupsOf(column);
	return { codes: keys, labels: Array.from(firstRows, (row) => cellAt(column, row)) };
}

export const missing: Measure = async (check, subject) => {
	const { table } = subject;
	const column = await table.column(columnName(table, check.column));
	return rowsAtFault(subject, indexesWhere(table.rowCount, missingTest(column)), {
		expected: `a value in ${column.name}`,
		fault: `${column.name} missing`,
		columns: [column.name],
	});
};

export const allowedValues: Measure = async ({ column: given, values = [] }, subject) => {
	const { table } = subject;
	const name = columnName(table, given);
	const typed = await table.column(name);
	const allowed = new Set(values.map((value) => value.trim()));
	for (const value of values) {
		if (typed.type === 'number' && value.trim()) allowed.add(String(Number(value)));
		if (typed.type === 'boolean') allowed.add(value.trim().toLowerCase());
	}
	const rejects = (value: string): boolean => !allowed.has(value);
	let rows = await rejectedRows(typed, rejects);
	if (rows.length > 0 && typed.type !== 'text') {
		// The list may give a value as the file writes it, such as 19% or 31/12/2024.
		const { codes, labels } = await table.text(name);
		rows = rows.filter((row) => rejects(labels[codes[row]]));
	}
	const shown = values.slice(0, 12).map((value) => shorten(value));
	return rowsAtFault(subject, rows, {
		expected: `${name} is ${listOf(shown, values.length, 'or')}`,
		fault: `a value in ${name} that is not allowed`,
		columns: [name],
	});
};

export const range: Measure = async (check, subject) => {
	const { table } = subject;
	const { min, max } = check;
	const read = await columnOrFormula(table, check.column);
	const isDate = /^\d{4}-\d/.test(String(min ?? max));
	const column = asType(read, isDate ? ['date', 'number'] : ['number', 'date'], 'a range');
	const never = (): boolean => false;
	const below = min === undefined ? never : await numericTest(table, column, '<', String(min));
	const above = max === undefined ? never : await numericTest(table, column, '>', String(max));
	const misfits = new Set(column.misfits.map(({ row }) => row));
	const rows = indexesWhere(
		table.rowCount,
		(row) => below(row) || above(row) || (misfits.size > 0 && misfits.has(row)),
	);
	return rowsAtFault(subject, rows, {
		expected: `${column.name} is ${boundsText(check)}`,
		fault: `${column.name} out of range`,
		columns: [column.name],
	});
};

export const length: Measure = async (check, subject) => {
	const column = await subject.table.text(columnName(subject.table, check.column));
	const [min, max] = numericBounds(check);
	const rows = await rejectedRows(column, (value) => {
		const characters = /[\ud800-\udbff]/.test(value) ? [...value].length : value.length;
		return characters < min || characters > max;
	});
	return rowsAtFault(subject, rows, {
		expected: `${column.name} has ${boundsText(check)} characters`,
		fault: `${column.name} too short or too long`,
		columns: [column.name],
	});
};

export const reference: Measure = async ({ column, node = '', nodeColumn }, subject) => {
	const name = columnName(subject.table, column);
	const other = await subject.otherTable(node);
	const [own, known] = await comparable(subject.table, name, other, nodeColumn ?? name);
	const values = new Set<string>();
	for (let row = 0; known && row < other.rowCount; row++) {
		const value = cellAt(known, row);
		if (value !== null) values.add(String(value));
		if (row % 4096 === 0) await pause();
	}
	return rowsAtFault(subject, await rejectedRows(own, (value) => !values.has(value)), {
		expected: `${name} is found in ${nodeColumn ?? name} of ${node}`,
		fault: `${name} not found in ${node}`,
		columns: [name],
	});
};

/** Typed where both sides have one type, so that 7.0 finds 7; otherwise as written. */
async function comparable(
	table: Table,
	name: string,
	other: Table,
	given: string,
): Promise<[Column, Column | undefined]> {
	const own = await table.column(name);
	if (other.rowCount === 0) return [own, undefined];
	const otherName = columnName(other, given);
	const known = await other.column(otherName);
	return own.type === known.type
		? [own, known]
		: [await table.text(name), await other.text(otherName)];
}
