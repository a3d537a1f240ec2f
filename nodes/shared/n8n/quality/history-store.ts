import type { IExecuteFunctions } from 'n8n-workflow';
import { isJsonObject, parseJson } from '../../json';
import { attempt, Problem } from '../../problem';
import type { HistorySource, SavedRun } from '../../quality/history/session';
import type { SourceContext } from '../source';
import { namedOutput } from '../source-items';
import type { StepParameters } from './settings';

/** One dataset's history, as it is kept in static data or in a table. */
export type HistoryRow = { dataset: string; history: string };

const MAX_DATASETS = 100;

const OVERWRITTEN =
	'n8n keeps overwriting this history. Queue mode does that, as do polling triggers, overlapping runs and a schedule such as "every 6 hours" (a cron expression does not). Set History to "From Another Node", or change the trigger.';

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

/** Warns where earlier saves were undone, because no change would ever be noticed then. */
export async function saveInWorkflow(
	context: IExecuteFunctions,
	row: HistoryRow,
	{ sequence, runId }: SavedRun,
): Promise<string | undefined> {
	const { id } = context.getNode();
	const others = staticRows(context, id).filter(({ dataset }) => dataset !== row.dataset);
	const rows = [...others.map(({ dataset, history }) => ({ dataset, history })), row];
	// The dataset that was saved longest ago makes room for a new one.
	context.getWorkflowStaticData('global')[keyOf(id)] = rows.slice(-MAX_DATASETS);

	// n8n keeps these marks apart from static data.
	const isNew = async (mark: string): Promise<boolean> => {
		const marked = await attempt(() =>
			context.helpers.checkProcessedAndRecord([`${row.dataset}:${sequence}:${mark}`], 'node', {
				mode: 'entries',
				maxEntries: 1000,
			}),
		);
		return !marked.ok || marked.value.new.length > 0;
	};
	// Saving the same table again loses nothing, and one or two lost saves may be just a crash.
	const isHarmless = !(await isNew(runId)) || (await isNew('first')) || (await isNew('second'));
	return isHarmless ? undefined : OVERWRITTEN;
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
