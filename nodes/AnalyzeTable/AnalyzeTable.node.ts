import {
	NodeConnectionTypes,
	type IExecuteFunctions,
	type INodeExecutionData,
	type INodeType,
	type INodeTypeDescription,
} from 'n8n-workflow';
import { analyzeInput, operationProperties } from '../shared/n8n/analysis-step';
import { failureItem } from '../shared/n8n/failure';
import { filterProperty } from '../shared/n8n/filter';
import { sourceProperties } from '../shared/n8n/source';
import { attempt } from '../shared/problem';

export class AnalyzeTable implements INodeType {
	description: INodeTypeDescription = {
		displayName: 'Analyze Table',
		name: 'analyzeTable',
		icon: {
			light: 'file:../../icons/analyze-table.svg',
			dark: 'file:../../icons/analyze-table.dark.svg',
		},
		group: ['transform'],
		version: [1],
		subtitle: '={{ $parameter.operation }}',
		description: 'Describe, group, test or chart a table, with no model',
		defaults: { name: 'Analyze Table' },
		// Run as a tool it would see one item, not the table. Each operation has a tool node instead.
		usableAsTool: undefined,
		inputs: [NodeConnectionTypes.Main],
		outputs: [NodeConnectionTypes.Main],
		properties: [...operationProperties, filterProperty, ...sourceProperties],
	};

	async execute(this: IExecuteFunctions): Promise<INodeExecutionData[][]> {
		const analyzed = await attempt(() => analyzeInput(this));
		return [analyzed.ok ? analyzed.value : [failureItem(this, analyzed.error)]];
	}
}
