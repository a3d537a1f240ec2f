import type { Fact } from '../fact';
import type { ColumnType } from '../table/table';
import type { ColumnProfile, Profile } from './profile';

/** About 300 tokens, however wide the table is. */
const BUDGET = 900;
const LONGEST_NAME = 60;
const LONGEST_CATEGORY_LIST = 100;
const HEADINGS: Record<ColumnType, string> = {
	number: 'Numbers',
	text: 'Text',
	date: 'Dates',
	boolean: 'True or false',
};

export interface Description {
	text: string;
	facts: Fact[];
	/** The columns for which there was no room. */
	omitted: ReadonlySet<string>;
}

/** Names come first. The values of small categories get the room that is left, shortest first. */
export function describeTable({ rowCount, columns }: Profile, title: string): Description {
	let room = BUDGET;
	const fits = (text: string): boolean => (room -= text.length + 2) >= 0;
	const listed = columns.filter(({ name }) => fits(oneLine(name)));
	const spelledOut = new Set(
		listed
			.filter((column) => valuesOf(column).length <= LONGEST_CATEGORY_LIST)
			.sort((a, b) => valuesOf(a).length - valuesOf(b).length)
			.filter((column) => fits(valuesOf(column))),
	);
	const lines = Object.entries(HEADINGS).flatMap(([type, heading]) => {
		const entries = listed
			.filter((column) => column.type === type)
			.map((column) => oneLine(column.name) + (spelledOut.has(column) ? valuesOf(column) : ''));
		return entries.length > 0 ? [`${heading}: ${entries.join(', ')}`] : [];
	});
	const omitted = new Set(columns.slice(listed.length).map(({ name }) => name));
	const more = omitted.size > 0 ? [`And ${omitted.size} more columns.`] : [];
	return {
		text: [`${title} has ${rowCount} rows and ${columns.length} columns.`, ...lines, ...more].join(
			'\n',
		),
		facts: [
			{ value: rowCount, statistic: 'rows' },
			{ value: columns.length, statistic: 'columns' },
		],
		omitted,
	};
}

/** A line break in a name or a cell could pass for a new part of the prompt. */
export function oneLine(text: string): string {
	return text.replace(/\s+/g, ' ').slice(0, LONGEST_NAME);
}

function valuesOf({ type, categories = [], isFlag }: ColumnProfile): string {
	const isTelling = type === 'text' || (type === 'number' && isFlag);
	return isTelling && categories.length > 0 ? ` (${categories.map(oneLine).join(', ')})` : '';
}
