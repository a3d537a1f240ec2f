import { measure } from './measure';
import { readPlan, USAGE } from './plan';
import { readResults, resultsFile } from './results';
import { details, isFaulty, score, secondsPerRightAnswer, totals, type Scored } from './summary';

/** The weak model misses some questions. A broken agent misses most. */
const SLICE_SHARE_RIGHT = 0.6;

async function main(): Promise<void> {
	const plan = readPlan(process.argv.slice(2));
	if (!plan) return console.log(USAGE);
	if (plan.ask !== 'nothing') await measure(plan);

	const table: Record<string, Record<string, string>> = {};
	const bySide = plan.sides.map((side) => {
		const scored = score(plan.questions, readResults(resultsFile(plan.model, side, plan.set)));
		if (scored.length === 0) console.log(`No stored results for ${side}.`);
		else {
			for (const [figure, value] of Object.entries(totals(scored, plan.questions.length))) {
				(table[figure] ??= {})[side] = value;
			}
		}
		if (plan.details) for (const one of scored.filter(isFaulty)) console.log(side, details(one));
		return scored;
	});
	console.log(`${plan.model}, ${plan.set} questions`);
	console.table(table);

	const [ours, peer] = bySide.map(secondsPerRightAnswer);
	if (plan.set === 'timing' && ours && peer) {
		console.log(`Our seconds per right answer are ${(ours / peer).toFixed(2)} of the peer's.`);
	}
	if (plan.set === 'slice') checkSlice(bySide[0], plan.questions.length);
}

function checkSlice(scored: Scored[], asked: number): void {
	if (scored.some(({ result }) => ['threw', 'error'].includes(result.status))) {
		throw new Error('The agent ended in an error.');
	}
	if (scored.some(({ verdict }) => verdict.invented.length > 0)) {
		throw new Error('An answer holds a figure that no tool returned.');
	}
	if (scored.filter(({ verdict }) => verdict.right).length < SLICE_SHARE_RIGHT * asked) {
		throw new Error('Too few answers are right.');
	}
}

main().catch((error: Error & { advice?: string }) => {
	console.error([error.message, error.advice].filter(Boolean).join('\n'));
	process.exitCode = 1;
});
