import type {
	IBinaryKeyData,
	IDataObject,
	IExecuteFunctions,
	INodeExecutionData,
} from 'n8n-workflow';
import type { Ending } from '../../agent/ending';
import { outcomeOf, type Outcome } from '../../agent/outcome';
import { differencesBetween } from '../../agent/replay';
import type { Attachment } from '../../fact';
import { Problem } from '../../problem';
import { recordFiles } from '../../record/record';
import { addHint } from '../hint';
import { remember } from './memory';
import { readOptions } from './parameters';
import type { Prepared } from './prepare';

/** A run that ended as an error of the node. It carries the steps so far. */
export class RunFailure extends Problem {
	constructor(
		{ reason, advice }: Ending,
		readonly outcome: Outcome,
	) {
		super(reason, advice);
	}
}

/** Turns a finished run into its output item, and tells the memory, the chat and the canvas. */
export async function deliver(
	context: IExecuteFunctions,
	itemIndex: number,
	{ run, memory }: Prepared,
	ending: Ending,
): Promise<INodeExecutionData> {
	const { failUnanswered, record = [] } = readOptions(context, itemIndex);
	const { recorded } = run;
	const outcome = outcomeOf(run.transcript, ending);
	const isFailure = ending.status === 'error' && !recorded;
	if (isFailure || (failUnanswered && ending.status !== 'answered')) {
		throw new RunFailure(ending, outcome);
	}
	const replay = recorded && { differences: differencesBetween(recorded, run.transcript) };
	if (memory) await remember(memory, outcome);
	await stream(context, itemIndex, outcome.output);
	const hints = [
		ending.status !== 'answered' && `${ending.reason} ${ending.advice ?? ''}`,
		ending.status === 'answered' &&
			run.guide &&
			outcome.grounding.withoutTools &&
			'The model answered without using a tool.',
		replay?.differences.length && 'The replay differs from the recording. See replay.differences.',
	];
	for (const message of hints.filter((hint) => typeof hint === 'string')) {
		addHint(context, message.trim(), 'warning');
	}
	const files = [...run.attachments, ...recordFiles(outcome, run.attachments, record)];
	return {
		// Through JSON, the item is the same here as after n8n has saved it.
		json: JSON.parse(JSON.stringify({ ...outcome, replay })) as IDataObject,
		...(files.length > 0 && { binary: await binaryOf(context, files) }),
	};
}

/** A later sentence can sink the whole answer, so nothing is sent before all of it is verified. */
async function stream(context: IExecuteFunctions, itemIndex: number, text: string): Promise<void> {
	if (!context.isStreaming()) return;
	await context.sendChunk('begin', itemIndex);
	for (const sentence of text.split(/(?<=[.!?]\s|\n)/)) {
		await context.sendChunk('item', itemIndex, sentence);
	}
	await context.sendChunk('end', itemIndex);
}

async function binaryOf(context: IExecuteFunctions, files: Attachment[]): Promise<IBinaryKeyData> {
	const binary: IBinaryKeyData = {};
	for (const { content, fileName, mimeType } of files) {
		const key = fileName.replace(/\W/g, '_');
		binary[key] = await context.helpers.prepareBinaryData(Buffer.from(content), fileName, mimeType);
	}
	return binary;
}
