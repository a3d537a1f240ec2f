import { Problem } from '../../problem';
import type { Table } from '../../table/table';
import { measureName, type Measured } from '../wording/statistic';
import { COMPARISONS } from './condition';
import { numericTest, type RowTest } from './numeric-test';
import { parseCondition } from './parse-condition';

/** A condition on the figure of each group, such as "mean > 20". */
export interface Bound {
	/** "> 20". */
	text: string;
	value: number;
	test: RowTest;
}

export async function readHaving(
	table: Table,
	having: readonly string[],
	measured: Measured,
	values: Float64Array,
): Promise<Bound[]> {
	const { statistic, column } = measured;
	const names = [statistic, ...(column ? [column.name] : [])];
	const figures = {
		name: measureName(measured),
		type: 'number',
		values,
		misfits: [],
		notes: [],
	} as const;
	const bounds: Bound[] = [];
	for (const text of having) {
		const condition = parseCondition(names, text);
		const operator = COMPARISONS.find((known) => known === condition.operator);
		const value = condition.value === '' ? NaN : Number(condition.value);
		const isOfDates = column?.type === 'date' && statistic !== 'count' && statistic !== 'distinct';
		if (!operator || !names.includes(condition.column) || Number.isNaN(value) || isOfDates) {
			throw new Problem(
				`"having" compares each group's ${statistic} with a number`,
				`Write it like "${statistic} > 20", and pick rows with "where".`,
			);
		}
		bounds.push({
			text: `${operator} ${value}`,
			value,
			test: await numericTest(table, figures, operator, String(value)),
		});
	}
	return bounds;
}
