import type { IDataObject, IExecuteFunctions, INodeExecutionData } from 'n8n-workflow';
import { advance } from '../../agent/loop';
import { attempt } from '../../problem';
import { failureItem } from '../failure';
import { addHint } from '../hint';
import { wholeInput } from '../source';
import { pause, receive, restoreInput } from './approval';
import { deliver, RunFailure } from './deliver';
import { prepare, type Job } from './prepare';
import { refuseDifferingPrompts } from './prompt';

const STALE = 'A decision came for a request that is not open, so nothing ran.';

/** Runs the agent over the input, or carries on from a decision. Runs go one after another. */
export async function executeAgent(context: IExecuteFunctions): Promise<INodeExecutionData[][]> {
	const answers: INodeExecutionData[] = [];
	const requests: INodeExecutionData[] = [];
	const outputs = context.getNodeParameter('approval', 0, false) ? [answers, requests] : [answers];
	const arrival = await receive(context);
	if (arrival.kind === 'stale') {
		addHint(context, STALE, 'warning');
		return outputs;
	}
	const resumption = arrival.kind === 'decision' ? arrival.resumption : undefined;
	if (resumption) restoreInput(context, resumption.source);
	const isOnce = context.getNodeParameter('runMode', 0, 'once') === 'once';
	const items = context.getInputData();
	const runCount = isOnce || context.getNode().executeOnce ? 1 : items.length;

	for (let itemIndex = resumption?.itemIndex ?? 0; itemIndex < runCount; itemIndex++) {
		const pairedItem = {
			item: itemIndex,
			...(resumption && { sourceOverwrite: resumption.source }),
		};
		const done = await attempt(async () => {
			if (isOnce && !resumption) refuseDifferingPrompts(context);
			const job: Job = {
				itemIndex,
				input: !isOnce ? [items[itemIndex]] : resumption ? items : wholeInput(context),
				resumption: resumption?.itemIndex === itemIndex ? resumption : undefined,
			};
			const prepared = await prepare(context, job);
			const stop = await advance(prepared.run);
			if ('ending' in stop) {
				answers.push({ ...(await deliver(context, itemIndex, prepared, stop.ending)), pairedItem });
			} else {
				const source = resumption?.source ?? context.getInputSourceData();
				requests.push({
					json: pause(context, prepared.run, stop.waiting, { itemIndex, source }),
					pairedItem,
				});
			}
		});
		if (!done.ok) {
			// n8n would merge the input row that an error item is paired with into it.
			const failure = failureItem(context, done.error, itemIndex, detailsOf(done.error));
			answers.push({ ...failure, pairedItem: [] });
		}
		if (requests.length > 0 || context.getExecutionCancelSignal()?.aborted) break;
	}
	return outputs;
}

function detailsOf(error: Error): IDataObject | undefined {
	return error instanceof RunFailure ? error.outcome : undefined;
}
