import type { Fact } from '../fact';
import type { JsonObject } from '../json';
import { counted } from '../table/wording';
import type { Analysis, Finding } from './analysis';
import { defaultsOf, resolveColumns, validateArguments } from './arguments';
import { watchColumns } from './columns/watch-columns';
import type { ArgumentsOf, Fields } from './field';
import type { Clause } from './filter/clause';
import { takesValue } from './filter/condition';
import { type Selection, whereText } from './filter/select-rows';
import { Figures } from './wording/figures';
import { misfitsIn } from './wording/left-out';
import { listOf, sentences } from './wording/lists';

export interface Report extends Finding {
	total: number;
	/** The filter in words. Empty without one. */
	where: string;
	/** How the table and the columns that were used were read. */
	notes: string[];
}

/** Runs an analysis on selected rows, the same way for a tool call and for Analyze Table. */
export async function runAnalysis(
	analysis: Analysis,
	{ table, clauses, allRows, sourceRow }: Selection,
	given: JsonObject,
	maxItems = Infinity,
): Promise<Report> {
	const { fields } = analysis;
	const notes = new Set([...table.notes, ...clauses.flatMap(({ column }) => column.notes)]);
	const watched = watchColumns(table, notes);
	const args = await resolveColumns(watched, fields, await validateArguments(fields, given), []);
	const where = whereText(clauses);
	const whereColumns = [...new Set(clauses.map(({ column }) => column.name))];
	const finding = await analysis.run(
		watched,
		{ ...defaultsOf(fields), ...args } as ArgumentsOf<Fields>,
		scopeOf(table.rowCount, where),
		{ allRows, where, whereColumns, maxItems, sourceRow },
	);

	const figures = new Figures();
	const compared = clauses.filter(({ conditions }) => takesValue(conditions[0].operator));
	const untested = [
		...new Set(compared.filter(skipsMisfits).map(({ column }) => misfitsIn(column, figures))),
	].filter(Boolean);
	const conditions = compared.flatMap((clause) => clause.conditions);
	// Of "a = 1 or b = 2", neither value says which rows these are.
	const categories = compared
		.filter(({ column, conditions: own }) => own.every((one) => one.column === column.name))
		.flatMap((clause) => clause.conditions)
		.filter(({ operator }) => operator === '=')
		.map(({ value }) => value);
	const inCategories = (fact: Fact): Fact =>
		categories.length > 0 ? { ...fact, group: [...(fact.group ?? []), ...categories] } : fact;
	return {
		...finding,
		items: finding.items.length > maxItems ? finding.items.slice(0, maxItems) : finding.items,
		total: finding.total ?? finding.items.length,
		sentence: sentences(
			finding.sentence,
			untested.length > 0 && `The filter left out ${listOf(untested)}.`,
		),
		facts: [
			...[...finding.facts, { value: table.rowCount, statistic: 'rows' }].map(inCategories),
			...figures.facts,
			...conditions.map(({ column, value }) => ({
				value,
				statistic: 'condition',
				columns: [column],
			})),
		],
		where,
		notes: [...notes],
	};
}

function skipsMisfits({ column, test }: Clause): boolean {
	return !column.misfits.some(({ row }) => test(row));
}

function scopeOf(rowCount: number, where: string): string {
	const rows = counted(rowCount, 'row');
	if (where) return `the ${rows} where ${where}`;
	return rowCount > 1 ? `all ${rows}` : `the table's ${rows}`;
}
