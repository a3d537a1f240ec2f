import type { JsonSchema } from '../../json';

/** A plain schema's properties on one line, in about half the tokens of its JSON. */
export function signatureOf(schema: JsonSchema): string {
	return Object.entries(schema.properties ?? {})
		.map(([name, property]) => {
			const optional = schema.required?.includes(name) ? '' : '?';
			const note = property.description ? ` (${property.description})` : '';
			return `${name}${optional}: ${typeOf(property)}${note}`;
		})
		.join(', ');
}

export function typeOf(schema: JsonSchema): string {
	if (schema.enum) return schema.enum.map((option) => JSON.stringify(option)).join('|');
	if (schema.anyOf) return schema.anyOf.map(typeOf).join('|');
	if (schema.items) return `[${typeOf(schema.items)}]`;
	return schema.properties ? `{${signatureOf(schema)}}` : String(schema.type);
}
