import type { IDataObject, IExecuteFunctions, INodeExecutionData } from 'n8n-workflow';
import { Problem } from '../../problem';
import { inspect } from '../../quality/inspect';
import { reportMarkdown } from '../../quality/report/markdown';
import { reportPage } from '../../quality/report/page';
import type { RowVerdicts } from '../../quality/row-verdicts';
import { suggestChecks } from '../../quality/suggest';
import { withFiles } from '../attachments';
import { addHint } from '../hint';
import { openSource, openSourceWithItems, type Source, wholeInput } from '../source';
import { workflowOf } from '../source-items';
import { saveInWorkflow } from './history-store';
import { inspectOptions, stepParameters } from './settings';

const FAILED_OUTPUT = 1;
const PASSED_OUTPUT = 2;
const pairedItem = { item: 0 };

/** The verdict "fail", where the user has asked for it to be an error. */
export class FailedTable extends Problem {
	constructor(
		summary: string,
		readonly report: IDataObject,
	) {
		super(
			`The table failed its checks. ${summary}`,
			'Turn off Fail the Execution to get the report and the rows.',
		);
	}
}

export async function suggest(context: IExecuteFunctions): Promise<INodeExecutionData[][]> {
	return [
		[{ json: await suggestChecks(await openSource(context, wholeInput(context))), pairedItem }],
	];
}

export async function check(context: IExecuteFunctions): Promise<INodeExecutionData[][]> {
	const { id } = context.getNode();
	const parameters = stepParameters((name) => context.getNodeParameter(name, 0, null));
	// In a loop, tables with no name must not share a history, so each goes by its turn.
	const turn = context.getWorkflowDataProxy(0).$runIndex + 1;
	const dataset = (parameters.dataset ||= turn > 1 ? `table ${turn}` : '');
	// The agent's tool reads these, because it cannot work out this node's expressions.
	context.getContext('node').parameters = parameters;

	const source = await openSourceWithItems(context, wholeInput(context));
	const options = inspectOptions(context, id, parameters);
	if (options.history && parameters.history !== 'node') {
		options.history.save = (history, run) => saveInWorkflow(context, { dataset, history }, run);
	}
	const inspection = await inspect(source.table, options);
	const { report, stored } = inspection;
	const json = {
		...report,
		markdown: reportMarkdown(report),
		...(stored && parameters.history === 'node' && { historyRow: { dataset, history: stored } }),
	};
	if (report.status === 'fail' && parameters.options?.failExecution)
		throw new FailedTable(report.summary, json);

	if (report.status !== 'pass') addHint(context, report.summary, 'warning');
	const page = {
		fileName: 'data-quality.html',
		mimeType: 'text/html',
		content: Buffer.from(reportPage(inspection)),
	};
	return [
		[{ json, ...(await withFiles(context, [page])), pairedItem }],
		isWanted(context, FAILED_OUTPUT) ? await failedItems(source, inspection.rows) : [],
		isWanted(context, PASSED_OUTPUT) ? await source.itemsAt(inspection.rows.passed()) : [],
	];
}

async function failedItems(source: Source, verdicts: RowVerdicts): Promise<INodeExecutionData[]> {
	const { rows, reasons } = verdicts.failed();
	return (await source.itemsAt(rows)).map((item, index) => ({
		...item,
		json: { ...item.json, _quality: { row: rows[index] + 1, reasons: reasons[index] } },
	}));
}

/** A million items that nothing reads would still be built, and saved with the execution. */
function isWanted(context: IExecuteFunctions, output: number): boolean {
	const workflow = workflowOf(context);
	if (!workflow || context.getMode() === 'manual') return true;
	return Boolean(workflow.connectionsBySourceNode[context.getNode().name]?.main?.[output]?.length);
}
