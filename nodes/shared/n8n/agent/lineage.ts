import type {
	IExecuteFunctions,
	INodeExecutionData,
	IRunExecutionData,
	ISourceData,
} from 'n8n-workflow';

const APPROVAL_OUTPUT = 1;

/** The request that the agent's input descends from, through however many nodes. */
export function precedingRequest(context: IExecuteFunctions): string | undefined {
	const agent = context.getNode().name;
	const sources = [context.getInputSourceData()];
	const seen = new Set<object>();
	// The list grows while it is read, so the nearest ancestors come first.
	for (const source of sources) {
		const task = taskOf(context, source);
		if (!task || seen.has(task)) continue;
		seen.add(task);
		if (source.previousNode !== agent) sources.push(...task.source.filter((from) => from !== null));
		else if (source.previousNodeOutput === APPROVAL_OUTPUT) {
			return outputOf(context, source)[0]?.json.requestId as string | undefined;
		}
	}
	return undefined;
}

/**
 * Puts the agent's first input back in place of the decision. Expressions, in the agent and in its
 * tools, then give what they gave before the pause. The lists belong to this run of the node alone.
 */
export function restoreInput(context: IExecuteFunctions, source: ISourceData): void {
	const original = outputOf(context, source);
	for (const list of new Set([
		context.getInputData(),
		context.getExecuteData().data.main[0] ?? [],
	])) {
		list.length = 0;
		original.forEach((item, index) =>
			list.push({ ...item, pairedItem: { item: index, sourceOverwrite: source } }),
		);
	}
}

function outputOf(context: IExecuteFunctions, source: ISourceData): INodeExecutionData[] {
	return taskOf(context, source)?.data?.main[source.previousNodeOutput ?? 0] ?? [];
}

function taskOf(context: IExecuteFunctions, { previousNode, previousNodeRun = 0 }: ISourceData) {
	// Every context has the execution's data, though n8n's types do not say so.
	const { runExecutionData } = context as unknown as { runExecutionData: IRunExecutionData };
	return runExecutionData.resultData.runData[previousNode]?.at(previousNodeRun);
}
