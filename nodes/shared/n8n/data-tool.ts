import {
	NodeConnectionTypes,
	type IDataObject,
	type IExecuteFunctions,
	type INode,
	type INodeExecutionData,
	type IRunExecutionData,
	type ISupplyDataFunctions,
	type SupplyData,
} from 'n8n-workflow';
import { repairArguments } from '../agent/repair';
import type { AgentTool, ToolResult } from '../agent/tool';
import type { Condition } from '../analyses/filter/condition';
import type { Json, JsonObject, JsonSchema } from '../json';
import { attempt, explainError } from '../problem';
import type { Table } from '../table/table';
import { withFiles } from './attachments';
import { nodeError } from './failure';
import { readFilter } from './filter';
import { openSource, type SourceContext, wholeInput } from './source';
import { toolLabels, type ToolLabels } from './tool-labels';

/** What our agent gives each of its data tools. */
export interface AgentData {
	/** Not called by a tool that names its own source. */
	table: () => Promise<Table>;
	filter: Condition[];
}

/** What a data tool node supplies. n8n's own agents use the first four members. */
export interface DataTool extends ToolLabels {
	schema: JsonSchema;
	invoke(args: Json): Promise<string>;
	attach(agent: AgentData): Promise<AgentTool>;
}

export interface DataToolSetup extends ToolLabels {
	table: Table;
	/** The agent's conditions and the node's own. `build` must apply them. */
	filter: Condition[];
}

/** One kind of tool node: its default name and description, and how it makes a tool of a table. */
export interface DataToolKind extends ToolLabels {
	build(setup: DataToolSetup, context: SourceContext, itemIndex: number): Promise<AgentTool>;
}

export function isDataTool(supplied: unknown): supplied is DataTool {
	return typeof (supplied as Partial<DataTool> | null)?.attach === 'function';
}

/** A tool node's `supplyData`. */
export async function supplyDataTool(
	context: ISupplyDataFunctions,
	itemIndex: number,
	kind: DataToolKind,
): Promise<SupplyData> {
	const agentNode = (context as { parentNode?: INode }).parentNode;
	const labels = toolLabels(context, itemIndex, kind, agentNode);
	const open = async (agent?: AgentData): Promise<AgentTool> =>
		await openTool(context, itemIndex, { ...kind, ...labels }, agent);
	// Our agent brings its own table, and its input may be no table at all.
	const alone = agentNode?.type.endsWith('.ollamaToolAgent') ? undefined : await open();

	const response: DataTool = {
		...labels,
		schema: alone?.parameters ?? { type: 'object', properties: {} },
		async invoke(args) {
			const tool = alone ?? (await open());
			const called = await attempt(() => logged(context, args, () => checkAndInvoke(tool, args)));
			return JSON.stringify(
				called.ok ? outputOf(called.value) : { error: explainError(called.error) },
			);
		},
		async attach(agent) {
			const tool = await open(agent);
			return {
				...tool,
				nodeName: context.getNode().name,
				invoke: async (args) => await logged(context, args, () => tool.invoke(args)),
			};
		},
	};
	return { response };
}

/** A tool node's `execute`, which n8n's AI Agent 3 runs in place of `invoke`. */
export async function executeDataTool(
	context: IExecuteFunctions,
	kind: DataToolKind,
): Promise<INodeExecutionData[][]> {
	const tool = await openTool(context, 0, kind);
	const called = await attempt(() => checkAndInvoke(tool, modelArguments(context)));
	const item = called.ok
		? await itemOf(context, called.value)
		: { json: { error: explainError(called.error) } };
	return [[{ ...item, pairedItem: { item: 0 } }]];
}

async function openTool(
	context: SourceContext,
	itemIndex: number,
	kind: DataToolKind,
	agent?: AgentData,
): Promise<AgentTool> {
	const hasOwnSource = context.getNodeParameter('source', itemIndex, 'agent') === 'node';
	// Trouble with the agent's table is the agent's to report.
	const shared = hasOwnSource ? undefined : await agent?.table();
	const opened = await attempt(async () => {
		const table =
			shared ?? (await openSource(context, hasOwnSource ? [] : wholeInput(context), itemIndex));
		const filter = [...(agent?.filter ?? []), ...readFilter(context, itemIndex)];
		const { name, description } = kind;
		return await kind.build({ name, description, table, filter }, context, itemIndex);
	});
	if (opened.ok) return opened.value;
	const node = context.getNode();
	const error = nodeError(node, opened.error, itemIndex);
	// Our agent shows the error as its own, so the message has to say which tool to open.
	if (agent) error.message = `${node.name}: ${error.message}`;
	throw error;
}

async function checkAndInvoke(tool: AgentTool, raw: Json): Promise<ToolResult> {
	const checked = await tool.check(repairArguments(raw, tool.parameters).arguments);
	return await tool.invoke(checked.arguments);
}

/** Records the call as a run of the tool node, which the editor's log shows. */
async function logged(
	context: ISupplyDataFunctions,
	args: Json,
	call: () => Promise<ToolResult>,
): Promise<ToolResult> {
	const { AiTool } = NodeConnectionTypes;
	const { index } = context.addInputData(AiTool, [[{ json: (args ?? {}) as IDataObject }]]);
	const called = await attempt(call);
	context.addOutputData(
		AiTool,
		index,
		called.ok
			? [[await itemOf(context, called.value)]]
			: nodeError(context.getNode(), called.error),
	);
	if (!called.ok) throw called.error;
	return called.value;
}

function outputOf({ sentence, data }: ToolResult): JsonObject {
	return { ...(sentence && { summary: sentence }), result: data };
}

async function itemOf(context: SourceContext, result: ToolResult): Promise<INodeExecutionData> {
	return { json: outputOf(result), ...(await withFiles(context, result.attachments)) };
}

/**
 * The item that n8n hands over mixes the call with a row of the agent's input, so a column called
 * "limit" would pass for an argument. The log's entry for this run holds the call alone.
 */
function modelArguments(context: IExecuteFunctions): JsonObject {
	const { runExecutionData, runIndex } = context as unknown as {
		runExecutionData?: IRunExecutionData;
		runIndex: number;
	};
	const run = runExecutionData?.resultData.runData[context.getNode().name]?.[runIndex];
	const json = run?.inputOverride?.ai_tool?.[0]?.[0]?.json ?? context.getInputData()[0]?.json;
	return Object.fromEntries(
		Object.entries(json ?? {}).filter(([key]) => key !== 'toolCallId'),
	) as JsonObject;
}
