import type { INodeProperties } from 'n8n-workflow';
import type { Field, Fields } from '../analyses/field';
import { capitalize } from '../analyses/wording/lists';
import { repairArguments } from '../agent/repair';
import type { Json, JsonObject, JsonSchema } from '../json';

/** Names for the options that a capital letter does not make plain. */
const OPTION_NAMES: Readonly<Record<string, string>> = {
	std: 'Standard Deviation',
	distinct: 'Distinct Count',
	min: 'Minimum',
	max: 'Maximum',
	'month of year': 'Month of Year',
	iqr: 'Interquartile Range (IQR)',
	zscore: 'Z-Score',
	t_test: 'T-Test',
	paired_t_test: 'Paired T-Test',
	anova: 'ANOVA',
	chi_square: 'Chi-Square',
};

/** A field as the editor shows it. An optional one with no default starts blank. */
export function fieldProperty(name: string, field: Field): INodeProperties {
	const { displayName, description, required } = field;
	const common = { displayName, name, description, ...(required && { required }) };
	if (field.kind === 'column') {
		return {
			...common,
			type: 'string',
			default: '',
			placeholder: 'e.g. price',
			requiresDataPath: 'single',
		};
	}
	if (field.kind === 'columns') {
		return {
			...common,
			type: 'string',
			default: '',
			placeholder: 'e.g. region, year',
			requiresDataPath: 'multiple',
		};
	}
	if (field.kind === 'conditions') {
		return {
			...common,
			type: 'string',
			default: '',
			placeholder: 'e.g. price > 3',
			hint: 'One condition on each line',
			typeOptions: { rows: 2 },
		};
	}
	if (field.kind === 'boolean')
		return { ...common, type: 'boolean', default: field.default ?? false };
	if (field.kind === 'number') {
		const typeOptions = {
			minValue: field.min,
			maxValue: field.max,
			...(field.integer && { numberPrecision: 0 }),
		};
		return { ...common, type: 'number', default: field.default ?? null, typeOptions };
	}
	const options = field.options.map((value) => ({
		name: OPTION_NAMES[value] ?? capitalize(value),
		value,
	}));
	if (field.default === undefined && !required) options.unshift({ name: 'Not Set', value: '' });
	return { ...common, type: 'options', options, default: field.default ?? options[0].value };
}

/** The editor's values as arguments. A blank one is left out. */
export function readFields(fields: Fields, valueOf: (name: string) => unknown): JsonObject {
	const given: JsonObject = {};
	const properties: Record<string, JsonSchema> = {};
	for (const [name, { kind }] of Object.entries(fields)) {
		const value = valueOf(name) as Json | undefined;
		if (value === undefined || value === null || (typeof value === 'string' && value.trim() === ''))
			continue;
		if (kind === 'columns' || kind === 'conditions') {
			const texts = [value].flat().map(String);
			given[name] =
				kind === 'columns'
					? texts
					: texts.flatMap((text) => text.split('\n')).filter((line) => line.trim() !== '');
			continue;
		}
		given[name] = value;
		// An expression can give "5" for 5, or 2020 for a column of that name.
		properties[name] = { type: kind === 'number' || kind === 'boolean' ? kind : 'string' };
	}
	return repairArguments(given, { properties }).arguments;
}
