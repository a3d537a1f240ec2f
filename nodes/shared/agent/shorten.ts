import { isJsonObject, parseJson, type Json } from '../json';

/** Text of at most about `limit` characters. JSON stays valid, and says how much is shown. */
export function shorten(text: string, limit: number): string {
	if (text.length <= limit) return text;
	const data = parseJson(text);
	if (typeof data === 'object' && data !== null) {
		for (let keep = 64; keep >= 1; keep >>= 1) {
			const shorter = JSON.stringify(prune(data, keep));
			if (shorter.length <= limit) return shorter;
		}
	}
	return JSON.stringify(cutText(text, Math.max(limit - 80, 40)));
}

function prune(data: Json, keep: number): Json {
	if (typeof data === 'string') return data.length > keep * 80 ? cutText(data, keep * 80) : data;
	if (Array.isArray(data)) {
		const items = data.slice(0, keep).map((item) => prune(item, keep));
		return data.length > keep ? { shown: keep, total: data.length, items } : items;
	}
	if (!isJsonObject(data)) return data;
	if (
		typeof data.shown === 'number' &&
		typeof data.total === 'number' &&
		Array.isArray(data.items)
	) {
		const items = data.items.slice(0, keep).map((item) => prune(item, keep));
		return { ...data, shown: items.length, items };
	}
	const entries = Object.entries(data);
	const kept = entries.slice(0, keep * 8);
	const fields = Object.fromEntries(kept.map(([key, value]) => [key, prune(value, keep)]));
	return kept.length < entries.length
		? { shown: kept.length, total: entries.length, fields }
		: fields;
}

function cutText(text: string, length: number): Json {
	// A number that is cut in two would read as another number.
	const start = text.slice(0, length).replace(/[\d.,]+$/, '');
	return { shownCharacters: start.length, totalCharacters: text.length, text: start };
}
