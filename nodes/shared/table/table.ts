import type { JsonObject } from '../json';

export type ColumnType = 'number' | 'text' | 'boolean' | 'date';

/** A value that is present but does not fit its column's type, such as "12 kg" among numbers. */
export interface Misfit {
	/** Zero-based row in the table that the column belongs to. */
	row: number;
	value: string;
}

interface ColumnBase {
	readonly name: string;
	readonly misfits: readonly Misfit[];
	/** Sentences about how this column was read, for whoever uses it. */
	readonly notes: readonly string[];
}

/** Missing values and misfits are NaN. Booleans are 0 and 1; dates are milliseconds since 1970. */
export interface NumericColumn extends ColumnBase {
	readonly type: 'number' | 'boolean' | 'date';
	readonly values: Float64Array;
	/** Set on every date column. */
	readonly clock?: Clock;
}

/**
 * How a column's dates were written. `date`: no time of day, held as midnight UTC. `local`: a time
 * with no zone, held as if it were UTC. `zoned`: with a zone, so a true instant.
 */
export type Clock = 'date' | 'local' | 'zoned';

/** Each code is an index into `labels`, or -1 where the value is missing. */
export interface TextColumn extends ColumnBase {
	readonly type: 'text';
	readonly codes: Int32Array;
	/** Distinct. A selection of rows shares its parent's labels, so some may be unused. */
	readonly labels: readonly string[];
	/** How many values of the whole source had spaces around them. Labels never do. */
	readonly padded?: number;
}

export type Column = NumericColumn | TextColumn;

/** A cell as JSON: dates are ISO text, and a missing value is null. */
export type Cell = string | number | boolean | null;

export interface Table {
	readonly rowCount: number;
	readonly columnNames: readonly string[];
	/** Sentences about how the whole table was read. */
	readonly notes: readonly string[];
	/** Types the column on first use, and lets other work run on the event loop meanwhile. */
	column(name: string): Promise<Column>;
	/** The column as it was written (trimmed), whatever its type. The same cells are missing. */
	text(name: string): Promise<TextColumn>;
	/** A view of the given zero-based rows, in that order. */
	select(rows: Uint32Array): Table;
	/** The given zero-based rows as they arrived, untyped. They are not copies: do not change them. */
	records(rows: Uint32Array): Promise<JsonObject[]>;
	/** A hash that changes when any name or cell changes. */
	fingerprint(): Promise<string>;
}
