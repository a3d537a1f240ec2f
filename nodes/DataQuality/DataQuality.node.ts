import {
	NodeConnectionTypes,
	type IExecuteFunctions,
	type INodeExecutionData,
	type INodeType,
	type INodeTypeDescription,
} from 'n8n-workflow';
import { failureItem } from '../shared/n8n/failure';
import { checkProperties, operationProperty } from '../shared/n8n/quality/properties';
import { sourceProperties } from '../shared/n8n/source';
import { attempt } from '../shared/problem';

export class DataQuality implements INodeType {
	description: INodeTypeDescription = {
		displayName: 'Data Quality',
		name: 'dataQuality',
		icon: {
			light: 'file:../../icons/data-quality.svg',
			dark: 'file:../../icons/data-quality.dark.svg',
		},
		group: ['transform'],
		version: [1],
		subtitle: '={{ $parameter.operation === "suggest" ? "suggest checks" : $parameter.dataset }}',
		description: 'Check a table against rules and earlier runs, with no model',
		defaults: { name: 'Data Quality' },
		inputs: [NodeConnectionTypes.Main],
		outputs: `={{ ($parameter.operation === "suggest" ? ["Checks"] : ["Report", "Failed Rows", "Passed Rows"]).map((displayName) => ({ type: "main", displayName })) }}`,
		properties: [operationProperty, ...sourceProperties, ...checkProperties],
	};

	async execute(this: IExecuteFunctions): Promise<INodeExecutionData[][]> {
		const { check, FailedTable, suggest } = await import('../shared/n8n/quality/step.js');
		const operation = this.getNodeParameter('operation', 0) === 'suggest' ? suggest : check;
		const done = await attempt(() => operation(this));
		if (done.ok) return done.value;
		const report = done.error instanceof FailedTable ? done.error.report : undefined;
		return [[failureItem(this, done.error, 0, report)]];
	}
}
