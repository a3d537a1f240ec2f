import { describe } from '../shared/analyses/describe';
import { AnalysisToolNode } from '../shared/n8n/analysis-tool-node';

export class ToolDescribe extends AnalysisToolNode {
	constructor() {
		super(describe, { name: 'toolDescribe', icon: 'describe' });
	}
}
