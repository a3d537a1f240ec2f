import { DAY } from '../../analyses/compute/periods';
import { shorten } from '../../analyses/wording/lists';
import { figure } from '../../table/wording';
import { forecast, ORDINARY } from '../history/forecast';
import { type Baseline, columnHistory, columnIn, type Run } from '../history/history';
import type { Measure } from './measurement';
import { columnFaults } from './shape';

/** A JSON field that nearly every row leaves out can be absent from a whole run. */
const SPARSE = 0.95;
/** In deviations. Lost rows are the commonest fault, and a run makes this comparison only once. */
const ORDINARY_LOSS = 3;

export const rowCountChange: Measure = async (_check, { table, baseline, now, figures }) => {
	if (baseline.runs.length === 0) return undefined;
	const { low, usual, high } = expectedRows(baseline, now);
	const rows = table.rowCount;
	const count = figures.number(rows, { statistic: 'rows' });
	return {
		expected: `${figure(low)} to ${figure(high)} rows`,
		observed: `the row count is ${count}, where about ${figures.number(usual, { statistic: 'usual' })} is usual`,
		amount: rows < low || rows > high ? Math.abs(rows - usual) : 0,
		denominator: { value: usual, of: 'usual rows' },
	};
};

type RowBand = Record<'low' | 'usual' | 'high' | 'width', number>;

/** The same weekday is the better guide where the days differ a lot, or the user said they do. */
function expectedRows(baseline: Baseline, now: number): RowBand {
	const all = rowBand(baseline.runs, baseline);
	const runs = sameWeekday(baseline.runs, now);
	if (runs.length === 0) return all;
	const weekday = rowBand(runs, baseline);
	const isSetApart = runs.some(
		({ accepted, rows }) => accepted && (rows < all.low || rows > all.high),
	);
	return isSetApart || (runs.length >= 2 && weekday.width < all.width / 2) ? weekday : all;
}

function sameWeekday(runs: readonly Run[], now: number): Run[] {
	return runs.filter(({ at }) => {
		const days = Math.round((now - Date.parse(at)) / DAY);
		return days > 0 && days % 7 === 0;
	});
}

function rowBand(runs: readonly Run[], { sequence }: Baseline): RowBand {
	const fewest = Math.min(...runs.map(({ rows }) => rows));
	const { center, deviation } = forecast(
		runs.map((run) => ({ sequence: run.sequence, value: Math.log(run.rows), noise: 0 })),
		{ sequence, noise: 0 },
		// Small counts vary more by chance alone.
		Math.sqrt(0.07 ** 2 + 0.3 / fewest),
	);
	// However unsteady the feed, little more than half of its smallest run is a loss.
	const floor = fewest >= 20 ? 0.55 * fewest : 1;
	return {
		low: Math.ceil(
			Math.max(Math.exp(center - ORDINARY_LOSS * deviation), Math.min(floor, Math.exp(center))),
		),
		usual: Math.round(Math.exp(center)),
		high: Math.floor(Math.exp(center + ORDINARY * deviation)),
		width: deviation,
	};
}

export const schemaChange: Measure = async (_check, { table, profile, baseline }) => {
	const latest = baseline.runs.at(-1);
	if (!latest) return undefined;
	const names = new Set(table.columnNames);
	const faults = latest.columns.flatMap(({ name }) => {
		const earlier = columnHistory(baseline, name);
		if (!names.has(name)) {
			const isSparse = earlier.every(
				({ missing, run }) => missing >= SPARSE * run.rows && missing < run.rows,
			);
			return isSparse || hasGap(earlier, baseline) ? [] : [`column ${shorten(name)} is gone`];
		}
		const type = columnIn(profile, name)?.type;
		const types = earlier.flatMap((column) => column.type ?? []);
		if (!type || types.length === 0 || types.includes(type)) return [];
		return [`${shorten(name)} is now ${type} instead of ${types.at(-1)}`];
	});
	return {
		expected: 'the columns and types of earlier runs',
		...columnFaults(faults, latest.columns.length, 'no column is gone or has another type'),
	};
};

/** Whether the column was there, then absent, and is back. */
function hasGap(earlier: ReadonlyArray<{ run: Run }>, { runs }: Baseline): boolean {
	return runs.length - runs.indexOf(earlier[0].run) > earlier.length;
}

export const newColumns: Measure = async (_check, { profile, baseline }) => {
	if (baseline.runs.length === 0) return undefined;
	const faults = profile.columns
		.filter(({ name }) => columnHistory(baseline, name).length === 0)
		.map(({ name }) => `column ${shorten(name)} is new`);
	return {
		expected: 'no column that earlier runs did not have',
		...columnFaults(faults, profile.columns.length, 'no column is new'),
	};
};
