import type {
	IAuthenticate,
	Icon,
	ICredentialTestRequest,
	ICredentialType,
	INodeProperties,
} from 'n8n-workflow';
import { addressOf } from '../nodes/shared/ollama/address';

export class OllamaToolAgentApi implements ICredentialType {
	name = 'ollamaToolAgentApi';

	displayName = 'Ollama Tool Agent API';

	icon: Icon = { light: 'file:../icons/agent.svg', dark: 'file:../icons/agent.dark.svg' };

	documentationUrl = 'https://docs.ollama.com/api';

	properties: INodeProperties[] = [
		{
			displayName: 'Base URL',
			name: 'baseUrl',
			type: 'string',
			required: true,
			default: 'http://localhost:11434',
			description:
				'Where Ollama listens. It may have a path. If n8n runs in Docker, use http://host.docker.internal:11434.',
		},
		{
			displayName: 'API Key',
			name: 'apiKey',
			type: 'string',
			typeOptions: { password: true },
			default: '',
			description: 'Sent as a bearer token. A local Ollama needs none.',
		},
	];

	authenticate: IAuthenticate = async ({ baseUrl, apiKey }, request) => {
		const { url, authorization } = addressOf({
			baseUrl: String(baseUrl),
			apiKey: String(apiKey ?? ''),
		});
		return {
			...request,
			baseURL: url,
			headers: { ...request.headers, ...(authorization && { Authorization: authorization }) },
		};
	};

	test: ICredentialTestRequest = {
		request: { baseURL: '={{ $credentials.baseUrl }}', url: '/api/tags' },
		rules: [
			{
				type: 'responseSuccessBody',
				properties: {
					key: 'models',
					value: undefined,
					message: 'The server is not Ollama. Behind Open WebUI, the Base URL ends in /ollama.',
				},
			},
		],
	};
}
