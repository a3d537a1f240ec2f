import { findRows } from '../shared/analyses/find-rows';
import { AnalysisToolNode } from '../shared/n8n/analysis-tool-node';

export class ToolFindRows extends AnalysisToolNode {
	constructor() {
		super(findRows, { name: 'toolFindRows', icon: 'find-rows' });
	}
}
