import type { Grid } from '../grid';
import type { DateOrder, DecimalMark } from '../reading';
import { gatherCells } from './cells';
import { provenOrder, readDateText } from './date-text';
import { isExportedMarker } from './markers';
import { provenMark, readNumberText } from './number-text';

/** How the table as a whole is written. It settles what one column alone leaves open. */
export interface Habits {
	marks: ReadonlySet<DecimalMark>;
	orders: ReadonlySet<DateOrder>;
	/** Markers that stand among numbers or dates, where they can only mean "missing". */
	markers: ReadonlySet<string>;
}

const SURVEYED_CELLS = 30_000;

export async function surveyHabits(grid: Grid): Promise<Habits> {
	const marks = new Set<DecimalMark>();
	const orders = new Set<DateOrder>();
	const markers = new Set<string>();
	const rowCount = Math.min(grid.rowCount, Math.ceil(SURVEYED_CELLS / grid.names.length));
	for (let column = 0; column < grid.names.length; column++) {
		const cells = await gatherCells(grid, column, 'dates', rowCount);
		const texts = cells.texts.filter((text) => !isExportedMarker(text));
		const numbers = readAll(texts, readNumberText);
		const dates = cells.numberCount === 0 ? readAll(texts, readDateText) : undefined;
		if ((!numbers && !dates) || texts.length + cells.numberCount === 0) continue;

		if (cells.surePoints > 0) marks.add('.');
		if (cells.sureCommas > 0) marks.add(',');
		for (const mark of numbers?.map(provenMark) ?? []) if (mark) marks.add(mark);
		for (const order of dates?.map(provenOrder) ?? []) if (order) orders.add(order);
		for (const marker of cells.texts.filter(isExportedMarker)) markers.add(marker);
	}
	return { marks, orders, markers };
}

function readAll<T>(texts: string[], read: (text: string) => T | undefined): T[] | undefined {
	const all: T[] = [];
	for (const text of texts) {
		const value = read(text);
		if (value === undefined) return undefined;
		all.push(value);
	}
	return all;
}
