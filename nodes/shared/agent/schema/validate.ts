import { Validator, type Schema } from '@cfworker/json-schema';
import { isJsonObject, type Json, type JsonSchema } from '../../json';
import { resolve } from './plain';

const MAX_REASONS = 3;
// These only say that something below them failed.
const WRAPPERS = new Set(['properties', 'items', 'additionalProperties', 'allOf', '$ref']);

/** Why the value does not fit the schema, in a few short sentences; undefined where it does. */
export function schemaViolation(value: Json, schema: JsonSchema): string | undefined {
	// The validator writes to the schema that it is given.
	const copy = JSON.parse(JSON.stringify(schema)) as Schema;
	const { valid, errors } = new Validator(copy, '2019-09', true).validate(value);
	if (valid) return undefined;
	const reasons = errors
		.filter(({ keyword }) => !WRAPPERS.has(keyword))
		.map(({ keyword, instanceLocation, error }) => {
			const path = decodeURI(instanceLocation.slice(2)).replaceAll('/', '.');
			const reason = keyword === 'false' ? 'This key is not allowed.' : error;
			return (path ? `${path}: ${reason}` : reason)
				.replace('Instance does not have required property', 'Missing')
				.replace('Instance', 'The value');
		});
	return [...new Set(reasons)].slice(0, MAX_REASONS).join(' ');
}

/** Throws where the schema itself is broken, which the validator would find only on some values. */
export function checkSchema(root: JsonSchema, node: unknown = root): void {
	if (typeof node !== 'object' || node === null) return;
	if (isJsonObject(node) && typeof node.pattern === 'string') new RegExp(node.pattern, 'u');
	if (isJsonObject(node) && typeof node.$ref === 'string') {
		const target = resolve(node.$ref, root);
		if (target === undefined || target === node) throw new Error(`${node.$ref} leads nowhere`);
	}
	for (const child of Object.values(node)) checkSchema(root, child);
}
