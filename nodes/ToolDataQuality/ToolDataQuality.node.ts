import type {
	IExecuteFunctions,
	INodeExecutionData,
	INodeType,
	INodeTypeDescription,
	ISupplyDataFunctions,
	SupplyData,
} from 'n8n-workflow';
import { executeDataTool, supplyDataTool } from '../shared/n8n/data-tool';
import { qualityTool, stepNodeProperty } from '../shared/n8n/quality/tool';
import { dataToolDescription } from '../shared/n8n/tool-node';

export class ToolDataQuality implements INodeType {
	description: INodeTypeDescription = {
		displayName: 'Data Quality Tool',
		name: 'toolDataQuality',
		icon: {
			light: 'file:../../icons/data-quality.svg',
			dark: 'file:../../icons/data-quality.dark.svg',
		},
		subtitle: '={{ $parameter.stepNode }}',
		description: qualityTool.description,
		defaults: { name: 'Data Quality Tool' },
		...dataToolDescription(qualityTool, [stepNodeProperty]),
	};

	async supplyData(this: ISupplyDataFunctions, itemIndex: number): Promise<SupplyData> {
		return await supplyDataTool(this, itemIndex, qualityTool);
	}

	async execute(this: IExecuteFunctions): Promise<INodeExecutionData[][]> {
		return await executeDataTool(this, qualityTool);
	}
}
