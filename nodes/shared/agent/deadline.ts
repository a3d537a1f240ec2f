import { attempt, type Attempt } from '../problem';
import type { Run } from './run';
import { usageOf } from './transcript';

export type Timed<T> = Attempt<T> & { ms: number; expired: boolean };

// Node's timers overflow beyond this, and would fire at once.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Does one piece of work, and gives up on it at a time limit or when the user stops the run. */
export async function withDeadline<T>(
	run: Run,
	work: (signal: AbortSignal) => Promise<T>,
): Promise<Timed<T>> {
	const { timeout, maxTime = Infinity } = run.transcript.settings;
	const allowed = Math.min(timeout * 1000, maxTime * 1000 - usageOf(run.transcript).ms);
	const controller = new AbortController();
	const stop = (): void => controller.abort();
	const stopped = new Promise<never>((_, reject) => {
		controller.signal.addEventListener('abort', () => reject(new Error('The run was stopped.')));
	});
	const timer = setTimeout(stop, Math.min(Math.max(allowed, 0), LONGEST_TIMER_MS));
	run.signal?.addEventListener('abort', stop);
	const started = performance.now();
	const outcome = await attempt(() => Promise.race([stopped, work(controller.signal)]));
	clearTimeout(timer);
	run.signal?.removeEventListener('abort', stop);
	const expired = controller.signal.aborted && !run.signal?.aborted;
	// A timer can fire a moment early, and the total must then still read as spent.
	const ms = Math.max(performance.now() - started, expired ? allowed : 0);
	return { ...outcome, ms: Math.round(ms), expired };
}
