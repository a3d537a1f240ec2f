import { valueCounts } from '../shared/analyses/value-counts';
import { AnalysisToolNode } from '../shared/n8n/analysis-tool-node';

export class ToolValueCounts extends AnalysisToolNode {
	constructor() {
		super(valueCounts, { name: 'toolValueCounts', icon: 'value-counts' });
	}
}
