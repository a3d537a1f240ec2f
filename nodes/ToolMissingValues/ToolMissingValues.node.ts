import { missingValues } from '../shared/analyses/missing-values';
import { AnalysisToolNode } from '../shared/n8n/analysis-tool-node';

export class ToolMissingValues extends AnalysisToolNode {
	constructor() {
		super(missingValues, { name: 'toolMissingValues', icon: 'missing-values' });
	}
}
