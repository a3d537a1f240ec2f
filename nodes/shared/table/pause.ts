import { setImmediate } from 'node:timers/promises';
import { checkMemory } from './limits';

const LONGEST_TURN_MS = 40;
const STEP = 16_384;

let turnStart = performance.now();

/** Lets n8n's other work run, if this work has held the event loop for a while. */
export async function pause(): Promise<void> {
	if (performance.now() - turnStart < LONGEST_TURN_MS) return;
	checkMemory();
	await setImmediate();
	turnStart = performance.now();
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
