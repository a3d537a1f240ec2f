import { getHeapStatistics } from 'node:v8';
import { Problem } from '../problem';
import { figure } from './wording';

export const MB = 1024 * 1024;

export const LIMITS = {
	columns: 5_000,
	cells: 50_000_000,
	megabytes: { CSV: 500, 'JSON Lines': 500, JSON: 100, Excel: 50 },
	unpackedExcelMegabytes: 300,
	csvRowMegabytes: 16,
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

export function checkBytes(bytes: number, format?: keyof typeof LIMITS.megabytes): void {
	const limit = LIMITS.megabytes[format ?? 'CSV'];
	if (bytes <= limit * MB) return;
	throw new Problem(
		`The file has ${figure(Math.ceil(bytes / MB))} MB, and the limit for ${format ?? 'any file'} is ${limit} MB`,
		limit < LIMITS.megabytes.CSV
			? `Save it as CSV, which may have ${LIMITS.megabytes.CSV} MB, or split it.`
			: SPLIT_ADVICE,
	);
}

/** A full heap ends the whole n8n process, so work stops short of it. */
export function checkMemory(): void {
	const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
	// The limit counts space for young objects, which a table cannot use.
	if (used < Math.max(limit * 0.9 - 200 * MB, limit * 0.6)) return;
	throw new Problem(
		`n8n has too little memory left for this table: it uses ${figure(Math.round(used / MB))} of ${figure(Math.round(limit / MB))} MB`,
		`${SPLIT_ADVICE} Or give n8n more, with NODE_OPTIONS=--max-old-space-size.`,
	);
}
