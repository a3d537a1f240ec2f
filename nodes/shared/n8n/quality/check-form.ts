import type { IDataObject, INodeProperties } from 'n8n-workflow';
import { splitList } from '../../analyses/filter/clause';
import { CATALOG, CHECK_TYPES, settingsOf } from '../../quality/catalog';
import type { Settings } from '../../quality/check';
import { FORMATS } from '../../quality/formats';
import { AGGREGATES, COLUMN_TYPES } from '../../quality/read-setting';

type Field = Omit<INodeProperties, 'name'>;

const titled = (value: string): { name: string; value: string } => ({
	name: value[0].toUpperCase() + value.slice(1),
	value,
});

function text(displayName: string, example: string, description: string): Field {
	return { displayName, type: 'string', default: '', placeholder: `e.g. ${example}`, description };
}

const FIELDS: Record<keyof Settings, Field> = {
	column: {
		...text(
			'Column',
			'price',
			'The column to check. Where it may be left empty, every column is checked.',
		),
		requiresDataPath: 'single',
	},
	columns: {
		...text('Columns', 'order_id, line', 'The columns of the key, separated by commas'),
		requiresDataPath: 'multiple',
	},
	values: text(
		'Values',
		'new, paid, shipped',
		'Separated by commas. Put a value that has a comma in double quotes.',
	),
	min: text('Minimum', '0', 'The lowest that is allowed, or empty for no limit'),
	max: text('Maximum', '100', 'The highest that is allowed, or empty for no limit'),
	pattern: text('Pattern', '[A-Z]{2}-\\d+', 'A regular expression that the whole value must match'),
	format: {
		displayName: 'Format',
		type: 'options',
		default: 'email',
		options: Object.entries(FORMATS).map(([value, { displayName }]) => ({
			name: displayName,
			value,
		})),
	},
	dataType: {
		displayName: 'Value Type',
		type: 'options',
		default: '',
		options: [{ name: 'That of Most Values', value: '' }, ...COLUMN_TYPES.map(titled)],
	},
	types: text(
		'Columns and Types',
		'price: number, day: date, note',
		'Separated by commas. A type is number, text, boolean or date, and may be left out.',
	),
	exact: {
		displayName: 'No Other Columns',
		type: 'boolean',
		default: false,
		description: 'Whether a column that is not listed is a fault',
	},
	maxAgeHours: {
		displayName: 'Maximum Age (Hours)',
		type: 'number',
		default: 24,
		typeOptions: { minValue: 0 },
	},
	node: text(
		'Other Node',
		'Read Customers',
		'The name of the earlier node that puts out the other table',
	),
	nodeColumn: text(
		'Other Column',
		'customer_id',
		'The column of the other table, if it has another name',
	),
	statistic: {
		displayName: 'Statistic',
		type: 'options',
		default: 'mean',
		options: AGGREGATES.map(titled),
	},
	rule: text(
		'Rule',
		'shipped >= ordered',
		'A column or formula, a comparison, and a value, column or formula',
	),
	margin: {
		displayName: 'Margin',
		type: 'number',
		default: 0,
		description:
			'How far apart two numbers may be and still count as equal, such as 0.01 for cents',
	},
	method: {
		displayName: 'Method',
		type: 'options',
		default: 'iqr',
		options: [
			{ name: 'Interquartile Range', value: 'iqr' },
			{ name: 'Z-Score', value: 'zscore' },
		],
	},
	threshold: text('Threshold', '3', 'If empty, 1.5 interquartile ranges or 3 standard deviations'),
	where: text(
		'Only Rows Where',
		'status = shipped',
		'A condition. Rows that do not meet it are not checked.',
	),
};

const settingFields = (Object.keys(FIELDS) as Array<keyof Settings>).map((name) => ({
	...FIELDS[name],
	name,
	displayOptions: { show: { type: CHECK_TYPES.filter((type) => settingsOf(type).includes(name)) } },
}));

export const checkFields: INodeProperties[] = [
	{
		displayName: 'Check',
		name: 'type',
		type: 'options',
		default: 'missing',
		options: CHECK_TYPES.map((value) => ({
			name: CATALOG[value].displayName,
			value,
			description: CATALOG[value].description,
		})),
	},
	...settingFields,
	{
		...text(
			'Tolerance',
			'3 or 5%',
			'Up to this much wrong, the check passes. If empty, nothing may be wrong.',
		),
		name: 'tolerance',
	},
	{
		displayName: 'Beyond the Tolerance',
		name: 'level',
		type: 'options',
		default: 'fail',
		options: [
			{ name: 'Fail', value: 'fail' },
			{ name: 'Warn', value: 'warn' },
			{
				name: 'Do Not Check',
				value: 'off',
				description: 'Also turns off the automatic check of this kind',
			},
		],
	},
	{
		...text('Fail Above', '100 or 20%', 'Beyond this, the warning becomes a failure'),
		name: 'failAbove',
		displayOptions: { show: { level: ['warn'] } },
	},
	{ ...text('Name', 'Prices are positive', 'What the report calls the check'), name: 'name' },
];

/** A row of the form, as the same check would be written in JSON. */
export function checkFromForm(row: IDataObject): IDataObject {
	const { columns, values, types } = row;
	return {
		...row,
		...(typeof columns === 'string' && columns.trim() && { columns: splitList(columns) }),
		...(typeof values === 'string' && values.trim() && { values: splitList(values) }),
		...(typeof types === 'string' &&
			types.trim() && { types: Object.fromEntries(splitList(types).map(typed)) }),
	};
}

function typed(entry: string): [string, string] {
	const at = entry.lastIndexOf(':');
	return at < 0
		? [entry, 'any']
		: [
				entry.slice(0, at).trim(),
				entry
					.slice(at + 1)
					.trim()
					.toLowerCase(),
			];
}
