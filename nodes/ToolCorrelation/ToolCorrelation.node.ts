import { correlation } from '../shared/analyses/correlation';
import { AnalysisToolNode } from '../shared/n8n/analysis-tool-node';

export class ToolCorrelation extends AnalysisToolNode {
	constructor() {
		super(correlation, { name: 'toolCorrelation', icon: 'correlation' });
	}
}
