import { listOf, shorten } from '../../analyses/wording/lists';
import { poolCategories, total } from '../history/distance';
import { couldBeChance } from '../history/forecast';
import { type Baseline, type ColumnInRun, columnIn } from '../history/history';
import { movesWithTime } from '../history/profile';
import { columnOf } from './column-changes';
import { type Measure, rowsAtFault } from './measurement';
import { rejectedRows } from './values';

/** Below this share of rows, a new value may be a rare one that earlier runs happened not to have. */
const STRAY_SHARE = 0.01;
const RUNS_TO_KNOW_RARE_VALUES = 4;

export const newCategories: Measure = async (check, subject) => {
	const { table, automatic, figures } = subject;
	const { name, now, earlier } = columnOf(check, subject);
	const isCategory = earlier.every(
		({ categories, type }) => categories && type === earlier[0].type,
	);
	const known = poolCategories(earlier);
	if (!isCategory || known.size === 0 || now?.type !== earlier[0].type) return undefined;
	if (automatic && movesWithTime(name) && hasOneValuePerRun(earlier)) return undefined;

	const column = await table.column(name);
	if (column.type !== 'text') return undefined;
	const counts = new Map<string, number>();
	const unseen = await rejectedRows(column, (label) => !known.has(label));
	for (const row of unseen) {
		const label = column.labels[column.codes[row]];
		counts.set(label, (counts.get(label) ?? 0) + 1);
	}
	const isNews =
		check.column !== undefined && !automatic
			? true
			: isSurprising(counts, earlier, table.rowCount, subject.baseline);
	const shown = isNews ? [...counts.keys()].slice(0, 5).map((label) => `"${shorten(label)}"`) : [];
	return rowsAtFault(subject, isNews ? unseen : new Uint32Array(), {
		expected: `${name} is ${listOf([...known.keys()].slice(0, 12), known.size, 'or')}, as in earlier runs`,
		fault: `a new value in ${name}${shown.length > 0 ? `: ${figures.list(shown, counts.size)}` : ''}`,
		columns: [name],
	});
};

function hasOneValuePerRun(earlier: readonly ColumnInRun[]): boolean {
	return earlier.filter(({ categories }) => categories?.length === 1).length >= earlier.length / 2;
}

function isSurprising(
	counts: Map<string, number>,
	earlier: readonly ColumnInRun[],
	rows: number,
	baseline: Baseline,
): boolean {
	const unseen = total(counts);
	const known = poolCategories(earlier);
	const earlierRows = total(known);
	// Labels that only one run had tell how many rows of the next will be new (Good-Turing).
	const runsWith = (label: string): number =>
		earlier.filter(({ categories = [] }) => categories.some(([other]) => other === label)).length;
	const passing = [...known].filter(([label, count]) =>
		earlier.length > 1 ? runsWith(label) === 1 : count <= 2,
	);
	const usualShare = total(new Map(passing)) / earlierRows;
	const returning = rows - unseen > rows / 2;
	if (earlier.length === 1 && !returning) return false;
	if (usualShare > 0) {
		const usual = usualShare * rows;
		return unseen > 3 * usual + 5 * Math.sqrt(usual) + 2;
	}
	if ([...counts.values(), unseen - 2].some((count) => !couldBeChance(count, rows, earlierRows)))
		return true;
	// Where every known value is common, the set is closed and even one new value stands out.
	if (Math.min(...known.values()) < Math.max(0.02 * earlierRows, 12)) return false;
	const spellings = new Set([...known.keys()].map(bare));
	const isNew = (label: string): boolean =>
		spellings.has(bare(label)) ||
		(earlier.length >= RUNS_TO_KNOW_RARE_VALUES && !cameAndWent(label, earlier[0].name, baseline));
	return unseen >= STRAY_SHARE * rows || [...counts.keys()].some(isNew);
}

/** Whether the value was in a run that was set aside, and gone from a good run after that. */
function cameAndWent(label: string, name: string, { runs, setAside }: Baseline): boolean {
	return setAside.some(
		(run) =>
			runs.some(({ sequence }) => sequence > run.sequence) &&
			columnIn(run, name)?.categories?.some(([other]) => other === label),
	);
}

function bare(label: string): string {
	return label.toLowerCase().replace(/[\s._-]/g, '');
}
