import type { Json, JsonSchema } from '../../json';
import { isMeasure, type ColumnProfile } from '../profile';
import type { Request } from '../request';

/**
 * One shape that a call may take: its arguments, in the order in which they are written. An
 * argument whose schema has a `default` may be left out.
 */
export type Form = Record<string, JsonSchema | undefined>;

/** The one value that an argument may have.  */
export function exactly(value: Json): JsonSchema {
	return Array.isArray(value) ? eachOf(value.map((item) => [String(item)])) : oneOf([value]);
}

export function oneOf(options: readonly Json[]): JsonSchema {
	return { enum: [...options] };
}

export function someOf(options: readonly string[], maxItems = 1): JsonSchema {
	return { type: 'array', items: oneOf(options), minItems: 1, maxItems };
}

/** A list with one place for each set of options, so that none can be left out. */
export function eachOf(places: readonly (readonly string[])[]): JsonSchema {
	return { type: 'array', prefixItems: places.map(oneOf) };
}

export function namesOf(columns: readonly ColumnProfile[]): string[] {
	return columns.map(({ name }) => name);
}

export function datesOf({ reading }: Request): string[] {
	return namesOf(reading.profile.columns.filter(({ type }) => type === 'date'));
}

/** A column that the question means by a word that only the model knows. */
export function unsaidColumn({ reading, required }: Request): JsonSchema {
	const others = reading.profile.columns.filter(
		(column) => !required.some(({ columns }) => columns.includes(column)),
	);
	return someOf(namesOf(/^\W*how\b/i.test(reading.text) ? others.filter(isMeasure) : others));
}

/** Gives each form the rows that the question picks, and no others. */
export function withWhere(
	forms: Form[],
	{ required, optional }: Pick<Request, 'required' | 'optional'>,
): Form[] {
	const places = required.map(({ options }) => options);
	const lists = optional.length > 0 ? [places, [...places, optional]] : [places];
	return forms.flatMap((form) =>
		lists.map((list) => ({ ...form, where: list.length > 0 ? eachOf(list) : undefined })),
	);
}

/** Arguments that the user fixed are left out, as they are in the tool's own `parameters`. */
export function schemaOf(
	forms: Form[],
	{ properties: open = {} }: JsonSchema,
): JsonSchema | undefined {
	const anyOf = forms
		.map((form) =>
			Object.entries(form).filter(
				(entry): entry is [string, JsonSchema] => entry[1] !== undefined && entry[0] in open,
			),
		)
		.filter((entries) => entries.every(([, schema]) => (schema.items ?? schema).enum?.length !== 0))
		.map((entries) => ({
			type: 'object',
			properties: Object.fromEntries(entries),
			required: entries.filter(([, schema]) => schema.default === undefined).map(([name]) => name),
			additionalProperties: false,
		}));
	return anyOf.length > 0 ? { anyOf } : undefined;
}
