import { groupRows } from '../../analyses/compute/groups';
import { statisticByGroup } from '../../analyses/compute/statistics';
import { listOf, shorten } from '../../analyses/wording/lists';
import { Problem } from '../../problem';
import type { Check } from '../check';
import { typeOf } from '../history/profile';
import {
	asType,
	boundsText,
	columnOrFormula,
	type Measure,
	type Measurement,
	numericBounds,
} from './measurement';

export const rowCount: Measure = async (check, { table, figures }) => ({
	expected: `${boundsText(check)} rows`,
	observed: `the row count is ${figures.number(table.rowCount, { statistic: 'rows' })}`,
	...beyondBounds(check, table.rowCount),
});

export const aggregate: Measure = async (check, { table, figures }) => {
	const { statistic = 'mean' } = check;
	const read = await columnOrFormula(table, check.column);
	const counts = statistic === 'count' || statistic === 'distinct';
	const column = counts ? read : asType(read, ['number', 'boolean'], `the ${statistic}`);
	const [value] = await statisticByGroup(statistic, column, await groupRows([], table.rowCount));
	const subject = `the ${statistic === 'distinct' ? 'distinct count' : statistic} of ${column.name}`;
	if (Number.isNaN(value)) throw new Problem(`There are too few values for ${subject}`);
	const figure = figures.number(value, { statistic, columns: [column.name] });
	const misfits = column.misfits.length;
	const leftOut =
		misfits > 0 ? `, leaving out ${figures.count(misfits, 'value')} of another type` : '';
	return {
		expected: `${subject} is ${boundsText(check)}`,
		observed: `${subject} is ${figure}${leftOut}`,
		...beyondBounds(check, value),
	};
};

function beyondBounds(check: Check, value: number): Pick<Measurement, 'amount' | 'denominator'> {
	const [min, max] = numericBounds(check);
	const bound = Math.abs(value - min) <= Math.abs(value - max) ? min : max;
	const beyond = Math.max(min - value, value - max, 0);
	// A sum of decimals is off by a little in binary.
	const amount = beyond > 1e-12 * Math.abs(bound) ? beyond : 0;
	return { amount, denominator: { value: Math.abs(bound), of: 'the nearest bound' } };
}

export const schema: Measure = async ({ types = {}, exact }, { table }) => {
	const wanted = Object.entries(types);
	const faults: string[] = [];
	for (const [name, type] of wanted) {
		if (!table.columnNames.includes(name)) faults.push(`column ${shorten(name)} is absent`);
		// Any value can be read as text, and postcodes that look like numbers should be.
		else if (type !== 'any' && type !== 'text') {
			const column = await table.column(name);
			if (column.type !== type && (typeOf(column) ?? type) !== type) {
				faults.push(`${shorten(name)} is ${column.type}, not ${type}`);
			}
		}
	}
	const extra = exact ? table.columnNames.filter((name) => !Object.hasOwn(types, name)) : [];
	faults.push(...extra.map((name) => `column ${shorten(name)} is not expected`));
	const columns = wanted.slice(0, 12).map(([name, type]) => `${shorten(name)} (${type})`);
	return {
		expected: `${exact ? 'only ' : ''}the columns ${listOf(columns, wanted.length)}`,
		...columnFaults(faults, wanted.length, 'the columns are as expected'),
	};
};

export function columnFaults(
	faults: readonly string[],
	columnCount: number,
	whenNone: string,
): Omit<Measurement, 'expected'> {
	return {
		observed: faults.length > 0 ? listOf(faults.slice(0, 8), faults.length) : whenNone,
		amount: faults.length,
		denominator: { value: columnCount, of: 'columns' },
	};
}
