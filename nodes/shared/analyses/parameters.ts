import type { JsonSchema } from '../json';
import type { Table } from '../table/table';
import { withWhere } from './arguments';
import { columnsOfType } from './columns/find-column';
import type { Field, Fields } from './field';

/** The JSON Schema that a model sees. It leaves out what this table gives no use for. */
export async function parametersOf(fields: Fields, table: Table): Promise<JsonSchema> {
	const properties: Record<string, JsonSchema> = {};
	const required: string[] = [];
	for (const [name, field] of Object.entries(withWhere(fields))) {
		if (field.needs && (await columnsOfType(table, [field.needs])).length === 0) continue;
		properties[name] = { ...(await schemaOf(field, table)), description: field.description };
		if (field.required) required.push(name);
	}
	return { type: 'object', properties, required, additionalProperties: false };
}

async function schemaOf(field: Field, table: Table): Promise<JsonSchema> {
	if (field.kind === 'column' || field.kind === 'columns') {
		const names = await columnsOfType(table, field.types);
		// An empty enum is not valid JSON Schema, and no grammar can be made from it.
		const isOpen = names.length === 0 || (field.kind === 'column' && field.formula);
		const name: JsonSchema = { type: 'string', [isOpen ? 'examples' : 'enum']: names };
		return field.kind === 'column' ? name : { type: 'array', items: name };
	}
	if (field.kind === 'conditions') return { type: 'array', items: { type: 'string' } };
	const fallback = field.default === undefined ? {} : { default: field.default };
	if (field.kind === 'choice') return { type: 'string', enum: [...field.options], ...fallback };
	if (field.kind === 'boolean') return { type: 'boolean', ...fallback };
	return {
		type: field.integer ? 'integer' : 'number',
		...(field.min === undefined ? {} : { minimum: field.min }),
		...(field.max === undefined ? {} : { maximum: field.max }),
		...fallback,
	};
}
