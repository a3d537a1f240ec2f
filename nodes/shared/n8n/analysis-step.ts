import type { IExecuteFunctions, INodeExecutionData, INodeProperties } from 'n8n-workflow';
import { analyses } from '../analyses/catalog';
import { buildList } from '../analyses/compute/build-list';
import { applyFilter } from '../analyses/filter/select-rows';
import { runAnalysis } from '../analyses/run-analysis';
import { capitalize } from '../analyses/wording/lists';
import { explainError, Problem } from '../problem';
import { withFiles } from './attachments';
import { fieldProperty, readFields } from './fields';
import { readFilter } from './filter';
import { addHint } from './hint';
import { openSourceWithItems, wholeInput } from './source';

const MAX_WARNINGS = 5;

export const operationProperties: INodeProperties[] = [
	{
		displayName: 'Operation',
		name: 'operation',
		type: 'options',
		noDataExpression: true,
		default: 'describe',
		options: analyses.map(({ name, displayName, description }) => ({
			name: displayName,
			value: name,
			description,
			action: capitalize(displayName.toLowerCase()),
		})),
	},
	...analyses.flatMap((analysis) =>
		Object.entries(analysis.fields).map(([name, field]) => ({
			...fieldProperty(name, field),
			displayOptions: { show: { operation: [analysis.name] } },
		})),
	),
];

/** Runs the chosen operation once, over the whole table. */
export async function analyzeInput(context: IExecuteFunctions): Promise<INodeExecutionData[]> {
	const operation = context.getNodeParameter('operation', 0);
	const analysis = analyses.find(({ name }) => name === operation);
	if (!analysis)
		throw new Problem(`There is no operation "${operation}"`, 'Choose one from the list.');
	const args = readFields(analysis.fields, (name) => context.getNodeParameter(name, 0, ''));
	const input = wholeInput(context);
	const source = await openSourceWithItems(context, input);
	const selection = await applyFilter(source.table, readFilter(context, 0));
	const { items, rows, sentence, notes, attachments } = await runAnalysis(
		analysis,
		selection,
		args,
	);

	const unknown = selection.clauses.flatMap(({ unknownValue }) =>
		unknownValue ? explainError(unknownValue) : [],
	);
	addHint(context, sentence, 'info');
	for (const warning of [...unknown, ...notes].slice(0, MAX_WARNINGS))
		addHint(context, warning, 'warning');

	const shared = { pairedItem: { item: 0 }, ...(await withFiles(context, attachments)) };
	// A row that was an item of its own keeps that item's pairing and files.
	const origins =
		rows && input.length > 1
			? await source.itemsAt(Uint32Array.from(rows, selection.sourceRow))
			: [];
	return await buildList(items.length, (index) => ({
		...shared,
		...origins[index],
		json: items[index],
	}));
}
