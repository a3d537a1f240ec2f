import { tableFromGrid } from './from-grid';
import { inSteps } from './pause';
import type { Reading } from './reading';
import { RowSurvey } from './row-grid';
import type { Table } from './table';

/** Objects as rows. Every key of every row is a column; nested keys are joined with dots. */
export function tableFromRows(rows: readonly object[], reading: Reading = {}): Table {
	const survey = new RowSurvey(rows);
	survey.visit(0, rows.length);
	return tableFromGrid(survey.toGrid(), reading);
}

/** The same, without holding the event loop while the keys of many rows are collected. */
export async function loadRows(
	rows: readonly object[],
	reading: Reading,
	notes: readonly string[] = [],
): Promise<Table> {
	const survey = new RowSurvey(rows);
	await inSteps(rows.length, (from, to) => survey.visit(from, to), 512);
	return tableFromGrid(survey.toGrid(notes), reading);
}
