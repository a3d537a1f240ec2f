import { isJsonObject, parseJson } from '../../json';
import { Problem } from '../../problem';
import type { HistorySource } from '../../quality/history/session';
import type { SourceContext } from '../source';
import { namedOutput } from '../source-items';
import type { StepParameters } from './settings';

/** One dataset's history, as it is kept in static data or in a table. */
export type HistoryRow = { dataset: string; history: string };

const MAX_DATASETS = 100;

const UNSAVED: Record<string, string | undefined> = {
	manual: 'A manual run saves nothing: history grows only in production runs.',
	// n8n gives a retry the static data of its first attempt, and writes all of it back.
	retry: 'A retried execution saves nothing, so that it cannot overwrite later runs.',
};

export function historySource(
	context: SourceContext,
	stepId: string,
	{ history, historyNode = '', dataset = '', options = {} }: StepParameters,
): HistorySource | undefined {
	if (history === 'off') return undefined;
	const runId = String(options.acceptRun ?? '').trim();
	const mode = context.getMode();
	return {
		load: () =>
			history === 'node'
				? fromNode(context, historyNode.trim(), dataset)
				: staticRows(context, stepId).find((row) => row.dataset === dataset)?.history,
		execution: String(context.getExecutionId()),
		isRetry: mode === 'retry',
		acceptance: runId ? { runId, keepEarlier: options.keepEarlier === true } : undefined,
		unsaved: history !== 'node' || mode === 'retry' ? UNSAVED[mode] : undefined,
	};
}

/** The dataset that was checked longest ago makes room for a new one. */
export function saveInWorkflow(context: SourceContext, stepId: string, row: HistoryRow): void {
	const others = staticRows(context, stepId).filter(({ dataset }) => dataset !== row.dataset);
	const rows = [...others.map(({ dataset, history }) => ({ dataset, history })), row];
	context.getWorkflowStaticData('global')[keyOf(stepId)] = rows.slice(-MAX_DATASETS);
}

function staticRows(context: SourceContext, stepId: string): HistoryRow[] {
	const rows = context.getWorkflowStaticData('global')[keyOf(stepId)];
	return Array.isArray(rows) ? (rows as HistoryRow[]) : [];
}

// A node's own static data is filed under its name, and would be lost when it is renamed.
function keyOf(stepId: string): string {
	return `dataQuality:${stepId}`;
}

/** Takes the newest of the dataset's rows, so that a table may be appended to or updated. */
function fromNode(context: SourceContext, name: string, dataset: string): unknown {
	// For no rows, Always Output Data gives an empty item and a database node gives { success }.
	const rows = namedOutput(context, name)
		.map(({ json }) => json)
		.filter((row) => Object.keys(row).some((key) => key !== 'success'));
	if (rows.some((row) => !('history' in row && 'dataset' in row))) {
		throw new Problem(
			`The rows of "${name}" lack the field "dataset" or "history"`,
			'Have it read the rows that are saved from the report\'s "historyRow".',
		);
	}
	return rows
		.filter((row) => String(row.dataset ?? '') === dataset && row.history)
		.map(({ history }) => (typeof history === 'string' ? (parseJson(history) ?? history) : history))
		.sort((a, b) => sequenceOf(a) - sequenceOf(b))
		.at(-1);
}

function sequenceOf(history: unknown): number {
	return isJsonObject(history) ? Number(history.sequence) : Infinity;
}
