import type { JsonObject } from '../../json';
import { cellAt } from '../../table/cell';
import type { Column } from '../../table/table';
import type { RowView } from '../columns/row-view';
import { itemOf } from '../compute/item';
import type { Figures } from './figures';
import { shorten } from './lists';

/** The group that a row's facts belong to. */
export function rowGroup({ label }: RowView, row: number): { group?: string[] } {
	return label ? { group: [String(cellAt(label, row))] } : {};
}

/** "Emma", "id 17", or '' where no column names rows. */
export function rowName({ label }: RowView, row: number, figures: Figures): string {
	if (!label) return '';
	const name = figures.cell(label, row);
	return label.type === 'text' && cellAt(label, row) !== null ? name : `${label.name} ${name}`;
}

/** "genre: Novel, price: 9.5". */
export function rowCells(view: RowView, row: number, figures: Figures): string {
	const write = (column: Column): string =>
		`${shorten(column.name)}: ${figures.cell(column, row, rowGroup(view, row))}`;
	return view.columns.map(write).join(', ');
}

/** "Emma (genre: Novel, price: 9.5)". */
export function rowText(view: RowView, row: number, figures: Figures): string {
	const cells = rowCells(view, row, figures);
	return [rowName(view, row, figures), cells && `(${cells})`].filter(Boolean).join(' ');
}

export function rowItem(columns: readonly Column[], row: number, figures?: JsonObject): JsonObject {
	return itemOf(
		columns.map((column) => [column.name, cellAt(column, row)]),
		figures,
	);
}
