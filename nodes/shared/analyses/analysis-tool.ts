import type { AgentTool, CheckedArguments, ToolResult } from '../agent/tool';
import type { Json, JsonObject } from '../json';
import type { Table } from '../table/table';
import type { Analysis } from './analysis';
import { resolveColumns, validateArguments, withWhere } from './arguments';
import type { Condition } from './filter/condition';
import { clauseTexts, applyFilter, narrow, readWhere } from './filter/select-rows';
import { parametersOf } from './parameters';
import { type Report, runAnalysis } from './run-analysis';
import { shorten } from './wording/lists';

const MAX_ITEMS = 20;
const MAX_KEYS = 30;
const MAX_TEXT = 200;
const MAX_NOTES = 5;

export interface AnalysisToolOptions {
	analysis: Analysis;
	table: Table;
	name?: string;
	description?: string;
	/** Arguments that the user set. The model neither sees nor changes them. */
	fixed?: JsonObject;
	/** Conditions that hold for every call, whatever the model asks. */
	filter?: readonly Condition[];
}

export interface AnalysisTool extends AgentTool {
	analysis: Analysis;
	/** Only the rows that pass `filter`, so that a prompt made from it shows nothing else. */
	table: Table;
	fixed: JsonObject;
	filter: readonly Condition[];
}

export function isAnalysisTool(tool: AgentTool): tool is AnalysisTool {
	return 'analysis' in tool;
}

export async function analysisTool(options: AnalysisToolOptions): Promise<AnalysisTool> {
	const { analysis, filter = [] } = options;
	const filtered = await applyFilter(options.table, filter);
	const { table } = filtered;
	const fixed = await resolveColumns(table, analysis.fields, options.fixed ?? {}, []);
	const open = Object.fromEntries(
		Object.entries(analysis.fields).filter(
			([name, field]) => !field.editorOnly && !(name in fixed),
		),
	);

	const check = async (raw: JsonObject): Promise<CheckedArguments> => {
		const repairs: string[] = [];
		const args = await resolveColumns(table, open, await validateArguments(open, raw), repairs);
		for (const [name, field] of Object.entries(withWhere(open))) {
			if (field.kind !== 'conditions' || field.onFigures || args[name] === undefined) continue;
			const clauses = await readWhere(table, args[name] as string[], repairs);
			// A model that names a value which is not there has guessed, and zero rows would mislead it.
			for (const { unknownValue } of clauses) if (unknownValue) throw unknownValue;
			if (clauses.length === 0) delete args[name];
			else args[name] = clauses.flatMap(clauseTexts);
		}
		return { arguments: args, repairs };
	};

	return {
		name: options.name ?? analysis.toolName,
		description: options.description ?? analysis.description,
		parameters: await parametersOf(open, table),
		readOnly: true,
		analysis,
		table,
		fixed,
		filter,
		check,
		async invoke(raw) {
			const { where = [], ...args } = (await check(raw)).arguments;
			const clauses = await readWhere(table, where as string[], []);
			// A share is of the rows that the tool may see, so the size of the rest stays hidden.
			const selection = await narrow({ ...filtered, allRows: table.rowCount }, clauses);
			const report = await runAnalysis(analysis, selection, { ...args, ...fixed }, MAX_ITEMS);
			return toResult(report, selection.table.rowCount);
		},
	};
}

function toResult(report: Report, rows: number): ToolResult {
	const { where, items, total, notes, sentence, facts, attachments } = report;
	const data = {
		rows,
		...(where && { where }),
		items: items.map(bounded),
		shown: items.length,
		total,
		...(notes.length > 0 && { notes: notes.slice(0, MAX_NOTES) }),
	};
	return { data, sentence, facts, ...(attachments && { attachments }) };
}

function bounded(value: Json): Json {
	if (typeof value === 'string') return value.length > MAX_TEXT ? shorten(value, MAX_TEXT) : value;
	if (typeof value !== 'object' || value === null) return value;
	if (Array.isArray(value)) return value.slice(0, MAX_KEYS).map(bounded);
	const entries = Object.entries(value).slice(0, MAX_KEYS);
	return Object.fromEntries(entries.map(([key, inner]) => [key, bounded(inner)]));
}
