import {
	NodeConnectionTypes,
	type IExecuteFunctions,
	type ILoadOptionsFunctions,
	type INodeExecutionData,
	type INodeListSearchResult,
	type INodeType,
	type INodeTypeDescription,
} from 'n8n-workflow';
import { agentProperties } from './properties';

const MAIN = NodeConnectionTypes.Main;

export class OllamaToolAgent implements INodeType {
	description: INodeTypeDescription = {
		displayName: 'Ollama Tool Agent',
		name: 'ollamaToolAgent',
		icon: { light: 'file:../../icons/agent.svg', dark: 'file:../../icons/agent.dark.svg' },
		group: ['transform'],
		version: [1],
		subtitle: '={{ $parameter.model?.value ?? $parameter.model }}',
		description: 'Ask a local model a question that it answers with the connected tools',
		defaults: { name: 'Ollama Tool Agent' },
		inputs: [
			MAIN,
			{ type: NodeConnectionTypes.AiMemory, displayName: 'Memory', maxConnections: 1 },
			{ type: NodeConnectionTypes.AiTool, displayName: 'Tools' },
		],
		outputs: `={{ $parameter.approval ? [{ type: '${MAIN}', displayName: 'Answer' }, { type: '${MAIN}', displayName: 'Approval' }] : ['${MAIN}'] }}`,
		credentials: [
			{ name: 'ollamaToolAgentApi', required: true, displayOptions: { hide: { replay: [true] } } },
		],
		properties: agentProperties,
	};

	methods = {
		listSearch: {
			async searchModels(
				this: ILoadOptionsFunctions,
				filter?: string,
			): Promise<INodeListSearchResult> {
				const { searchModels } = await import('../shared/n8n/agent/model-list.js');
				return await searchModels(this, filter);
			},
		},
	};

	async execute(this: IExecuteFunctions): Promise<INodeExecutionData[][]> {
		const { executeAgent } = await import('../shared/n8n/agent/execute.js');
		return await executeAgent(this);
	}
}
