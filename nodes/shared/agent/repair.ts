import { isJsonObject, parseJson, type Json, type JsonObject, type JsonSchema } from '../json';
import { Problem } from '../problem';
import { plainSchema } from './schema/plain';
import type { CheckedArguments } from './tool';

export const NOT_AN_OBJECT = 'The arguments must be a JSON object.';

const BLANK = /^(none|null|undefined|n\/a|)$/i;
const DECIMAL = /^-?(0|[1-9]\d*)(\.\d+)?$/;

/** Mends the slips that have only one reading, and says what it changed. It validates nothing. */
export function repairArguments(raw: Json | undefined, schema: JsonSchema): CheckedArguments {
	const repairs: string[] = [];
	const inlined = '$defs' in schema || 'definitions' in schema ? plainSchema(schema) : schema;
	return { arguments: repairObject(asObject(raw, repairs), inlined, '', repairs), repairs };
}

function asObject(raw: Json | undefined, repairs: string[]): JsonObject {
	if (isJsonObject(raw)) return raw;
	if (raw === undefined || raw === null || raw === '') return {};
	const parsed = typeof raw === 'string' ? parseJson(raw) : undefined;
	if (!isJsonObject(parsed)) throw new Problem(NOT_AN_OBJECT);
	repairs.push('The arguments came as text and were read as JSON.');
	return parsed;
}

function repairObject(
	object: JsonObject,
	schema: JsonSchema,
	path: string,
	repairs: string[],
): JsonObject {
	const properties = new Map(Object.entries(schema.properties ?? {}));
	const entries = Object.entries(object).flatMap(([key, value]): [string, Json][] => {
		const property = properties.get(key);
		if (!property) return [[key, value]];
		if (!schema.required?.includes(key) && isPlaceholder(value, property)) {
			repairs.push(`${path}${key}: ${JSON.stringify(value)} was read as not given.`);
			return [];
		}
		return [[key, repairValue(value, property, path + key, repairs)]];
	});
	return Object.fromEntries(entries);
}

function isPlaceholder(value: Json, schema: JsonSchema): boolean {
	if (value === null) return !typesOf(schema).includes('null');
	if (typeof value !== 'string' || !BLANK.test(value.trim())) return false;
	const known = knownValues(schema.items ?? schema);
	// Free text may really be empty, or the word "none".
	if (known.length === 0) return !typesOf(schema).includes('string');
	return !known.some((option) => option.toLowerCase() === value.toLowerCase());
}

function repairValue(value: Json, schema: JsonSchema, path: string, repairs: string[]): Json {
	const read = reread(value, schema);
	if (read !== value) {
		repairs.push(`${path}: ${JSON.stringify(value)} was read as ${JSON.stringify(read)}.`);
	}
	const { items } = schema;
	if (Array.isArray(read) && items) {
		return read.map((item, index) => repairValue(item, items, `${path}[${index}]`, repairs));
	}
	return isJsonObject(read) ? repairObject(read, schema, `${path}.`, repairs) : read;
}

function reread(value: Json, schema: JsonSchema): Json {
	const types = typesOf(schema);
	if (types.includes('string')) return rereadAsText(value, knownValues(schema), types);
	if (types.includes('array')) return rereadAsList(value, knownValues(schema.items ?? {}));
	if (typeof value !== 'string') return value;
	const text = value.trim();
	if (types.some((type) => type === 'number' || type === 'integer') && DECIMAL.test(text)) {
		return Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER ? Number(text) : value;
	}
	if (types.includes('boolean') && /^(true|false)$/i.test(text)) return /^t/i.test(text);
	const parsed = types.includes('object') ? parseJson(text) : undefined;
	return isJsonObject(parsed) ? parsed : value;
}

function rereadAsText(value: Json, known: string[], types: string[]): Json {
	if (typeof value === 'number' || typeof value === 'boolean') {
		return types.every((type) => type === 'string' || type === 'null') ? String(value) : value;
	}
	if (known.length === 0 || (typeof value === 'string' && known.includes(value))) return value;
	const list = typeof value === 'string' ? parseJson(value) : value;
	const text = Array.isArray(list) && list.length === 1 ? list[0] : value;
	if (typeof text !== 'string') return value;
	if (known.includes(text)) return text;
	const matches = known.filter((option) => option.toLowerCase() === text.trim().toLowerCase());
	return matches.length === 1 ? matches[0] : text;
}

function rereadAsList(value: Json, known: string[]): Json {
	if (Array.isArray(value) || value === null) return value;
	const parsed = typeof value === 'string' && !known.includes(value) ? parseJson(value) : undefined;
	return Array.isArray(parsed) ? parsed : [value];
}

function typesOf(schema: JsonSchema): string[] {
	return [schema.type ?? [], ...(schema.anyOf ?? schema.oneOf ?? []).map(typesOf)].flat();
}

function knownValues(schema: JsonSchema): string[] {
	return (schema.enum ?? schema.examples ?? []).filter((option) => typeof option === 'string');
}
