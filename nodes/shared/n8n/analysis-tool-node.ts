import type { IDataObject, INodeProperties, INodeType, INodeTypeDescription } from 'n8n-workflow';
import type { Analysis } from '../analyses/analysis';
import { analysisTool } from '../analyses/analysis-tool';
import { type DataToolKind, executeDataTool, supplyDataTool } from './data-tool';
import { fieldProperty, readFields } from './fields';
import { dataToolDescription } from './tool-node';

/** The tool node of an analysis. A node file adds only its name and its icon's. */
export abstract class AnalysisToolNode implements INodeType {
	readonly description: INodeTypeDescription;
	readonly supplyData: INodeType['supplyData'];
	readonly execute: INodeType['execute'];

	constructor(analysis: Analysis, { name, icon }: { name: string; icon: string }) {
		const { displayName, description, fields } = analysis;
		const kind: DataToolKind = {
			name: analysis.toolName,
			description,
			async build(setup, context, itemIndex) {
				const saved = context.getNodeParameter('fixed', itemIndex, {}) as IDataObject;
				const fixed = readFields(fields, (field) => saved[field]);
				return await analysisTool({ ...setup, analysis, fixed });
			},
		};
		this.description = {
			displayName,
			name,
			icon: { light: `file:../../icons/${icon}.svg`, dark: `file:../../icons/${icon}.dark.svg` },
			description,
			defaults: { name: displayName },
			...dataToolDescription(kind, [fixedProperty(analysis)]),
		};
		this.supplyData = async function (itemIndex) {
			return await supplyDataTool(this, itemIndex, kind);
		};
		this.execute = async function () {
			return await executeDataTool(this, kind);
		};
	}
}

function fixedProperty({ fields }: Analysis): INodeProperties {
	return {
		displayName: 'Fixed Arguments',
		name: 'fixed',
		type: 'collection',
		placeholder: 'Fix an Argument',
		default: {},
		description: 'The model chooses every argument that is not set here',
		options: Object.entries(fields).map(([name, field]) =>
			fieldProperty(name, { ...field, required: undefined }),
		),
	};
}
