import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NodeOperationError } from 'n8n-workflow';

/** A node whose `execute` returns one item, with whatever `read` finds in its context. */
export function probe(read, description = {}) {
	return {
		description: {
			name: 'probe',
			displayName: 'Probe',
			description: 'Reads its context',
			version: [1, 2],
			defaults: { name: 'Probe' },
			inputs: ['main', 'ai_tool', { type: 'ai_memory', maxConnections: 1 }],
			outputs: ['main'],
			credentials: [{ name: 'shopApi' }],
			properties: [{ displayName: 'Text', name: 'text', type: 'string', default: 'hello' }],
			...description,
		},
		async execute() {
			return [[{ json: await read(this) }]];
		},
	};
}

/** A tool that counts its agent's items, and logs each call. */
export class ToolCount {
	description = {
		name: 'toolCount',
		displayName: 'Count',
		version: 1,
		defaults: { name: 'Count' },
		inputs: [],
		outputs: ['ai_tool'],
		properties: [{ displayName: 'Unit', name: 'unit', type: 'string', default: 'rows' }],
	};

	async supplyData(itemIndex) {
		const unit = this.getNodeParameter('unit', itemIndex);
		const count = this.getInputData(0, 'main').length;
		const invoke = async (args) => {
			const { index } = this.addInputData('ai_tool', [[{ json: args }]]);
			if (args.fail) {
				this.addOutputData(
					'ai_tool',
					index,
					new NodeOperationError(this.getNode(), new Error('No')),
				);
				throw new Error('No');
			}
			this.addOutputData('ai_tool', index, [[{ json: { count } }]]);
			return `${count} ${unit}`;
		};
		return {
			response: { name: 'count', description: 'Counts', schema: { type: 'object' }, invoke },
		};
	}

	async execute() {
		const { json } = this.getInputData()[0];
		if (json.fail) throw new Error('No');
		return [[{ json }]];
	}
}

export function placed(name, type, parameters = {}) {
	return { name, type, typeVersion: 1, position: [0, 0], parameters };
}

export const link = (node, type = 'main') => ({ [type]: [[{ node, type, index: 0 }]] });

const folders = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true })));

/** The path of a temporary file that holds the value as JSON. */
export function savedAsFile(value) {
	folders.push(mkdtempSync(join(tmpdir(), 'kit-')));
	const path = join(folders.at(-1), 'saved.json');
	writeFileSync(path, JSON.stringify(value));
	return path;
}
