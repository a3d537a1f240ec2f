import { inspect, type InspectOptions } from '../../../nodes/shared/quality/inspect';
import { readSuite } from '../../../nodes/shared/quality/read-suite';
import { tableFromRows } from '../../../nodes/shared/table/from-rows';
import type { Reading } from '../../../nodes/shared/table/reading';

type Options = InspectOptions & { reading?: Reading };

/** Rows from columns: { a: [1, 2] } is [{ a: 1 }, { a: 2 }]. */
export function rowsOf(columns: Record<string, unknown[]>) {
	const entries = Object.entries(columns);
	return entries[0][1].map((_, row) =>
		Object.fromEntries(entries.map(([name, values]) => [name, values[row]])),
	);
}

export async function checkRows(rows: object[], checks: unknown = [], options: Options = {}) {
	return await inspect(tableFromRows(rows, options.reading), {
		suite: readSuite(checks),
		...options,
	});
}

/** One check alone: its result, and the rows that it failed, counted from 1. */
export async function checkOne(
	columns: Record<string, unknown[]>,
	check: object,
	options: Options = {},
) {
	const { report, outcomes } = await checkRows(rowsOf(columns), [check], {
		automatic: false,
		...options,
	});
	const index = report.checks.findIndex(({ type }) => type !== 'notEmpty');
	return {
		...report.checks[index],
		rows: Array.from(outcomes[index].failed?.rows ?? [], (row) => row + 1),
	};
}

/** A day's orders. The same day always gives the same rows. */
export function orders(day: number, count = 200) {
	let state = day * 7919 + 1;
	const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
	return Array.from({ length: count }, (_, index) => ({
		id: day * 1000 + index,
		day: `2025-03-${String(day).padStart(2, '0')}`,
		region: ['North', 'South', 'West'][Math.floor(random() * 3)],
		price: Math.round(1000 + random() * 4000) / 100,
		email: random() < 0.05 ? '' : `buyer${day}.${index}@example.com`,
	}));
}
