import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Transcript } from '../../../nodes/shared/agent/transcript';
import { ollamaCredential, PACK_NAME, projectRoot, type N8n } from '../../../scripts/runtime';
import { AGENT, link, QUESTION, type Side } from './side';
import { asItems } from './table';

const TOOLS = [
	'Describe',
	'Missing Values',
	'Aggregate',
	'Value Counts',
	'Find Rows',
	'Duplicates',
	'Outliers',
	'Correlation',
	'Statistical Test',
	'Chart',
	'Data Quality',
];

/** Our agent with only `model` and `prompt` set, every data tool, and the table as its input items. */
export async function ourSide(n8n: N8n, model: string, ollamaUrl: string): Promise<Side> {
	const credential = ollamaCredential(ollamaUrl);
	await n8n.addCredential(credential);
	const revision = hashOfSources();
	return {
		revision: () => revision,
		prepare: async (table) => ({
			body: { rows: asItems(table) },
			workflow: {
				nodes: [
					{
						name: 'Rows',
						type: 'n8n-nodes-base.splitOut',
						typeVersion: 1,
						parameters: { fieldToSplitOut: 'body.rows', options: {} },
					},
					{
						name: AGENT,
						type: `${PACK_NAME}.ollamaToolAgent`,
						typeVersion: 1,
						parameters: { model: { __rl: true, mode: 'list', value: model }, prompt: QUESTION },
						credentials: { [credential.type]: { id: credential.id, name: credential.name } },
					},
					...TOOLS.map((name) => ({
						name,
						type: `${PACK_NAME}.tool${name.replace(' ', '')}`,
						typeVersion: 1,
						parameters: {},
					})),
				],
				connections: {
					Rows: link('main', AGENT),
					...Object.fromEntries(TOOLS.map((name) => [name, link('ai_tool', AGENT)])),
				},
			},
			read(item) {
				const { steps } = item.transcript as Transcript;
				return {
					output: String(item.output),
					status: String(item.status),
					toolResults: steps.flatMap((step) => step.calls.map((call) => call.result ?? call.error)),
					claims: steps.flatMap((step) => step.answer?.text ?? []),
				};
			},
		}),
	};
}

function hashOfSources(): string {
	const folder = join(projectRoot, 'nodes');
	const hash = createHash('sha256');
	const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
	for (const file of files.filter((name) => name.endsWith('.ts')).sort()) {
		hash.update(readFileSync(join(folder, file)));
	}
	return hash.digest('hex');
}
