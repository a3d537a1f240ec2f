import { readFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import type { IDataObject, INodeExecutionData } from 'n8n-workflow';

import { isJsonObject } from '../../nodes/shared/json';
import { loadEngine } from './engine';

/** A plain row, or a whole n8n item: `{ json, binary }`. */
export type Item = object;

const ITEM_KEYS = ['json', 'binary', 'pairedItem'];

export function toItems(items: Item[]): INodeExecutionData[] {
	return items.map((item) =>
		isWholeItem(item) ? { ...item } : { json: item as unknown as IDataObject },
	);
}

function isWholeItem(item: Item): item is INodeExecutionData {
	return (
		'json' in item &&
		isJsonObject(item.json) &&
		Object.keys(item).every((key) => ITEM_KEYS.includes(key))
	);
}

/** An item with one attachment, under `data`. Without `content`, the file is read from `path`. */
export function file(
	path: string,
	content: string | Uint8Array = readFileSync(path),
	mimeType = mimeTypeOf(path),
): INodeExecutionData {
	const data = Buffer.from(content).toString('base64');
	const names = { fileName: basename(path), fileExtension: extname(path).slice(1) };
	return { json: {}, binary: { data: { data, mimeType, ...names } } };
}

function mimeTypeOf(path: string): string {
	const { lookup } = loadEngine().requireFromCore<{ lookup(path: string): string | false }>(
		'mime-types',
	);
	return lookup(path) || 'application/octet-stream';
}

/** The bytes of an output item's attachment. */
export function attachment(item: INodeExecutionData, field = 'data'): Buffer {
	const found = item.binary?.[field];
	if (found) return Buffer.from(found.data, 'base64');
	const fields = Object.keys(item.binary ?? {}).join(', ') || 'none';
	throw new Error(`The item has no attachment "${field}". Its attachments: ${fields}.`);
}
