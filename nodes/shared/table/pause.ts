import { setImmediate } from 'node:timers/promises';
import { checkMemory } from './limits';

const LONGEST_TURN_MS = 40;
const STEP = 16_384;

let turnStart = performance.now();
let nextTurn: Promise<void> | undefined;

/**
 * Lets n8n's other work run, if this work has held the event loop for a while. All who pause go on
 * together, so columns that are asked for at once are read in step, each block while it is cached.
 */
export async function pause(): Promise<void> {
	if (performance.now() - turnStart < LONGEST_TURN_MS) return;
	checkMemory();
	await (nextTurn ??= setImmediate().then(() => {
		turnStart = performance.now();
		nextTurn = undefined;
	}));
}

/** Covers 0 to `count` in short synchronous runs, with a pause between them. */
export async function inSteps(
	count: number,
	work: (from: number, to: number) => void,
	step = STEP,
): Promise<void> {
	for (let from = 0; from < count; from += step) {
		work(from, Math.min(count, from + step));
		await pause();
	}
}
