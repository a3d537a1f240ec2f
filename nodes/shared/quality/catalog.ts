import type { Levels, Settings } from './check';

export interface CheckKind {
	displayName: string;
	description: string;
	/** Whether it finds fault with single rows, or with the table as a whole. */
	scope: 'rows' | 'table';
	required?: ReadonlyArray<keyof Settings>;
	optional?: ReadonlyArray<keyof Settings>;
	/** At least one of these must be set. */
	oneOf?: ReadonlyArray<keyof Settings>;
	/** With no column named, it runs on each. */
	eachColumn?: true;
	/** It compares with earlier runs. */
	change?: true;
	/** It runs without being asked, at these levels. */
	automatic?: Levels;
}

const KINDS = {
	missing: {
		displayName: 'No Missing Values',
		description: 'Every row has a value',
		scope: 'rows',
		optional: ['column', 'where'],
		eachColumn: true,
	},
	unique: {
		displayName: 'Unique Key',
		description: 'No row repeats the values that an earlier row has in these columns',
		scope: 'rows',
		required: ['columns'],
		optional: ['where'],
	},
	duplicates: {
		displayName: 'No Duplicate Rows',
		description: 'No row repeats an earlier row',
		scope: 'rows',
		optional: ['where'],
		automatic: { level: 'warn' },
	},
	allowedValues: {
		displayName: 'Allowed Values',
		description: 'Every value is on a list',
		scope: 'rows',
		required: ['column', 'values'],
		optional: ['where'],
	},
	range: {
		displayName: 'Range',
		description: 'Every number or date is within bounds',
		scope: 'rows',
		required: ['column'],
		oneOf: ['min', 'max'],
		optional: ['where'],
	},
	pattern: {
		displayName: 'Pattern',
		description: 'Every value matches a regular expression',
		scope: 'rows',
		required: ['column', 'pattern'],
		optional: ['where'],
	},
	format: {
		displayName: 'Format',
		description: 'Every value is an email address, URL, UUID or other known format',
		scope: 'rows',
		required: ['column', 'format'],
		optional: ['where'],
	},
	length: {
		displayName: 'Length',
		description: 'Every value has a number of characters within bounds',
		scope: 'rows',
		required: ['column'],
		oneOf: ['min', 'max'],
		optional: ['where'],
	},
	type: {
		displayName: 'Value Type',
		description: "Every value is of its column's type, or of the one given",
		scope: 'rows',
		optional: ['column', 'dataType', 'where'],
		eachColumn: true,
		automatic: { level: 'warn' },
	},
	rule: {
		displayName: 'Rule Across Columns',
		description: 'Every row meets a condition, such as total = price * quantity',
		scope: 'rows',
		required: ['rule'],
		optional: ['margin', 'where'],
	},
	reference: {
		displayName: 'Exists in Another Table',
		description: "Every value is found in a column of another node's table",
		scope: 'rows',
		required: ['column', 'node'],
		optional: ['nodeColumn', 'where'],
	},
	outliers: {
		displayName: 'No Outliers',
		description: 'No number lies far from the others',
		scope: 'rows',
		required: ['column'],
		optional: ['method', 'threshold', 'where'],
	},
	schema: {
		displayName: 'Schema',
		description: 'The table has these columns, with these types',
		scope: 'table',
		required: ['types'],
		optional: ['exact'],
	},
	rowCount: {
		displayName: 'Row Count',
		description: 'The number of rows is within bounds',
		scope: 'table',
		oneOf: ['min', 'max'],
		optional: ['where'],
	},
	freshness: {
		displayName: 'Freshness',
		description: "The latest date is recent, in the workflow's time zone",
		scope: 'table',
		required: ['column', 'maxAgeHours'],
		optional: ['where'],
	},
	aggregate: {
		displayName: 'Aggregate',
		description: "A column's sum, mean or other statistic is within bounds",
		scope: 'table',
		required: ['column', 'statistic'],
		oneOf: ['min', 'max'],
		optional: ['where'],
	},
	emptyColumn: {
		displayName: 'No Empty Columns',
		description: 'A column has at least one value',
		scope: 'table',
		optional: ['column'],
		eachColumn: true,
		automatic: { level: 'warn' },
	},
	rowCountChange: {
		displayName: 'Change: Row Count',
		description: 'The number of rows is in line with earlier runs',
		scope: 'table',
		change: true,
		automatic: { level: 'warn', failAbove: '25%' },
	},
	schemaChange: {
		displayName: 'Change: Lost or Retyped Columns',
		description: 'Every column of earlier runs is there, with the same type',
		scope: 'table',
		change: true,
		automatic: { level: 'fail' },
	},
	newColumns: {
		displayName: 'Change: New Columns',
		description: 'Every column was there in an earlier run',
		scope: 'table',
		change: true,
		automatic: { level: 'warn' },
	},
	missingChange: {
		displayName: 'Change: Missing Values',
		description: 'The share of missing values has not jumped',
		scope: 'table',
		optional: ['column'],
		eachColumn: true,
		change: true,
		automatic: { level: 'warn', failAbove: '50%' },
	},
	newCategories: {
		displayName: 'Change: New Categories',
		description: 'A column with a fixed set of values has no new one',
		scope: 'rows',
		optional: ['column'],
		eachColumn: true,
		change: true,
		automatic: { level: 'warn' },
	},
	scaleChange: {
		displayName: 'Change: Size of Values',
		description: 'Numbers are of their usual size, as they would not be after a change of unit',
		scope: 'table',
		optional: ['column'],
		eachColumn: true,
		change: true,
		automatic: { level: 'warn', failAbove: '400%' },
	},
	drift: {
		displayName: 'Change: Distribution',
		description: 'Numbers and categories are spread as in earlier runs',
		scope: 'table',
		optional: ['column'],
		eachColumn: true,
		change: true,
		automatic: { level: 'warn' },
	},
} as const satisfies Record<string, CheckKind>;

export type CheckType = keyof typeof KINDS;
export const CATALOG: Readonly<Record<CheckType, CheckKind>> = KINDS;
export const CHECK_TYPES = Object.keys(KINDS) as CheckType[];

export function settingsOf(type: CheckType): Array<keyof Settings> {
	const { required = [], oneOf = [], optional = [] } = CATALOG[type];
	return [...required, ...oneOf, ...optional];
}
