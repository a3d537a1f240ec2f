import { formatNumber } from '../../analyses/wording/figures';
import { indexesWhere, missingTest } from '../../analyses/compute/rows';
import type { Check } from '../check';
import { distance, poolCategories } from '../history/distance';
import { forecast, forecastShare, mean, ORDINARY } from '../history/forecast';
import { columnHistory, type ColumnInRun, columnIn } from '../history/history';
import { type ColumnProfile, MAX_SAMPLE, movesWithTime } from '../history/profile';
import { columnName, type Measure, type Subject } from './measurement';

/** On a million rows any difference is significant, so each check also has a least effect. */
const LEAST_MISSING_JUMP = 0.02;
const LEAST_SCALE_CHANGE = Math.log(1.25);
const LEAST_DRIFT = 0.2;
const RUNS_TO_SEE_DRIFT = 4;

export function columnOf(
	{ column }: Check,
	{ table, profile, baseline }: Subject,
): { name: string; now?: ColumnProfile; earlier: ColumnInRun[] } {
	const name = columnName(table, column);
	return { name, now: columnIn(profile, name), earlier: columnHistory(baseline, name) };
}

export const missingChange: Measure = async (check, subject) => {
	const { table, baseline, figures } = subject;
	const { name, now, earlier } = columnOf(check, subject);
	if (!now || earlier.length === 0) return undefined;
	const rows = table.rowCount;
	const { usual, highest } = forecastShare(
		earlier.map(({ run, missing }) => ({ sequence: run.sequence, count: missing, of: run.rows })),
		{ sequence: baseline.sequence, of: rows },
	);
	const limit = Math.min(Math.max(highest, usual + LEAST_MISSING_JUMP), 1);
	const jumped = now.missing / rows > limit;
	const labels = { columns: [name] };
	return {
		expected: `at most ${formatNumber(100 * limit)}% of ${name} is missing`,
		observed: `${name} is missing in ${figures.count(now.missing, 'row', { statistic: 'missing', ...labels })} (${figures.percent(now.missing, rows, labels)}), where ${figures.percent(usual, 1, labels)} is usual`,
		amount: jumped ? now.missing - Math.floor(usual * rows) : 0,
		denominator: { value: rows, of: 'rows' },
		...(jumped && { rows: indexesWhere(rows, missingTest(await table.column(name))), ...labels }),
	};
};

export const scaleChange: Measure = async (check, subject) => {
	const { baseline, automatic, figures } = subject;
	const { name, now, earlier } = columnOf(check, subject);
	const scales = earlier.flatMap(({ run, scale }) =>
		scale ? [{ ...scale, ...{ sequence: run.sequence } }] : [],
	);
	if (!now?.scale || scales.length === 0) return undefined;
	const spread = mean(scales.map((scale) => scale.spread));
	// One value for a whole run, such as the day of the month, says when the run was.
	if (automatic && spread === 0 && (movesWithTime(name) || scales.length < 3)) return undefined;

	const { center, deviation } = forecast(
		scales.map(({ sequence, count, mean: value }) => ({
			sequence,
			value,
			noise: spread ** 2 / count,
		})),
		{ sequence: baseline.sequence, noise: spread ** 2 / now.scale.count },
		0.03 + 0.07 * spread,
	);
	const limit = Math.max(ORDINARY * deviation, LEAST_SCALE_CHANGE);
	const shift = now.scale.mean - center;
	const usual = Math.exp(center);
	const size = Math.exp(now.scale.mean);
	const write = (value: number, statistic: string): string =>
		figures.number(value, { statistic, columns: [name] });
	return {
		expected: `a typical ${name} is ${formatNumber(usual / Math.exp(limit))} to ${formatNumber(usual * Math.exp(limit))}`,
		observed: `a typical ${name} is ${write(size, 'typical')}, ${write(size / usual, 'ratio')} times the usual ${write(usual, 'usual')}`,
		amount: Math.abs(shift) > limit ? Math.abs(size - usual) : 0,
		denominator: { value: Math.min(size, usual), of: 'the smaller typical size' },
	};
};

export const drift: Measure = async (check, subject) => {
	const { table, automatic, figures } = subject;
	const { name, now, earlier: all } = columnOf(check, subject);
	const form = now?.quantiles ? 'quantiles' : 'categories';
	const earlier = all.filter((column) => column[form]?.length && column.type === now?.type);
	if (!now?.[form]?.length || earlier.length < RUNS_TO_SEE_DRIFT) return undefined;
	if (automatic && movesWithTime(name)) return undefined;

	const present = table.rowCount - now.missing - now.misfits;
	const cells = form === 'quantiles' ? 1 : poolCategories(earlier).size;
	const chance = (2.4 + 0.45 * Math.sqrt(cells - 1)) / Math.sqrt(Math.min(present, MAX_SAMPLE));
	// A slow trend moves far from the oldest runs, but never far from the latest.
	const moved = Math.min(distance(now, earlier), distance(now, earlier.slice(-1)));
	const least = Math.max(LEAST_DRIFT, chance + 0.05);
	const limit = moved > least ? Math.max(least, usualDistance(earlier)) : least;
	return {
		expected: `at most ${Math.round(100 * Math.min(limit, 1))}% of the values in ${name} have shifted`,
		observed: `${figures.percent(Math.round(100 * moved), 100, { columns: [name] })} of the values in ${name} have shifted from earlier runs`,
		amount: moved > limit ? Math.round(moved * present) : 0,
		denominator: { value: present, of: 'values' },
	};
};

/** Well beyond how far each earlier run lies from the rest. */
function usualDistance(earlier: readonly ColumnProfile[]): number {
	const own = earlier.map((column) =>
		distance(
			column,
			earlier.filter((other) => other !== column),
		),
	);
	return Math.max((2 + 4 / earlier.length) * mean(own), 1.5 * Math.max(...own));
}
