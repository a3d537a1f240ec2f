import type { Call, Failure, Step, Turn } from '../agent/transcript';
import type { Attachment } from '../fact';
import { gridOf, type Grid } from './grid';

export type Tone = 'thought' | 'action' | 'observation' | 'good' | 'bad' | 'plain';

/** One labelled line of a step. Only `label`, `tone` and `call` are this pack's own words. */
export interface Entry {
	label: string;
	tone: Tone;
	/** The name by which the answer's figures point here, such as "Call 2". */
	call?: string;
	text?: string;
	code?: string;
	notes?: string[];
	grid?: Grid;
	files?: Attachment[];
}

export interface Cast {
	callNames: ReadonlyMap<string, string>;
	attachments: Attachment[];
}

const RECOVERIES: Record<NonNullable<Failure['recovery']>, string> = {
	retry: 'The request was sent again.',
	structured: 'The run went on with the structured protocol.',
	shorten: 'The prompt was shortened.',
	fallback: 'The run went on with the fallback model.',
};

export function stepEntries(step: Step, cast: Cast): Entry[] {
	const { failure, reply, calls, answer, fault, feedback } = step;
	const entries: Entry[] = [];
	if (failure) {
		const next = failure.recovery ? RECOVERIES[failure.recovery] : failure.advice;
		entries.push({
			label: 'Failure',
			tone: 'bad',
			text: failure.message,
			notes: next ? [next] : [],
		});
	}
	for (const text of [reply?.thinking, step.thought]) {
		if (text) entries.push({ label: 'Thought', tone: 'thought', text });
	}
	entries.push(...calls.flatMap((call) => callEntries(call, cast)));
	if (answer && fault) entries.push({ label: 'Held back', tone: 'bad', text: answer.text });
	else if (answer && calls.length > 0) {
		entries.push({
			label: 'Answer',
			tone: 'good',
			notes: ["The tools' own sentences are the answer."],
		});
	} else if (answer) entries.push({ label: 'Answer', tone: 'good', text: answer.text });
	else if (fault && calls.length === 0) {
		entries.push({ label: 'Unusable', tone: 'bad', code: reply?.content || '(empty)' });
	}
	if (feedback) entries.push({ label: 'Feedback', tone: 'plain', text: feedback });
	return entries;
}

export function turnEntries({ prompt, calls, answer }: Turn, cast: Cast): Entry[] {
	return [
		{ label: 'Question', tone: 'plain', text: prompt },
		...calls.flatMap((call) => callEntries(call, cast)),
		{ label: 'Answer', tone: 'good', text: answer },
	];
}

function callEntries(call: Call, cast: Cast): Entry[] {
	const { id, tool, rawArguments, arguments: args = rawArguments, repairs, approval } = call;
	const notes =
		repairs.length > 0 ? [`The model wrote ${JSON.stringify(rawArguments)}`, ...repairs] : [];
	const code = `${tool}(${JSON.stringify(args, null, 1).replace(/\n */g, ' ')})`;
	const action: Entry = {
		label: 'Action',
		tone: 'action',
		call: cast.callNames.get(id),
		code,
		notes,
	};
	if (!approval) return [action, observation(call, cast)];
	const text = approval.feedback;
	if (!approval.approved)
		return [action, { label: 'Rejected', tone: 'bad', text, notes: ['The call did not run.'] }];
	return [
		action,
		{ label: 'Approved', tone: 'good', text: text ?? 'A person approved this call.' },
		observation(call, cast),
	];
}

function observation({ result, error, observation: seen }: Call, { attachments }: Cast): Entry {
	if (error !== undefined) return { label: 'Error', tone: 'bad', text: error };
	if (!result)
		return { label: 'Not run', tone: 'plain', text: seen ?? 'The run ended before this call.' };
	const grid = gridOf(result.data);
	return {
		label: 'Observation',
		tone: 'observation',
		text: grid ? result.sentence : seen,
		grid,
		files: attachments.filter(({ fileName }) => result.files?.includes(fileName)),
	};
}
