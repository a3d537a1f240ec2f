import { statisticalTest } from '../shared/analyses/statistical-test';
import { AnalysisToolNode } from '../shared/n8n/analysis-tool-node';

export class ToolStatisticalTest extends AnalysisToolNode {
	constructor() {
		super(statisticalTest, { name: 'toolStatisticalTest', icon: 'statistical-test' });
	}
}
