import { Problem } from '../../problem';
import type { Column, Misfit, NumericColumn, Table } from '../../table/table';
import { pause } from '../../table/pause';
import { DAY } from '../compute/periods';
import { requireType } from './find-column';
import { type Arithmetic, type Formula, parseFormula } from './formula';

const ARITHMETIC: Record<Arithmetic, (left: number, right: number) => number> = {
	'+': (left, right) => left + right,
	'-': (left, right) => left - right,
	'*': (left, right) => left * right,
	'/': (left, right) => left / right,
	'^': (left, right) => (Number.isNaN(left) ? NaN : left ** right),
};

/** A real column, or one computed by a formula. A division by zero gives a missing value. */
export async function readColumn(table: Table, nameOrFormula: string): Promise<Column> {
	if (table.columnNames.includes(nameOrFormula)) return await table.column(nameOrFormula);
	const misfits = new Map<number, Misfit>();

	const read = async (name: string): Promise<NumericColumn> => {
		const column = (await table.column(name)) as NumericColumn;
		for (const misfit of column.misfits) misfits.set(misfit.row, misfit);
		return column;
	};
	const datesOf = async (part: Formula): Promise<Float64Array | undefined> =>
		'column' in part && (await table.column(part.column)).type === 'date'
			? (await read(part.column)).values
			: undefined;
	const compute = async (part: Formula): Promise<Float64Array> => {
		if ('number' in part) return new Float64Array(table.rowCount).fill(part.number);
		if ('column' in part) {
			if (await datesOf(part)) {
				throw new Problem(
					`${part.column} is a date column`,
					'A formula can only take one date column from another, which gives days.',
				);
			}
			await requireType(table, part.column, ['number', 'boolean'], 'a formula');
			return (await read(part.column)).values;
		}
		const [end, start] = [await datesOf(part.left), await datesOf(part.right)];
		if (part.operator === '-' && end && start)
			return end.map((time, row) => (time - start[row]) / DAY);
		const [left, right] = [await compute(part.left), await compute(part.right)];
		const apply = ARITHMETIC[part.operator];
		await pause();
		return left.map((value, row) => {
			const result = apply(value, right[row]);
			return Number.isFinite(result) ? result : NaN;
		});
	};

	const values = await compute(parseFormula(table.columnNames, nameOrFormula));
	return { type: 'number', name: nameOrFormula, values, misfits: [...misfits.values()], notes: [] };
}

/** The named columns, or all of them. */
export async function readColumns(table: Table, names = table.columnNames): Promise<Column[]> {
	const columns: Column[] = [];
	for (const name of names) columns.push(await table.column(name));
	return columns;
}
