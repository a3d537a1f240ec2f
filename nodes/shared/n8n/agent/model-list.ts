import type { ILoadOptionsFunctions, INodeListSearchResult } from 'n8n-workflow';
import type { Connection } from '../../ollama/address';
import { listModels } from '../../ollama/models';
import { attempt } from '../../problem';
import { nodeError } from '../failure';
import { CREDENTIAL } from './defaults';

export async function searchModels(
	context: ILoadOptionsFunctions,
	filter = '',
): Promise<INodeListSearchResult> {
	const connection = await context.getCredentials<Connection>(CREDENTIAL);
	const listed = await attempt(() => listModels(connection));
	if (!listed.ok) throw nodeError(context.getNode(), listed.error);
	return {
		results: listed.value
			.filter(({ name }) => name.toLowerCase().includes(filter.toLowerCase()))
			.sort((a, b) => a.name.localeCompare(b.name, 'en'))
			.map(({ name, summary }) => ({ name, value: name, description: summary })),
	};
}
