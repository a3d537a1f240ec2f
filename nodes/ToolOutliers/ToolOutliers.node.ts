import { outliers } from '../shared/analyses/outliers';
import { AnalysisToolNode } from '../shared/n8n/analysis-tool-node';

export class ToolOutliers extends AnalysisToolNode {
	constructor() {
		super(outliers, { name: 'toolOutliers', icon: 'outliers' });
	}
}
