import { indexesWhere } from '../analyses/compute/rows';
import { listOf } from '../analyses/wording/lists';
import type { Report } from './report/report';
import type { Outcome } from './run-check';

/** Every row is in exactly one of the two lists. Each list is built only when it is asked for. */
export interface RowVerdicts {
	counts: Report['rows'];
	passed(): Uint32Array;
	/** With the withheld rows, so that no row is lost. */
	failed(): { rows: Uint32Array; reasons: string[][] };
}

export function sortRows(
	total: number,
	outcomes: readonly Outcome[],
	passAnyway: boolean,
): RowVerdicts {
	const faults = outcomes.flatMap(({ failed }) => failed ?? []);
	const atFault = new Uint8Array(total);
	for (const { rows } of faults)
		for (let index = 0; index < rows.length; index++) atFault[rows[index]] = 1;
	const failed = atFault.reduce((sum, flag) => sum + flag, 0);

	// A check that could not run cannot vouch for any row.
	const blocking = outcomes
		.map(({ result }) => result)
		.filter(({ status, scope }) => status === 'error' || (status === 'fail' && scope === 'table'));
	const withhold = blocking.length > 0 && !passAnyway;
	const names = listOf(
		blocking.slice(0, 3).map(({ name }) => name),
		blocking.length,
	);
	const sound = total - failed;

	return {
		counts: { total, passed: withhold ? 0 : sound, failed, withheld: withhold ? sound : 0 },
		passed: () => indexesWhere(withhold ? 0 : total, (row) => atFault[row] === 0),
		failed() {
			const reasons = new Map<number, string[]>();
			for (const { rows, reason } of faults) {
				for (const row of rows) reasons.set(row, [...(reasons.get(row) ?? []), reason]);
			}
			const withheld = [`withheld, because the table as a whole failed: ${names}`];
			const rows = indexesWhere(total, (row) => withhold || atFault[row] === 1);
			return { rows, reasons: Array.from(rows, (row) => reasons.get(row) ?? withheld) };
		},
	};
}
