import { isJsonObject } from '../json';
import { Problem } from '../problem';
import { quoted, quotedList } from './wording';

const DEEPEST = 4;

/** The dotted paths, inside one object, of the lists of objects. */
export function listPaths(value: unknown, path: string[] = []): string[] {
	if (Array.isArray(value)) return isJsonObject(value[0]) ? [path.join('.')] : [];
	if (!isJsonObject(value) || path.length === DEEPEST) return [];
	return Object.entries(value).flatMap(([key, child]) => listPaths(child, [...path, key]));
}

export function listAt(holder: unknown, path: string): unknown[] {
	const list = follow(holder, path);
	if (Array.isArray(list)) return list;
	const paths = listPaths(holder);
	throw new Problem(
		`There is no list of rows in the field ${quoted(path)}`,
		paths.length > 0
			? `Set Reading > Field With Rows to one of ${quotedList(paths)}.`
			: 'Change or remove Reading > Field With Rows.',
	);
}

/** A bare value in a list is a row with one column. */
export function asRow(value: unknown): object {
	return isJsonObject(value) ? value : { value };
}

/** A key may itself hold dots, so each key that starts the path is tried. */
function follow(holder: unknown, path: string): unknown {
	if (!isJsonObject(holder)) return undefined;
	if (Object.hasOwn(holder, path)) return holder[path];
	const key = Object.keys(holder).find((start) => path.startsWith(`${start}.`));
	return key === undefined ? undefined : follow(holder[key], path.slice(key.length + 1));
}
