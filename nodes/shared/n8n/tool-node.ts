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
		// The Tools picker's search finds only root nodes, unless one of n8n's AI nodes is on the canvas.
		codex: {
			categories: ['AI'],
			subcategories: { AI: ['Tools', 'Root Nodes'], Tools: ['Other Tools'] },
		},
		inputs: [],
		outputs: [NodeConnectionTypes.AiTool],
		outputNames: ['Tool'],
		properties: [...toolSourceProperties, ...own, filterProperty, ...toolLabelProperties(labels)],
	};
}
