import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Attempt } from './ask';
import type { SideName } from './side';

const RESULT_VERSION = 1;

/** What happened, with no verdict in it, so that a better scorer needs no new run. */
export interface Result extends Attempt {
	id: string;
	/** A hash of the model, the question and the side's revision. */
	setup: string;
}

export function resultsFile(model: string, side: SideName, set: string): string {
	return join(__dirname, 'results', `${model.replace(/[^\w.-]/g, '_')}.${side}.${set}.jsonl`);
}

/** The latest result for each question. */
export function readResults(file: string): Map<string, Result> {
	const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
	const results = lines.map((line): Result & { version: number } => JSON.parse(line));
	return new Map(
		results.filter((one) => one.version === RESULT_VERSION).map((one) => [one.id, one]),
	);
}

export function saveResult(file: string, result: Result): void {
	mkdirSync(dirname(file), { recursive: true });
	appendFileSync(file, `${JSON.stringify({ version: RESULT_VERSION, ...result })}\n`);
}
