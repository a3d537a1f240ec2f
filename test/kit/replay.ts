import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';

import type { Outcome } from '../../nodes/shared/agent/outcome';
import type { Difference, readTranscript } from '../../nodes/shared/agent/replay';
import { allCalls, type Transcript } from '../../nodes/shared/agent/transcript';
import type { Json } from '../../nodes/shared/json';
import { requireOurs } from './host';
import { NodeTypes, PACK } from './node-types';
import type { NodeRun, WorkflowRun } from './results';
import { type NodeOptions, runNode } from './run-node';
import { readWorkflow, runWorkflow, type WorkflowFile, type WorkflowOptions } from './run-workflow';

const AGENT = `${PACK}.ollamaToolAgent`;
const LISTED_CHANGES = 12;

interface InWorkflow extends WorkflowOptions {
	/** Gives the table and the tools. Nothing after the agent runs. */
	workflow: string | URL | WorkflowFile;
	/** The agent's name, where the workflow has several. */
	agent?: string;
}

export type ReplayOptions = (NodeOptions | InWorkflow) & {
	/** Other people's tools to really run, by tool or node name. The rest give recorded results. */
	rerun?: string[];
};

type Replayed = Pick<NodeRun, 'output'> & Pick<WorkflowRun, 'toolRuns'>;

/** A replay came out differently from its recording. */
export class ReplayMismatch extends Error {
	constructor(readonly differences: Difference[]) {
		const lines = differences.flatMap((d) => changes(d.where, d.recorded, d.replayed));
		const more = lines.length > LISTED_CHANGES ? [`and ${lines.length - LISTED_CHANGES} more`] : [];
		const listed = [...lines.slice(0, LISTED_CHANGES), ...more];
		super(['The replay differs from the recording:', ...listed].join('\n  '));
		this.name = 'ReplayMismatch';
	}
}

/**
 * Plays a saved run (a file, the agent's output item or its transcript) with no model, and throws
 * a ReplayMismatch if the table, a result or the answer has changed.
 */
export async function replay(
	saved: string | URL | object,
	options: ReplayOptions,
): Promise<Outcome> {
	const isPath = typeof saved === 'string' || 'href' in saved;
	const core = requireOurs<{ readTranscript: typeof readTranscript }>('shared/agent/replay');
	const recorded = core.readTranscript(
		isPath ? readFileSync(saved as string | URL, 'utf8') : saved,
	);
	const parameters = {
		replay: true,
		transcript: JSON.stringify(recorded),
		rerunTools: options.rerun?.join(',') ?? '',
	};
	const { output, toolRuns } = await ('workflow' in options
		? inWorkflow(parameters, options)
		: runNode(AGENT, {
				...options,
				tools: options.tools ?? dataToolsOf(recorded),
				parameters: { ...options.parameters, ...parameters },
			}));
	const outcome = output[0] as Outcome & { replay: { differences: Difference[] } };
	if (outcome.replay.differences.length > 0) throw new ReplayMismatch(outcome.replay.differences);
	// A data tool that is not connected gives its recorded result, which can never differ.
	const computed = allCalls(recorded).filter((call) => call.result?.sentence);
	if (toolRuns.length >= computed.length) return outcome;
	const names = [...new Set(computed.map((call) => call.tool))].join(', ');
	throw new Error(
		`Not every data tool of the recording (${names}) ran again. Connect them under these names.`,
	);
}

async function inWorkflow(parameters: object, options: InWorkflow): Promise<Replayed> {
	const file = readWorkflow(options.workflow);
	const agents = file.nodes.filter(
		({ type, name }) => type === AGENT && name === (options.agent ?? name),
	);
	if (agents.length !== 1) {
		throw new Error(
			`Found ${agents.length} agents to replay in the workflow. Name one in "agent".`,
		);
	}
	const [agent] = agents;
	Object.assign(agent.parameters, parameters);
	agent.onError = 'stopWorkflow';
	const run = await runWorkflow(file, { ...options, until: agent.name });
	return { ...run, output: run.node(agent.name).output };
}

/** The pack's own tools that the recording offered under their default names. */
function dataToolsOf({ tools, table }: Transcript): string[] {
	const types = new NodeTypes();
	const nodes = tools.map(({ name }) =>
		`tool_${name}`.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase()),
	);
	return table ? nodes.filter((node) => types.find(`${PACK}.${node}`)) : [];
}

/** One line for each value that differs, by its path. */
function changes(path: string, was: Json | undefined, is: Json | undefined): string[] {
	if (isDeepStrictEqual(was, is)) return [];
	if (!was || !is || typeof was !== 'object' || typeof is !== 'object') {
		return [
			`${path}: was ${JSON.stringify(was) ?? 'absent'}, is ${JSON.stringify(is) ?? 'absent'}`,
		];
	}
	const [before, after] = [was, is].map((value) => new Map(Object.entries(value)));
	const keys = new Set([...before.keys(), ...after.keys()]);
	return [...keys].flatMap((key) => changes(`${path}.${key}`, before.get(key), after.get(key)));
}
