import type { JsonObject } from '../../json';
import type { Column, Table } from '../../table/table';
import type { Tails } from '../compute/distributions';
import type { Figures } from '../wording/figures';

/** What a test is asked. */
export interface Question {
	table: Table;
	column: Column;
	by?: string;
	mean?: number;
	equalVariances: boolean;
	tails: Tails;
	figures: Figures;
}

export interface Outcome {
	/** Such as "Welch's t-test". */
	title: string;
	symbol: string;
	statistic: number;
	degrees: number[];
	p: number;
	n: number;
	/** The finding in words, for a small p and for a large one. */
	ifSignificant: string;
	ifNot: string;
	/** Sentences with the figures behind it, and on what was left out. */
	detail: string;
	/** More fields for the item. */
	extra?: JsonObject;
}
