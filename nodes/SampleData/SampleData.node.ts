import {
	NodeConnectionTypes,
	type IExecuteFunctions,
	type INodeExecutionData,
	type INodeType,
	type INodeTypeDescription,
} from 'n8n-workflow';
import { failureItem } from '../shared/n8n/failure';
import { attempt } from '../shared/problem';
import { DATASETS, readDataset } from './datasets';

export class SampleData implements INodeType {
	description: INodeTypeDescription = {
		displayName: 'Sample Data',
		name: 'sampleData',
		icon: {
			light: 'file:../../icons/sample-data.svg',
			dark: 'file:../../icons/sample-data.dark.svg',
		},
		group: ['input'],
		version: [1],
		subtitle: '={{ $parameter.dataset }}',
		description: 'A small table to try things on, with no file needed',
		defaults: { name: 'Sample Data' },
		// Run as a tool it would put every row into the prompt.
		usableAsTool: undefined,
		inputs: [NodeConnectionTypes.Main],
		outputs: [NodeConnectionTypes.Main],
		properties: [
			{
				displayName: 'Dataset',
				name: 'dataset',
				type: 'options',
				default: 'tips',
				options: DATASETS,
			},
		],
	};

	/** Puts the table out once, however many items come in. */
	async execute(this: IExecuteFunctions): Promise<INodeExecutionData[][]> {
		const rows = await attempt(() => readDataset(String(this.getNodeParameter('dataset', 0))));
		if (!rows.ok) return [[failureItem(this, rows.error)]];
		return [rows.value.map((json) => ({ json, pairedItem: { item: 0 } }))];
	}
}
