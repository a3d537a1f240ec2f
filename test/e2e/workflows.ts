// Small workflows for tests in a real n8n.
import type { IConnections, INodeParameters } from 'n8n-workflow';
import { PACK_NAME, type Credential, type WorkflowFile } from '../../scripts/runtime';

type Node = WorkflowFile['nodes'][number];

const LANGCHAIN = '@n8n/n8n-nodes-langchain';

export const AGENT = 'Agent';
export const trigger = builtIn('Start', 'manualTrigger');
export const tips = ours('Tips', 'sampleData', { dataset: 'tips' });

export function ours(name: string, type: string, parameters: INodeParameters = {}): Node {
	return { name, type: `${PACK_NAME}.${type}`, typeVersion: 1, parameters };
}

export function builtIn(name: string, type: string, typeVersion = 1, parameters = {}): Node {
	return { name, type: `n8n-nodes-base.${type}`, typeVersion, parameters };
}

export function aiNode(name: string, type: string, typeVersion = 1, parameters = {}): Node {
	return { name, type: `${LANGCHAIN}.${type}`, typeVersion, parameters };
}

export function ourAgent(
	prompt: string,
	parameters: INodeParameters = {},
	model = 'scripted',
): Node {
	const locator = { __rl: true, mode: 'id', value: model } as const;
	return {
		...ours(AGENT, 'ollamaToolAgent', { model: locator, prompt, ...parameters }),
		credentials: { ollamaToolAgentApi: { id: 'ollamaToolAgent', name: 'Ollama' } },
	};
}

/** n8n's own AI Agent. It needs `chatModel` beside its tools, and `chatModelCredential`. */
export function builtInAgent(version: number, text: string, options = {}): Node {
	const parameters = { promptType: 'define', text, options };
	return { ...aiNode(AGENT, 'agent', version, parameters), executeOnce: true };
}

export const chatModel: Node = {
	...aiNode('Model', 'lmChatOllama', 1, { model: 'scripted', options: {} }),
	credentials: { ollamaApi: { id: 'chatModel', name: 'Chat Model' } },
};

export function chatModelCredential(baseUrl: string): Credential {
	return { id: 'chatModel', name: 'Chat Model', type: 'ollamaApi', data: { baseUrl } };
}

/** Steps in a row, with the sub-nodes attached to the last one. */
export function chain(name: string, steps: Node[], subNodes: Node[] = []): WorkflowFile {
	const connections: IConnections = {};
	const connect = (from: Node, type: 'main' | 'ai_tool' | 'ai_languageModel', to: Node) => {
		connections[from.name] = { [type]: [[{ node: to.name, type, index: 0 }]] };
	};
	steps.slice(1).forEach((step, index) => connect(steps[index], 'main', step));
	for (const node of subNodes) {
		connect(node, node === chatModel ? 'ai_languageModel' : 'ai_tool', steps[steps.length - 1]);
	}
	return { name, nodes: [...steps, ...subNodes], connections };
}
