import { isJsonObject, type Json, type JsonSchema } from '../../json';

const MAX_DEPTH = 8;
const MAX_NODES = 2000;
const MAX_ENUM = 60;
const TYPES = ['string', 'number', 'integer', 'boolean', 'array', 'object', 'null'];
const SAID_IN_WORDS = ['default', 'minimum', 'maximum', 'format', 'pattern'];

type Loose = Record<string, Json | undefined>;

/**
 * Rewrites any JSON Schema with only the keywords that every Ollama version handles. Patterns and
 * large bounds can crash the server, and other keywords are dropped or refused, so they become
 * words in the description. Callers validate against the full schema afterwards.
 */
export function plainSchema(root: JsonSchema): JsonSchema {
	let nodesLeft = MAX_NODES;

	function visit(node: unknown, depth: number): JsonSchema {
		if (!isJsonObject(node) || depth > MAX_DEPTH || nodesLeft-- < 0) return { type: 'string' };
		const schema = flatten(node, root);
		const description = describe(schema);
		return { ...shape(schema, depth), ...(description && { description }) };
	}

	function shape(schema: Loose, depth: number): JsonSchema {
		const union = schema.properties ? undefined : (schema.anyOf ?? schema.oneOf);
		const types = [schema.type ?? []].flat().filter((type) => TYPES.includes(type as string));
		const members = Array.isArray(union) && union.length > 0 ? union : undefined;
		if (members || types.length > 1) {
			const options = members ?? types.map((type) => ({ ...schema, description: '', type }));
			return { anyOf: options.map((option) => visit(option, depth + 1)) };
		}
		const choices = 'const' in schema ? [schema.const ?? null] : schema.enum;
		const type = (types[0] as string | undefined) ?? impliedType(schema, choices);
		if (Array.isArray(choices) && choices.length > 0 && choices.length <= MAX_ENUM) {
			return { type, enum: choices };
		}
		if (type === 'array') return { type, items: visit(schema.items, depth + 1) };
		if (type !== 'object' || !isJsonObject(schema.properties)) return { type };
		const properties = Object.entries(schema.properties).filter(([, value]) => value !== false);
		const required = Array.isArray(schema.required) ? schema.required : [];
		return {
			type,
			properties: Object.fromEntries(properties.map(([k, value]) => [k, visit(value, depth + 1)])),
			required: properties.map(([key]) => key).filter((key) => required.includes(key)),
		};
	}

	return visit(root, 0);
}

/** Folds a local `$ref` and the parts of `allOf` into the schema that holds them. */
function flatten(schema: Loose, root: JsonSchema): Loose {
	const parts = [schema, ...(Array.isArray(schema.allOf) ? schema.allOf : [])]
		.filter(isJsonObject)
		.flatMap((part) => [resolve(part.$ref, root), part])
		.filter(isJsonObject);
	const properties = parts.map((part) => part.properties).filter(isJsonObject);
	return {
		...Object.fromEntries(parts.flatMap(Object.entries)),
		required: parts.flatMap((part) => (Array.isArray(part.required) ? part.required : [])),
		...(properties.length > 0 && {
			properties: Object.fromEntries(properties.flatMap(Object.entries)),
		}),
	};
}

export function resolve(reference: Json | undefined, root: JsonSchema): unknown {
	if (typeof reference !== 'string' || !reference.startsWith('#')) return undefined;
	const keys = reference.split('/').slice(1);
	return keys.reduce<unknown>((node, key) => (isJsonObject(node) ? node[key] : undefined), root);
}

function impliedType(schema: Loose, choices: Json | undefined): string {
	if (schema.properties) return 'object';
	if (schema.items) return 'array';
	const type = Array.isArray(choices) ? typeof choices[0] : 'string';
	return TYPES.includes(type) ? type : 'string';
}

function describe(schema: Loose): string {
	const limits = SAID_IN_WORDS.filter((key) => schema[key] !== undefined).map(
		(key) => `${key} ${JSON.stringify(schema[key])}`,
	);
	const description = typeof schema.description === 'string' ? schema.description : '';
	return limits.length > 0 ? `${description} (${limits.join(', ')})`.trim() : description;
}
