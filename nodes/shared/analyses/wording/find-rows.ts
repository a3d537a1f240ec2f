import type { Column } from '../../table/table';
import type { RowView } from '../columns/row-view';
import { groupSizes, groupsOf } from '../compute/groups';
import type { Direction } from '../compute/order';
import type { Ranking } from '../compute/ranking';
import type { Figures } from './figures';
import { sentences } from './lists';
import { rowCells, rowGroup, rowName, rowText } from './rows';

const MAX_DISTINCT = 12;

const SUPERLATIVES = {
	number: { highest: 'highest', lowest: 'lowest' },
	boolean: { highest: 'highest', lowest: 'lowest' },
	date: { highest: 'latest', lowest: 'earliest' },
	text: { highest: 'alphabetically last', lowest: 'alphabetically first' },
};

interface Sorted {
	key: Column;
	isFormula: boolean;
	/** Whether the call named the columns to show. */
	isAsked: boolean;
	order: Direction;
	view: RowView;
	scope: string;
	figures: Figures;
}

function keyFigure(
	{ key, isFormula, order, view, figures }: Sorted,
	row: number,
	isFirst: boolean,
): string {
	const labels = { ...rowGroup(view, row), ...(isFirst && { rank: order }) };
	return isFormula && key.type === 'number'
		? figures.number(key.values[row], { statistic: 'value', columns: [key.name], ...labels })
		: figures.cell(key, row, labels);
}

export function winnerSentence(sorted: Sorted, shown: number[], tied: number): string {
	const { key, order, view, scope, figures } = sorted;
	const what = `${SUPERLATIVES[key.type][order]} ${key.name}`;
	const [figure] = shown.map((row) => keyFigure(sorted, row, true));
	const lead = `The ${what} of ${scope} is ${figure}`;
	if (tied > 1) {
		const rows = shown.map((row) => rowText(view, row, figures)).filter(Boolean);
		const count = figures.count(tied, 'row', { statistic: 'ties' });
		return `${lead}, shared by ${count}${rows.length > 0 ? `: ${figures.list(rows, tied)}` : ''}.`;
	}
	const name = view.label?.name === key.name ? '' : rowName(view, shown[0], figures);
	if (sorted.isAsked && view.columns.length === 1) {
		const [asked] = view.columns;
		const cell = figures.cell(asked, shown[0], rowGroup(view, shown[0]));
		return `The row with the ${what} (${figure}) of ${scope}${name && `, ${name},`} has ${asked.name} ${cell}.`;
	}
	const cells = rowCells(view, shown[0], figures);
	return sentences(
		name ? `${name} has the ${what} of ${scope}: ${figure}.` : `${lead}.`,
		cells && `That row has ${cells}.`,
	);
}

export function topSentence(sorted: Sorted, { top, tiesLeft }: Ranking): string {
	const { key, order, view, scope, figures } = sorted;
	const lines = top.map((row, place) => {
		const name = view.label?.name === key.name ? '' : rowName(view, row, figures);
		const cells = rowCells(view, row, figures);
		return `${name || key.name}: ${keyFigure(sorted, row, place === 0)}${cells && ` (${cells})`}`;
	});
	const rows = figures.count(top.length, 'row', { statistic: 'shown' });
	return sentences(
		`The ${rows} with the ${SUPERLATIVES[key.type][order]} ${key.name}, of ${scope}: ${lines.join('; ')}.`,
		tiesLeft > 0 &&
			`Tied with the last: ${figures.count(tiesLeft, 'more row', { statistic: 'ties' })}.`,
	);
}

/** "Their genre values are Novel (3) and Poetry (1)", or '' where there are too many to list. */
export function distinctSentence(column: Column, figures: Figures): string {
	const groups = groupsOf(column);
	if (groups.size > MAX_DISTINCT) return '';
	if (groups.size === 1) return `In all of them ${column.name} is ${figures.cell(column, 0)}.`;
	const sizes = groupSizes(groups);
	const values = Array.from(groups.firstRows, (row, group) => {
		const value = figures.cell(column, row);
		if (groups.size === groups.keys.length) return value;
		return `${value} (${figures.count(sizes[group], 'row', { statistic: 'count', columns: [column.name], group: [value] })})`;
	});
	return `Their ${column.name} values are ${figures.list(values)}.`;
}
