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
