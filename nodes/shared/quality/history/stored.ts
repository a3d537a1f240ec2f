import { parseJson, isJsonObject } from '../../json';
import { Problem } from '../../problem';
import { COLUMN_TYPES } from '../read-setting';
import { EMPTY_HISTORY, type History, HISTORY_VERSION } from './history';

const MAX_BYTES = 200_000;
const FEWEST_RUNS = 3;

/** Takes the text that `writeHistory` made, or the object that a JSON column made of it. */
export async function readHistory(stored: unknown): Promise<History> {
	if (stored === undefined) return EMPTY_HISTORY;
	const value = typeof stored === 'string' ? parseJson(stored) : stored;
	const advice = 'Delete it, or give the dataset another name, to start a new one.';
	if (
		isJsonObject(value) &&
		typeof value.version === 'number' &&
		value.version !== HISTORY_VERSION
	) {
		throw new Problem(
			`The stored history has version ${value.version}, and this pack reads version ${HISTORY_VERSION}`,
			advice,
		);
	}

	const { z } = await import('zod');
	const count = z.number().nonnegative();
	const column = z.object({
		name: z.string(),
		type: z.enum(COLUMN_TYPES).nullable(),
		missing: count,
		misfits: count,
		scale: z.object({ mean: z.number(), spread: count, count }).optional(),
		quantiles: z.array(z.number()).optional(),
		categories: z.array(z.tuple([z.string(), count])).optional(),
	});
	const run = z.object({
		id: z.string(),
		sequence: count,
		at: z.string().datetime(),
		execution: z.string(),
		warnings: z.array(z.string()),
		accepted: z.literal(true).optional(),
		rows: z.number().positive(),
		repeats: count,
		columns: z.array(column),
	});
	const parsed = z
		.object({
			version: z.literal(HISTORY_VERSION),
			sequence: count,
			runs: z.array(run),
			setAside: z.array(run),
			accepted: z.array(z.string()),
		})
		.safeParse(value);
	if (!parsed.success) throw new Problem('The stored history cannot be read', advice);
	return parsed.data;
}

/** A wide table keeps fewer runs, because n8n copies static data into every execution. */
export function writeHistory(history: History): string {
	let { runs, setAside } = history;
	for (;;) {
		const text = JSON.stringify({ ...history, runs, setAside });
		if (Buffer.byteLength(text) <= MAX_BYTES) return text;
		if (setAside.length > 1) setAside = setAside.slice(1);
		else if (runs.length > FEWEST_RUNS) runs = runs.slice(1);
		else return text;
	}
}
