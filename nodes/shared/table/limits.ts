import { Problem } from '../problem';
import { figure } from './wording';

const MB = 1024 * 1024;

export const LIMITS = {
	columns: 5_000,
	cells: 50_000_000,
	/** Distinct texts are the only part of a table that grows n8n's JavaScript heap cell by cell. */
	distinctTexts: 20_000_000,
	bytes: { delimited: 500 * MB, jsonLines: 100 * MB, json: 30 * MB, excel: 10 * MB },
} as const;

export const SPLIT_ADVICE = 'Filter or split the data in an earlier step.';

export function checkShape(rows: number, columns: number): void {
	if (columns > LIMITS.columns) {
		throw new Problem(
			`The table has more than ${figure(LIMITS.columns)} columns, which is the limit`,
			'Keep only the columns that you need, in an earlier step.',
		);
	}
	if (rows * columns > LIMITS.cells) {
		throw new Problem(
			`The table has more than ${figure(LIMITS.cells)} cells (rows times columns), which is the limit`,
			SPLIT_ADVICE,
		);
	}
}
