import type { Hash } from 'node:crypto';
import type { JsonObject } from '../json';
import type { DecimalMark } from './reading';

/** Takes one column's cells, in row order. */
export interface CellSink {
	/** A cell that lies inside a longer text, so that it need not be cut out. */
	addText(text: string, start: number, end: number): void;
	addValue(value: unknown): void;
}

/** Untyped cells under column names: all that the typing step knows of a source. */
export interface Grid {
	readonly rowCount: number;
	readonly names: readonly string[];
	readonly notes: readonly string[];
	/** What the format suggests. Semicolons go with either mark, so they make 1.234 doubtful. */
	readonly usualMark?: DecimalMark | 'either';
	/** Hands over the first `rowCount` cells of a column. */
	feed(column: number, sink: CellSink, rowCount: number): Promise<void>;
	record(row: number): JsonObject;
	digest(hash: Hash): Promise<void>;
}
