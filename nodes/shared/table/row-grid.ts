import { isJsonObject, type JsonObject } from '../json';
import type { Grid } from './grid';
import { checkShape } from './limits';
import { nameColumns } from './names';
import { inSteps } from './pause';
import { quoted } from './wording';

/** Deeper objects stay whole, as JSON text. */
const DEEPEST = 8;

/** One key, at some depth, over all rows. */
class Key {
	readonly children = new Map<string, Key>();
	/** The children in the order of the last row. Most rows repeat it, which saves the look-ups. */
	readonly lastOrder: Key[] = [];
	holdsValues = false;

	constructor(
		readonly name: string,
		readonly path: readonly string[],
	) {}
}

/** Collects the keys of all rows, then offers the rows as a grid. */
export class RowSurvey {
	private readonly root = new Key('', []);
	private leafCount = 0;

	constructor(private readonly rows: readonly object[]) {}

	visit(from: number, to: number): void {
		for (let row = from; row < to; row++) this.collect(this.rows[row] as JsonObject, this.root);
	}

	toGrid(sourceNotes: readonly string[] = []): Grid {
		const leaves = leavesOf(this.root);
		// n8n stands one empty item in for "no items".
		const rows = leaves.length === 0 && this.rows.length === 1 ? [] : this.rows;
		const { names, notes } = nameColumns(leaves.map((leaf) => leaf.paths[0].join('.')));
		return {
			rowCount: rows.length,
			names,
			notes: [...sourceNotes, ...notes, ...delimiterWarning(names)],
			feed: (column, sink, rowCount) =>
				inSteps(rowCount, (from, to) => {
					const { paths } = leaves[column];
					for (let row = from; row < to; row++) {
						let value = valueAt(rows[row], paths[0]);
						for (let at = 1; value === undefined && at < paths.length; at++) {
							value = valueAt(rows[row], paths[at]);
						}
						sink.addValue(value);
					}
				}),
			record: (row) => rows[row] as JsonObject,
			digest: (hash) =>
				inSteps(rows.length, (from, to) => hash.update(jsonText(rows.slice(from, to))), 256),
		};
	}

	private collect(object: JsonObject, parent: Key): void {
		let position = 0;
		for (const name in object) {
			let key = parent.lastOrder[position];
			if (key?.name !== name) key = parent.lastOrder[position] = this.child(parent, name);
			position++;
			const value = object[name];
			if (isBranch(value) && key.path.length < DEEPEST) this.collect(value, key);
			else if (!key.holdsValues && value != null && value !== '') key.holdsValues = true;
		}
	}

	private child(parent: Key, name: string): Key {
		let key = parent.children.get(name);
		if (!key) {
			if (parent === this.root || parent.children.size > 0) checkShape(0, ++this.leafCount);
			key = new Key(name, [...parent.path, name]);
			parent.children.set(name, key);
		}
		return key;
	}
}

interface Leaf {
	/** More than one where only a byte-order mark tells keys apart, as after merging two files. */
	paths: Array<readonly string[]>;
}

function leavesOf(root: Key): Leaf[] {
	const leaves = new Map<string, Leaf>();
	const walk = (key: Key): void => {
		if (key.holdsValues || key.children.size === 0) {
			const identity = JSON.stringify(key.path).replaceAll('\uFEFF', '');
			leaves.set(identity, { paths: [...(leaves.get(identity)?.paths ?? []), key.path] });
		}
		key.children.forEach(walk);
	};
	root.children.forEach(walk);
	return [...leaves.values()];
}

/** Dates and database IDs are objects too, but each stands for one value. */
function isBranch(value: unknown): value is JsonObject {
	return isJsonObject(value) && typeof value.toJSON !== 'function';
}

function valueAt(row: object, path: readonly string[]): unknown {
	let value: unknown = row;
	for (let depth = 0; depth < path.length; depth++) {
		if (!isJsonObject(value)) return undefined;
		const parent = value;
		value = parent[path[depth]];
		// Only these can be inherited, as "constructor" and "__proto__" are.
		const mayBeInherited = typeof value === 'object' || typeof value === 'function';
		if (mayBeInherited && !Object.hasOwn(parent, path[depth])) return undefined;
	}
	return isBranch(value) && path.length < DEEPEST ? undefined : value;
}

function jsonText(rows: readonly object[]): string {
	try {
		return JSON.stringify(rows);
	} catch {
		// Some database nodes hand on BigInts. A replacer is too slow to use for every table.
		return JSON.stringify(rows, (_, value: unknown) =>
			typeof value === 'bigint' ? String(value) : value,
		);
	}
}

function delimiterWarning(names: readonly string[]): string[] {
	const found = names.length === 1 ? /[;\t|]|,(?! )/.exec(names[0]) : null;
	if (!found) return [];
	const delimiter = found[0] === '\t' ? 'a tab' : `"${found[0]}"`;
	return [
		`The only column is ${quoted(names[0])}, so the file was probably split on the wrong delimiter. Set the delimiter to ${delimiter} in the step that read it, or pass the file itself to this node.`,
	];
}
