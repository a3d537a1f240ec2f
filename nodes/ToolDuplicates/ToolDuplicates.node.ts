import { duplicates } from '../shared/analyses/duplicates';
import { AnalysisToolNode } from '../shared/n8n/analysis-tool-node';

export class ToolDuplicates extends AnalysisToolNode {
	constructor() {
		super(duplicates, { name: 'toolDuplicates', icon: 'duplicates' });
	}
}
