import type { IBinaryData, IDataObject, IExecuteFunctions, INodeExecutionData } from 'n8n-workflow';
import { loadRows } from '../table/from-rows';
import { checkBytes } from '../table/limits';
import { asRow, listAt, listPaths } from '../table/nested-rows';
import type { Table } from '../table/table';
import { quoted } from '../table/wording';
import { chooseFile, type AttachedFile } from './source-file';
import { namedOutput } from './source-items';
import { refuseNonTable } from './source-refusals';
import { sourceSettings, type SourceContext, type SourceSettings } from './source-settings';

export { wholeInput } from './source-items';
export { sourceProperties, toolSourceProperties } from './source-properties';
export type { SourceContext } from './source-settings';

export interface Source {
	table: Table;
	/**
	 * Zero-based rows of `table` as new items: the source's own JSON and files, or a file's rows as
	 * objects. Each is paired with the input item that it came from, or else with `itemIndex`.
	 */
	itemsAt(rows: Uint32Array): Promise<INodeExecutionData[]>;
}

interface Built {
	table: Table;
	/** Whether each row is the item at the same index. */
	rowsAreItems: boolean;
}

interface Kept {
	origin: INodeExecutionData[] | IBinaryData;
	settings: string;
	built: Promise<Built>;
}

/** So that a loop over many large files does not hold them all. */
const MOST_KEPT = 4;
const keptByExecution = new WeakMap<object, Kept[]>();

/** The table that the node's Source and Reading settings describe. */
export async function openSource(
	context: SourceContext,
	input: INodeExecutionData[],
	itemIndex = 0,
): Promise<Table> {
	return (await openSourceWithItems(context, input, itemIndex)).table;
}

export async function openSourceWithItems(
	context: SourceContext,
	input: INodeExecutionData[],
	itemIndex = 0,
): Promise<Source> {
	const named = context.getNodeParameter('source', itemIndex, 'input') === 'node';
	const items = named
		? namedOutput(context, String(context.getNodeParameter('sourceNode', itemIndex, '')).trim())
		: input;
	const settings = sourceSettings(context, itemIndex);
	const { table, rowsAreItems, fileIndex } = await build(context, items, settings);

	const paired = (item: number) => ({ item: named || input.length === 1 ? itemIndex : item });
	return {
		table,
		async itemsAt(rows) {
			if (rowsAreItems)
				return Array.from(rows, (row) => ({ ...items[row], pairedItem: paired(row) }));
			const pairedItem = paired(fileIndex);
			return (await table.records(rows)).map((json: IDataObject) => ({ json, pairedItem }));
		},
	};
}

/** The table of another node, such as a look-up list, read with no settings. */
export async function openNamedNode(context: SourceContext, name: string): Promise<Table> {
	return (await build(context, namedOutput(context, name), { itemsOnly: false })).table;
}

async function build(
	context: SourceContext,
	items: INodeExecutionData[],
	settings: SourceSettings,
): Promise<Built & { fileIndex: number }> {
	const file = settings.itemsOnly ? undefined : chooseFile(items, settings.attachment);
	const built = await buildOnce(context, file?.data ?? items, settings, () =>
		file ? readFile(context, file, settings) : readItems(items, settings),
	);
	return { ...built, fileIndex: file?.itemIndex ?? 0 };
}

/** Each run of a node makes new arrays and file objects, so identity tells runs apart. */
async function buildOnce(
	context: SourceContext,
	origin: Kept['origin'],
	sourceSettings: SourceSettings,
	read: () => Promise<Built>,
): Promise<Built> {
	// This object lives exactly as long as the execution. Nothing is stored in it.
	const execution = (context as IExecuteFunctions).getContext('flow');
	const kept = keptByExecution.get(execution) ?? [];
	const settings = JSON.stringify(sourceSettings);
	const entry = kept.find((other) => other.origin === origin && other.settings === settings) ?? {
		origin,
		settings,
		// A failure is forgotten, so that Retry On Fail reads the file again.
		built: read().catch((error: unknown) => {
			keptByExecution.delete(execution);
			return Promise.reject(error);
		}),
	};
	keptByExecution.set(execution, [entry, ...kept.filter((o) => o !== entry)].slice(0, MOST_KEPT));
	return await entry.built;
}

async function readFile(
	{ helpers }: SourceContext,
	{ name, data }: AttachedFile,
	settings: SourceSettings,
): Promise<Built> {
	if (data.id) checkBytes((await helpers.getBinaryMetadata(data.id)).fileSize);
	const { tableFromFile } = await import('../table/from-file.js');
	const content = await helpers.getBinaryDataBuffer(0, data);
	const file = { name, content, detectEncoding: helpers.detectBinaryEncoding };
	return { table: await tableFromFile(file, settings), rowsAreItems: false };
}

async function readItems(items: INodeExecutionData[], settings: SourceSettings): Promise<Built> {
	const objects = items.map(({ json }) => json);
	const lists = objects.length === 1 ? listPaths(objects[0]) : [];
	const isOnlyField = lists.length === 1 && Object.keys(objects[0]).join() === lists[0];
	const field = settings.rowsField ?? (isOnlyField && !settings.itemsOnly ? lists[0] : undefined);
	if (field !== undefined) {
		const rows = objects.flatMap((object) => listAt(object, field)).map(asRow);
		return { table: await loadRows(rows, settings), rowsAreItems: false };
	}
	if (!settings.itemsOnly) refuseNonTable(items);
	const notes = lists
		.slice(0, 1)
		.map(
			(path) =>
				`The source is one item, read as one row. If the rows are the list in ${quoted(path)}, name it in Reading > Field With Rows.`,
		);
	return { table: await loadRows(objects, settings, notes), rowsAreItems: true };
}
