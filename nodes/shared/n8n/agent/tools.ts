import { NodeConnectionTypes, type IExecuteFunctions } from 'n8n-workflow';
import type { AgentTool } from '../../agent/tool';
import { Problem } from '../../problem';
import type { Table } from '../../table/table';
import { isDataTool } from '../data-tool';
import { readFilter } from '../filter';
import { foreignTool, type SuppliedTool } from './foreign-tool';

type Supplied = SuppliedTool | { tools: SuppliedTool[] };

/** Every connected tool, under a name of its own. `table` is called only by tools that need it. */
export async function connectTools(
	context: IExecuteFunctions,
	itemIndex: number,
	table: () => Promise<Table>,
): Promise<AgentTool[]> {
	const connected = await context.getInputConnectionData(NodeConnectionTypes.AiTool, itemIndex);
	const supplied = ([connected ?? []].flat() as Supplied[]).flatMap((entry) =>
		'tools' in entry && Array.isArray(entry.tools) ? entry.tools : [entry as SuppliedTool],
	);
	if (supplied.some(({ metadata }) => metadata?.gatedToolNodeName)) {
		throw new Problem(
			"n8n's Human review nodes work only with n8n's own AI Agent.",
			'Connect the tool straight to this agent, and turn on Ask for Approval.',
		);
	}
	const filter = readFilter(context, itemIndex);
	const tools: AgentTool[] = [];
	for (const entry of supplied) {
		const tool = isDataTool(entry)
			? await entry.attach({ table, filter })
			: await foreignTool(entry);
		const nodeName = tool.nodeName ?? (entry as SuppliedTool).metadata?.sourceNodeName;
		tools.push({ ...tool, name: unusedName(tool.name, tools), nodeName });
	}
	return tools;
}

/** The tools that the names mean. A misspelt name is refused, since it would leave a tool unguarded. */
export function toolsNamed(
	names: string[],
	tools: readonly AgentTool[],
	setting: string,
): string[] {
	return names.flatMap((name) => {
		const meant = tools.filter((tool) =>
			[tool.name, tool.nodeName].some((own) => own?.toLowerCase() === name.toLowerCase()),
		);
		if (meant.length > 0) return meant.map((tool) => tool.name);
		throw new Problem(
			`${setting} names "${name}", which is not a connected tool.`,
			`The tools are: ${tools.map((tool) => tool.name).join(', ')}.`,
		);
	});
}

function unusedName(wanted: string, tools: AgentTool[]): string {
	let name = wanted;
	for (let copy = 2; tools.some((tool) => tool.name === name); copy++) name = `${wanted}_${copy}`;
	return name;
}
