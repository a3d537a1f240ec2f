import type { Attachment, Fact } from '../fact';
import type { JsonObject } from '../json';
import type { Table } from '../table/table';
import type { ArgumentsOf, Fields } from './field';

export interface Finding {
	/** The whole result, which Analyze Table outputs as items. */
	items: JsonObject[];
	/** How many items there are, where `items` stops at the context's `maxItems`. */
	total?: number;
	/** Where items are rows of the table: each item's row. */
	rows?: ArrayLike<number>;
	/** Short, whatever the table's size. A list that is cut gives shown and total counts. */
	sentence: string;
	/** Every figure in the sentence, and in the first items. */
	facts: Fact[];
	attachments?: Attachment[];
}

/** A worked example on the imaginary table that prompts use. */
export interface Example {
	question: string;
	arguments: JsonObject;
}

/** Where the rows that an analysis gets came from, and how much of its result is wanted. */
export interface RunContext {
	/** The number of rows before the filter. */
	allRows: number;
	/** The filter in words, such as "sex = Female and size > 3". Empty without one. */
	where: string;
	whereColumns: readonly string[];
	/** Items past this count are not read, so an analysis need not build them. */
	maxItems: number;
	/** A row's zero-based place in the source, before any filter. */
	sourceRow(row: number): number;
}

export interface Analysis<Fs extends Fields = Fields> {
	/** Analyze Table's operation, such as missingValues. */
	name: string;
	/** The name that a model calls, such as missing_values. */
	toolName: string;
	displayName: string;
	description: string;
	fields: Fs;
	examples: readonly Example[];
	/**
	 * Pure. `table` holds only the rows that passed the filter, and `scope` words them for the
	 * sentence: "all 244 rows" or "the 87 rows where sex = Female".
	 */
	run(table: Table, args: ArgumentsOf<Fs>, scope: string, context: RunContext): Promise<Finding>;
}

export function defineAnalysis<const Fs extends Fields>(analysis: Analysis<Fs>): Analysis<Fs> {
	return analysis;
}
