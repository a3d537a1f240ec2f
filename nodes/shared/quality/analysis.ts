import type { Analysis } from '../analyses/analysis';
import type { InspectOptions } from './inspect';

/** The checks as an analysis, which is how an agent's tool runs them. It saves nothing. */
export function qualityAnalysis(options: InspectOptions = {}): Analysis {
	return {
		name: 'dataQuality',
		toolName: 'data_quality',
		displayName: 'Data Quality',
		description: 'Whether the table is clean and ready to use, and what is wrong with it',
		fields: {},
		examples: [{ question: 'Is this data fit to use?', arguments: {} }],
		async run(table, _args, scope, { where, sourceRow }) {
			const { qualityFinding } = await import('./finding.js');
			// Some of the rows cannot be compared with earlier runs, or with checks written for all.
			return await qualityFinding(
				table,
				where ? { timeZone: options.timeZone } : options,
				scope,
				sourceRow,
			);
		},
	};
}
