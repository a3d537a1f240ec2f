import { chart } from '../shared/analyses/chart';
import { AnalysisToolNode } from '../shared/n8n/analysis-tool-node';

export class ToolChart extends AnalysisToolNode {
	constructor() {
		super(chart, { name: 'toolChart', icon: 'chart' });
	}
}
