import { Problem } from '../../problem';

import { groupRows } from '../compute/groups';
import { missingTest } from '../compute/rows';
import { leftOut } from '../wording/left-out';
import { sentences } from '../wording/lists';
import type { Outcome, Question } from './outcome';

const MAX_CELLS = 100_000;
const FEW = 5;

/** Tests whether two columns are related or, with one, whether its values are equally common. */
export async function chiSquare({ table, column, by, tails, figures }: Question): Promise<Outcome> {
	const other = by === undefined ? [] : [await table.column(by)];
	const [rows, columns] = [
		await groupRows([column], table.rowCount),
		await groupRows(other, table.rowCount),
	];
	const names = [column, ...other].map(({ name }) => name).join(' and ');
	if (rows.size * columns.size > MAX_CELLS) {
		throw new Problem(
			`There are too many different values in ${names} for a chi-square test`,
			'It is for columns of categories.',
		);
	}
	const counts = new Float64Array(rows.size * columns.size);
	const [rowTotals, columnTotals] = [new Float64Array(rows.size), new Float64Array(columns.size)];
	const [lacksFirst, lacksSecond = (): boolean => false] = [column, ...other].map(missingTest);
	let n = 0;
	for (let row = 0; row < table.rowCount; row++) {
		if (lacksFirst(row) || lacksSecond(row)) continue;
		counts[rows.keys[row] * columns.size + columns.keys[row]]++;
		rowTotals[rows.keys[row]]++;
		columnTotals[columns.keys[row]]++;
		n++;
	}
	const [height, width] = [rowTotals, columnTotals].map((totals) => totals.filter(Boolean).length);
	if (height < 2 || (by !== undefined && width < 2)) {
		throw new Problem(
			`A chi-square test needs at least two different values in ${by === undefined ? '' : 'each of '}${names}`,
		);
	}

	const degrees = (height - 1) * Math.max(1, width - 1);
	// SciPy and R both correct a two-by-two table unless told not to.
	const correction = by !== undefined && degrees === 1 ? 0.5 : 0;
	let [statistic, sparse] = [0, 0];
	counts.forEach((count, cell) => {
		const [rowTotal, columnTotal] = [
			rowTotals[Math.floor(cell / columns.size)],
			columnTotals[cell % columns.size],
		];
		if (rowTotal === 0 || columnTotal === 0) return;
		const expected = by === undefined ? n / height : (rowTotal * columnTotal) / n;
		statistic += Math.max(0, Math.abs(count - expected) - correction) ** 2 / expected;
		if (expected < FEW) sparse++;
	});
	return {
		title: correction ? "chi-square test with Yates' correction" : 'chi-square test',
		symbol: 'χ²',
		statistic,
		degrees: [degrees],
		p: tails.chiSquare(statistic, degrees),
		n,
		ifSignificant:
			by === undefined
				? `The values of ${names} differ significantly in how common they are`
				: `${names} are significantly associated`,
		ifNot:
			by === undefined
				? `The values of ${names} do not differ significantly in how common they are`
				: `${names} are not significantly associated`,
		detail: sentences(
			sparse > 0.2 * height * width && 'Many expected counts are small, so p is only rough.',
			leftOut(figures, [], [column, ...other]),
		),
	};
}
