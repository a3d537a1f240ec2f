import { NodeConnectionTypes, type INodeProperties, type INodeTypeDescription } from 'n8n-workflow';
import { filterProperty } from './filter';
import { toolSourceProperties } from './source';
import { toolLabelProperties, type ToolLabels } from './tool-labels';

type Common = Pick<
	INodeTypeDescription,
	'group' | 'version' | 'codex' | 'inputs' | 'outputs' | 'outputNames' | 'properties'
>;

/** What the descriptions of all data tool nodes share. `own` are the node's own parameters. */
export function dataToolDescription(labels: ToolLabels, own: INodeProperties[]): Common {
	return {
		group: ['transform'],
		version: [1],
		codex: { categories: ['AI'], subcategories: { AI: ['Tools'], Tools: ['Other Tools'] } },
		inputs: [],
		outputs: [NodeConnectionTypes.AiTool],
		outputNames: ['Tool'],
		properties: [...toolSourceProperties, ...own, filterProperty, ...toolLabelProperties(labels)],
	};
}
