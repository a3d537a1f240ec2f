import { settleCalls } from './calls';
import { endingOf, type Ending } from './ending';
import { judgeCalls } from './judge';
import type { Run } from './run';
import { takeStep } from './step';
import type { Call } from './transcript';

export type Stop = { ending: Ending } | { waiting: Call };

/** Carries a run on from wherever its transcript stands, until it ends or waits for approval. */
export async function advance(run: Run): Promise<Stop> {
	for (;;) {
		const step = run.transcript.steps.at(-1);
		if (step && step.calls.length > 0) {
			const waiting = await settleCalls(step, run);
			if (waiting) return { waiting };
			if (step.calls.every((call) => call.observation !== undefined)) judgeCalls(step, run);
		}
		const ending = endingOf(run);
		if (ending) return { ending };
		await takeStep(run);
	}
}
