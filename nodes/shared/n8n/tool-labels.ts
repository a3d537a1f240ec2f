import { NodeOperationError, type INode, type INodeProperties, type Workflow } from 'n8n-workflow';
import type { SourceContext } from './source';

/** What a model is told about a tool. */
export interface ToolLabels {
	name: string;
	description: string;
}

export function toolLabelProperties({ name, description }: ToolLabels): INodeProperties[] {
	return [
		{
			displayName: 'Tool Name',
			name: 'toolName',
			type: 'string',
			default: '',
			placeholder: `e.g. ${name}_orders`,
			description: `The name that the model calls. If empty, it is ${name}.`,
		},
		{
			displayName: 'Tool Description',
			name: 'toolDescription',
			type: 'string',
			typeOptions: { rows: 2 },
			default: '',
			placeholder: `e.g. ${description}`,
			description: 'Tells the model when to use the tool. If empty, it is the example shown.',
		},
	];
}

export function toolLabels(
	context: SourceContext,
	itemIndex: number,
	defaults: ToolLabels,
	agent?: INode,
): ToolLabels {
	const read = (parameter: string): string =>
		String(context.getNodeParameter(parameter, itemIndex, '') ?? '').trim();
	const name = read('toolName').replace(/\s+/g, '_');
	if (!/^[\w-]{0,64}$/.test(name)) {
		throw new NodeOperationError(context.getNode(), `A model cannot call a tool named "${name}"`, {
			description: 'In Tool Name, use at most 64 unaccented letters, digits, _ and -.',
		});
	}
	return {
		name: name || `${defaults.name}${copySuffix(context, agent)}`,
		description: read('toolDescription') || defaults.description,
	};
}

/** "_2" for the second unnamed copy of a node. n8n's own agents refuse two tools with one name. */
function copySuffix(context: SourceContext, agent?: INode): string {
	const { workflow } = context as { workflow?: Workflow };
	if (!workflow || !agent) return '';
	const self = context.getNode();
	const copies = workflow
		.getParentNodes(agent.name, 'ai_tool', 1)
		.sort()
		.filter((name) => {
			const node = workflow.getNode(name);
			return node?.type === self.type && !node.disabled && !node.parameters.toolName;
		});
	const place = copies.indexOf(self.name) + 1;
	return place > 1 ? `_${place}` : '';
}
