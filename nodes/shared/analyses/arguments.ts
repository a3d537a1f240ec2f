import type { z as Zod, ZodTypeAny } from 'zod';
import type { JsonObject } from '../json';
import { Problem } from '../problem';
import type { Table } from '../table/table';
import { unknownColumn } from '../table/unknown-column';
import { findColumn, requireType, splitColumns } from './columns/find-column';
import { parseFormula } from './columns/formula';
import type { ColumnField, ColumnsField, Field, Fields } from './field';
import { listOf, shorten } from './wording/lists';

const MAX_CONDITIONS = 20;

/** Every analysis takes a filter besides its own fields. */
export function withWhere(fields: Fields): Fields {
	const description = 'Conditions that rows must meet, such as "price > 3"';
	return { ...fields, where: { kind: 'conditions', displayName: 'Where', description } };
}

/** Checks names, types and ranges. `where` is taken besides the fields. Defaults are not filled in. */
export async function validateArguments(fields: Fields, args: JsonObject): Promise<JsonObject> {
	const { z } = await import('zod');
	const all = withWhere(fields);
	const shape = Object.entries(all).map(([name, field]): [string, ZodTypeAny] => {
		const type = zodType(z, field);
		return [name, field.required ? type : type.optional()];
	});

	const parsed = z.strictObject(Object.fromEntries(shape)).safeParse(args);
	if (parsed.success) return parsed.data as JsonObject;

	const { issues } = parsed.error;
	const unknown = issues.find((issue) => issue.code === 'unrecognized_keys');
	if (unknown) {
		throw new Problem(
			`There is no argument "${shorten(unknown.keys[0])}"`,
			`The arguments are ${listOf(Object.keys(all))}.`,
		);
	}
	const name = String(issues[0].path[0]);

	const what =
		args[name] === undefined ? 'is required' : `cannot be ${shorten(JSON.stringify(args[name]))}`;
	throw new Problem(`"${name}" ${what}`, `Give ${expected(all[name])}.`);
}

function zodType(z: typeof Zod, field: Field): ZodTypeAny {
	if (field.kind === 'column') return z.string().min(1);
	if (field.kind === 'columns') return z.array(z.string()).min(field.required ? 1 : 0);
	if (field.kind === 'conditions') return z.array(z.string()).max(MAX_CONDITIONS);
	if (field.kind === 'choice') return z.enum(field.options as [string, ...string[]]);
	if (field.kind === 'boolean') return z.boolean();
	const number = z
		.number()
		.min(field.min ?? -Infinity)
		.max(field.max ?? Infinity);
	return field.integer ? number.int() : number;
}

function expected(field: Field): string {
	if (field.kind === 'column') return 'the name of one column';
	if (field.kind === 'columns') return 'a list of column names';
	if (field.kind === 'conditions')
		return `a list of up to ${MAX_CONDITIONS} conditions, such as ["price > 3"]`;
	if (field.kind === 'choice') return listOf(field.options, field.options.length, 'or');
	if (field.kind === 'boolean') return 'true or false';
	const from = field.min === undefined ? '' : ` from ${field.min}`;
	const to = field.max === undefined ? '' : ` to ${field.max}`;
	return `a ${field.integer ? 'whole ' : ''}number${from}${to}`;
}

/** Gives each column argument its real name, and checks that column's type. */
export async function resolveColumns(
	table: Table,
	fields: Fields,
	args: JsonObject,
	repairs: string[],
): Promise<JsonObject> {
	const resolve = async (
		given: string,
		name: string,
		field: ColumnField | ColumnsField,
	): Promise<string> => {
		const column = findColumn(table.columnNames, given);
		if (column === undefined) {
			if (field.kind === 'columns' || !field.formula) throw unknownColumn(given, table.columnNames);
			parseFormula(table.columnNames, given);
			return given.trim();
		}
		if (column !== given) repairs.push(`Read "${given}" as the column ${column}.`);
		if (field.types) await requireType(table, column, field.types, `"${name}"`);
		return column;
	};

	const resolved = { ...args };
	for (const [name, field] of Object.entries(fields)) {
		const value = args[name];
		if (value === undefined) continue;
		if (field.kind === 'column') resolved[name] = await resolve(value as string, name, field);
		if (field.kind !== 'columns') continue;
		const columns = new Set<string>();
		for (const text of value as string[]) {
			const parts = table.columnNames.includes(text)
				? [text]
				: splitColumns(table.columnNames, text);
			if (parts.length > 1) repairs.push(`Read "${text}" as a list of columns.`);
			for (const part of parts) columns.add(await resolve(part, name, field));
		}
		if (columns.size > 0) resolved[name] = [...columns];
		else delete resolved[name];
	}
	return resolved;
}

export function defaultsOf(fields: Fields): JsonObject {
	const defaults = Object.entries(fields).flatMap(([name, field]) =>
		'default' in field && field.default !== undefined ? [[name, field.default]] : [],
	);
	return Object.fromEntries(defaults) as JsonObject;
}
