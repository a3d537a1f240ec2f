import { Problem } from '../../problem';
import { cellAt } from '../../table/cell';
import type { Cell, Column, Table } from '../../table/table';
import { readColumns } from '../columns/read-column';
import { shorten } from '../wording/lists';
import { type Groups, groupRows } from './groups';
import { byColumn, byValue, type Compare } from './order';
import { type Period, periodsOf } from './periods';
import { missingTest } from './rows';

export const MISSING_LABEL = '(missing)';

/** Groups, with what is needed to name and order them. */
export interface Grouping extends Groups {
	/** As they are in the table. */
	sources: Column[];
	/** With dates turned into periods. */
	columns: Column[];
	/** Such as "day and time", or "month of ordered". */
	title: string;
	/** True for numbers, dates and periods, which read best in their own order. */
	isOrdered: boolean;
	/** The groups' own order. */
	compare: Compare;
	/** False for the group of rows that lack a value to group by. */
	isNamed(group: number): boolean;
	cells(group: number): Array<[string, Cell]>;
	values(group: number): string[];
	/** Reads well alone: "Sun", "size 2", "smoker Yes". */
	label(group: number): string;
}

export async function groupTable(
	table: Table,
	names: readonly string[],
	period?: Period,
): Promise<Grouping> {
	const sources = await readColumns(table, names);
	if (period && !sources.some(({ type }) => type === 'date')) {
		throw new Problem(
			`Grouping by ${period} needs a date column to group by`,
			'Group by a date column, or leave the period out.',
		);
	}
	const columns: Column[] = [];
	for (const source of sources) {
		columns.push(period && source.type === 'date' ? await periodsOf(source, period) : source);
	}
	const groups = await groupRows(columns, table.rowCount);
	const { firstRows } = groups;
	const isPeriod = (index: number): boolean => columns[index] !== sources[index];
	const orders = columns.map((column, index) =>
		isPeriod(index) && column.type === 'text'
			? byValue(column.codes, 'lowest')
			: byColumn(column, 'lowest'),
	);
	const gaps = columns.map(missingTest);
	const cells = (group: number): Array<[string, Cell]> =>
		columns.map((column) => [column.name, cellAt(column, firstRows[group])]);
	return {
		...groups,
		sources,
		columns,
		title: names
			.map((name, index) =>
				isPeriod(index)
					? `${period === 'month of year' ? 'calendar month' : period} of ${name}`
					: name,
			)
			.join(' and '),
		isOrdered: sources.length === 1 && ['number', 'date'].includes(sources[0].type),
		compare(left, right) {
			for (const order of orders) {
				const difference = order(firstRows[left], firstRows[right]);
				if (difference !== 0) return difference;
			}
			return 0;
		},
		isNamed: (group) => !gaps.some((isMissing) => isMissing(firstRows[group])),
		cells,
		values: (group) => cells(group).map(([, cell]) => String(cell ?? MISSING_LABEL)),
		label: (group) => cells(group).map(labelOf).join(' / '),
	};
}

function labelOf([name, cell]: [string, Cell]): string {
	if (cell === null) return MISSING_LABEL;
	const saysLittle = typeof cell !== 'string' || /^(yes|no|true|false|.)$/i.test(cell);
	return saysLittle ? `${name} ${cell}` : shorten(cell);
}
