import { aggregate } from '../shared/analyses/aggregate';
import { AnalysisToolNode } from '../shared/n8n/analysis-tool-node';

export class ToolAggregate extends AnalysisToolNode {
	constructor() {
		super(aggregate, { name: 'toolAggregate', icon: 'aggregate' });
	}
}
