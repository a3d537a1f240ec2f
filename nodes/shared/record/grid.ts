import { isJsonObject, type Json, type JsonObject } from '../json';

const MAX_ROWS = 50;
const MAX_COLUMNS = 30;
const MAX_TEXT = 300;

/** A result laid out as a table of texts. */
export interface Grid {
	columns: { name: string; isNumeric: boolean }[];
	rows: string[][];
	/** What was left out, if anything was. */
	note?: string;
}

/** A list of records, a data tool's items, or one record. Other results are no table. */
export function gridOf(data: Json): Grid | undefined {
	const page =
		isJsonObject(data) && Array.isArray(data.items) && data.shown === data.items.length
			? data
			: undefined;
	const list = [page ? page.items : data].flat();
	if (list.length === 0 || !list.every(isJsonObject)) return undefined;
	const records: JsonObject[] = list.slice(0, MAX_ROWS);
	const all = [...new Set(records.flatMap(Object.keys))];
	if (all.length === 0) return undefined;
	const names = all.slice(0, MAX_COLUMNS);
	const total = typeof page?.total === 'number' ? page.total : list.length;
	const cell = (record: JsonObject, name: string): Json =>
		Object.hasOwn(record, name) ? record[name] : null;
	const cuts = [
		total > records.length && `${records.length} of ${total} rows`,
		all.length > names.length && `${names.length} of ${all.length} columns`,
	].filter(Boolean);
	return {
		columns: names.map((name) => {
			const values = records.map((record) => cell(record, name)).filter((value) => value !== null);
			return { name, isNumeric: values.every((value) => typeof value === 'number') };
		}),
		rows: records.map((record) => names.map((name) => cellText(cell(record, name)))),
		...(cuts.length > 0 && { note: `Showing ${cuts.join(' and ')}.` }),
	};
}

/** Fractions get four decimals, or four digits where they are tiny. The trace has them in full. */
export function cellText(value: Json): string {
	if (value === null) return '';
	if (typeof value === 'number') {
		return String(Number(Math.abs(value) < 0.1 ? value.toPrecision(4) : value.toFixed(4)));
	}
	const text = typeof value === 'string' ? value : JSON.stringify(value);
	return text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text;
}
