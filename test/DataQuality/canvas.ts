import type { INode, INodeParameters } from 'n8n-workflow';
import { type Item, runWorkflow, type WorkflowOptions } from '../kit';

export const PACK = 'n8n-nodes-ollama-tool-agent';

export function node(name: string, type: string, parameters: object = {}, id = name): INode {
	return {
		id,
		name,
		type,
		typeVersion: 1,
		position: [0, 0],
		parameters: parameters as INodeParameters,
	};
}

export const to = (name: string, type: 'main' | 'ai_tool' = 'main') => [
	{ node: name, type, index: 0 },
];

interface Setup extends Omit<WorkflowOptions, 'parameters'> {
	items: Item[];
	/** The step's name. Its ID stays the same. */
	name?: string;
	parameters?: object;
	/** The one output that leads on. */
	connected?: number;
}

export async function canvas({
	items,
	name = 'Check',
	parameters,
	connected = 0,
	...options
}: Setup) {
	const nodes = [
		node('Rows', 'rows'),
		node(name, `${PACK}.dataQuality`, parameters, 'step'),
		node('Next', 'next'),
	];
	const outputs = [0, 1, 2].map((index) => (index === connected ? to('Next') : []));
	const connections = { Rows: { main: [to(name)] }, [name]: { main: outputs } };
	return await runWorkflow(
		{ nodes, connections },
		{ ...options, fixed: { Rows: items, Next: () => [] } },
	);
}
