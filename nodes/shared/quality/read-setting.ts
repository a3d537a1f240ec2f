import { OUTLIER_METHODS } from '../analyses/compute/fences';
import { STATISTICS } from '../analyses/compute/statistics';
import { listOf } from '../analyses/wording/lists';
import { isJsonObject } from '../json';
import type { Check } from './check';
import { FORMATS } from './formats';

interface Reader {
	/** Completes "must be". */
	wanted: string;
	/** The value in its plain form, or undefined where it cannot be read. */
	read(value: unknown): unknown;
}

export const COLUMN_TYPES = ['number', 'text', 'boolean', 'date'] as const;
export const AGGREGATES = STATISTICS.filter((name) => name !== 'quantile' && name !== 'percent');

const isScalar = (value: unknown): boolean => /^(string|number|boolean)$/.test(typeof value);

const text: Reader = {
	wanted: 'text',
	read: (value) => (isScalar(value) ? String(value) : undefined),
};

const bound: Reader = {
	wanted: 'a number or a date',
	read: (value) => (typeof value === 'number' ? value : text.read(value)),
};

const size: Reader = {
	wanted: 'a number that is not negative',
	read: (value) =>
		isScalar(value) && /^\s*\d*\.?\d+(e[-+]?\d+)?\s*$/i.test(String(value))
			? Number(value)
			: undefined,
};

const amount: Reader = {
	wanted: 'a number such as 3, or a share such as "5%"',
	read(value) {
		const percent = typeof value === 'string' ? /^(.*)%\s*$/.exec(value)?.[1] : undefined;
		if (percent === undefined) return size.read(value);
		return size.read(percent) === undefined ? undefined : `${Number(percent)}%`;
	},
};

const list: Reader = {
	wanted: 'a list of values',
	read(value) {
		const values: unknown[] = Array.isArray(value) ? value.filter((one) => one !== null) : [value];
		return values.length > 0 && values.every(isScalar) ? values.map(String) : undefined;
	},
};

function choice(options: readonly string[]): Reader {
	return {
		wanted: listOf(options, options.length, 'or'),
		read: (value) => options.find((option) => option === value),
	};
}

const columnType = choice([...COLUMN_TYPES, 'any']);

export const READERS: Readonly<Record<Exclude<keyof Check, 'type'>, Reader>> = {
	name: text,
	column: text,
	columns: list,
	values: list,
	min: bound,
	max: bound,
	pattern: text,
	format: choice(Object.keys(FORMATS)),
	dataType: choice(COLUMN_TYPES),
	types: {
		wanted: `column names, each with ${columnType.wanted}`,
		read: (value) =>
			isJsonObject(value) && Object.values(value).every(columnType.read) ? value : undefined,
	},
	exact: {
		wanted: 'true or false',
		read: (value) => (typeof value === 'boolean' ? value : undefined),
	},
	maxAgeHours: size,
	node: text,
	nodeColumn: text,
	statistic: choice(AGGREGATES),
	rule: text,
	margin: size,
	method: choice(OUTLIER_METHODS),
	threshold: size,
	where: list,
	tolerance: amount,
	level: choice(['fail', 'warn', 'off']),
	failAbove: amount,
};
