import { isJsonObject, type Json, type JsonSchema } from '../../json';

/** The schema of values that look like the example. Every key is required. */
export function schemaFromExample(example: Json): JsonSchema {
	if (Array.isArray(example)) return { type: 'array', items: schemaFromExample(example[0] ?? '') };
	if (example === null) return { type: ['string', 'number', 'null'] };
	if (!isJsonObject(example)) return { type: typeof example };
	const entries = Object.entries(example).map(([key, value]) => [key, schemaFromExample(value)]);
	return {
		type: 'object',
		properties: Object.fromEntries(entries) as Record<string, JsonSchema>,
		required: Object.keys(example),
		additionalProperties: false,
	};
}
