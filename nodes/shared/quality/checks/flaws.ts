import { groupsOf } from '../../analyses/compute/groups';
import { comparedColumns, ROW_NUMBER } from '../../analyses/compute/repeats';
import { hasValue } from '../../analyses/compute/rows';
import { listOf } from '../../analyses/wording/lists';
import { missingCount } from '../../table/cell';
import type { Column, ColumnType, Table } from '../../table/table';
import { readDateText } from '../../table/typing/date-text';
import { readNumberText } from '../../table/typing/number-text';
import { couldBeChance, forecastShare, type Share } from '../history/forecast';
import { columnHistory } from '../history/history';
import {
	columnName,
	type Measure,
	type Measurement,
	rowsAtFault,
	type Subject,
} from './measurement';
import { repeatsIn } from './repeats';
import { rejectedRows } from './values';

const FITS: Record<ColumnType, (text: string) => boolean> = {
	number: (text) => readNumberText(text) !== undefined,
	date: (text) => readDateText(text) !== undefined,
	boolean: (text) => /^(true|false)$/i.test(text),
	text: () => true,
};

export const type: Measure = async ({ column: given, dataType }, subject) => {
	const { table, baseline, automatic } = subject;
	const column = await table.column(columnName(table, given));
	const { name } = column;
	const wanted = dataType ?? column.type;
	const rows =
		wanted === column.type
			? Uint32Array.from(column.misfits, ({ row }) => row)
			: await rejectedRows(await table.text(name), (text) => !FITS[wanted](text));
	const found = rowsAtFault(subject, rows, {
		expected: `${name} holds values of type ${wanted}`,
		fault: `a value in ${name} that is not ${wanted === 'text' ? 'text' : `a ${wanted}`}`,
		columns: [name],
	});
	// Only a person can say that values of the wrong type are normal, by accepting a run with some.
	const earlier = automatic ? columnHistory(baseline, name) : [];
	if (!earlier.some(({ run, misfits }) => run.accepted && misfits > 0)) return found;
	const shares = earlier.map(({ run, misfits }) => ({ ...run, count: misfits, of: run.rows }));
	return unlessUsual(found, subject, shares);
};

export const unique: Measure = async ({ columns: given = [] }, subject) => {
	const { table } = subject;
	const names = given.map((name) => columnName(table, name));
	const columns = await Promise.all(names.map(async (name) => await table.column(name)));
	const repeats = await repeatsIn(table, names);
	const misfitRows = new Set(columns.flatMap(({ misfits }) => misfits.map(({ row }) => row)));
	const hasKey = (row: number): boolean =>
		misfitRows.has(row) || columns.some((column) => hasValue(column, row));
	return rowsAtFault(subject, repeats.filter(hasKey), {
		expected: `${listOf(names)} ${names.length > 1 ? 'together are' : 'is'} unique`,
		fault: `the same ${listOf(names)} as an earlier row`,
		columns: names,
	});
};

export const duplicates: Measure = async (_check, subject) => {
	const { table, baseline, automatic } = subject;
	const { runs } = baseline;
	const rows = await repeatsIn(table);
	const found = rowsAtFault(subject, rows, {
		expected: `no row repeats an earlier row${comparedColumns(table).length < table.columnNames.length ? `, ignoring ${ROW_NUMBER}` : ''}`,
		fault: 'the same values as an earlier row',
		columns: [],
	});
	if (!automatic || rows.length === 0 || runs.length === 0) return found;

	const wasAccepted = runs.some(({ accepted, repeats }) => accepted && repeats > 0);
	if (!wasAccepted && (await hasIdentifier(table, table.rowCount - rows.length))) return found;
	const earlierRows = runs.reduce((sum, run) => sum + run.rows, 0);
	const isNew = runs.every(({ repeats }) => repeats === 0);
	if (isNew && !couldBeChance(rows.length, table.rowCount, earlierRows)) return found;
	return unlessUsual(
		found,
		subject,
		runs.map((run) => ({ ...run, count: run.repeats, of: run.rows })),
	);
};

/** Two diners can leave the same tip by chance. Two orders cannot have the same number by chance. */
async function hasIdentifier(table: Table, distinctRows: number): Promise<boolean> {
	for (const name of comparedColumns(table)) {
		if (isIdentifier(await table.column(name), distinctRows)) return true;
	}
	return false;
}

export function isIdentifier(column: Column, distinctRows: number): boolean {
	if (column.type === 'text') return column.labels.length >= distinctRows;
	return column.values.every(Number.isInteger) && groupsOf(column).size >= distinctRows;
}

export const emptyColumn: Measure = async ({ column: given }, subject) => {
	const { table, baseline, automatic } = subject;
	const column = await table.column(columnName(table, given));
	const isEmpty = missingCount(column) === table.rowCount;
	const found = {
		expected: `${column.name} has at least one value`,
		observed: `${column.name} ${isEmpty ? 'is empty' : 'has values'}`,
		amount: isEmpty ? table.rowCount : 0,
		denominator: { value: table.rowCount, of: 'rows' },
	};
	const earlier = automatic ? columnHistory(baseline, column.name) : [];
	const shares = earlier.map(({ run, missing }) => ({ ...run, count: missing, of: run.rows }));
	return unlessUsual(found, subject, shares);
};

function unlessUsual(
	found: Measurement,
	{ table, baseline }: Subject,
	earlier: Share[],
): Measurement {
	if (found.amount === 0 || earlier.length === 0) return found;
	const { highest } = forecastShare(earlier, { sequence: baseline.sequence, of: table.rowCount });
	if (found.amount / table.rowCount > highest) return found;
	return { ...found, amount: 0, observed: `${found.observed}, which is in line with earlier runs` };
}
