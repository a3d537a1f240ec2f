import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Outcome } from '../../nodes/shared/agent/outcome';
import { Problem } from '../../nodes/shared/problem';
import { projectRoot } from './cache';
import type { Execution, WorkflowFile } from './n8n-client';
import { PACK_NAME } from './pack';

export const TIPS_EXAMPLE = '03-tips.json';

const AGENT = `${PACK_NAME}.ollamaToolAgent`;
const folder = join(projectRoot, 'workflows');

/** Paths under workflows/. */
export function listExamples(): string[] {
	const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
	return paths.filter((path) => path.endsWith('.json')).sort();
}

/** The id comes from the path, so that a second import finds the first. */
export function readExample(path: string): WorkflowFile & { id: string } {
	const id = path.replace(/\.json$|[^a-z\d]/gi, '').slice(0, 36);
	return { id, ...JSON.parse(readFileSync(join(folder, path), 'utf8')) };
}

export function withModel<T extends WorkflowFile>(workflow: T, model: string): T {
	const locator = { __rl: true, mode: 'id', value: model };
	const nodes = workflow.nodes.map((node) =>
		node.type === AGENT && !node.parameters.replay
			? { ...node, parameters: { ...node.parameters, model: locator } }
			: node,
	);
	return { ...workflow, nodes };
}

/** The output item of the workflow's agent. */
export function agentOutcome(workflow: WorkflowFile, { error, output }: Execution): Outcome {
	if (error) throw new Problem(error.message, error.description ?? undefined);
	const agent = workflow.nodes.find((node) => node.type === AGENT);
	const [item] = agent ? output(agent.name) : [];
	if (!item) throw new Problem(`No Ollama Tool Agent answered in "${workflow.name}"`);
	return item as Outcome;
}
