import type { Shape } from './data';

export interface Plan {
	shapes: Shape[];
	sizes: number[];
	operations: string[];
	/** A file is always read; `items` adds the same work on items. */
	sources: string[];
	rounds: number;
}

export function median(values: number[]): number {
	const sorted = values.toSorted((a, b) => a - b);
	return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** A row of a Markdown table. */
export function printRow(...cells: Array<string | number>): void {
	const text = (cell: string | number) =>
		typeof cell === 'number' ? Math.round(cell).toLocaleString('en') : cell;
	console.log(`| ${cells.map(text).join(' | ')} |`);
}
