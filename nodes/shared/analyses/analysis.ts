import type { Attachment, Fact } from '../fact';
import type { JsonObject } from '../json';
import type { Table } from '../table/table';
import type { ArgumentsOf, Fields } from './field';

export interface Finding {
	/** The whole result, which Analyze Table outputs as items. */
	items: JsonObject[];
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
	run(table: Table, args: ArgumentsOf<Fs>, scope: string): Promise<Finding>;
}

export function defineAnalysis<const Fs extends Fields>(analysis: Analysis<Fs>): Analysis<Fs> {
	return analysis;
}
