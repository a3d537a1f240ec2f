import type { Json } from '../../json';
import type { Message, ModelRequest, Reply } from '../model';
import type { Run } from '../run';
import { allCalls, hasResult, type Call, type Transcript } from '../transcript';

export const WHEN_TO_CALL =
	'Use a tool only if the question needs one, and never make up a figure. Answer other questions directly, from what you know.';

export type WantedCall = { tool: string; arguments: Json };

/** What a reply asks for. With no calls and no answer, the reply was of no use. */
export interface Move {
	thought?: string;
	meanings?: Record<string, string>;
	calls: WantedCall[];
	/** The calls were written as text, where the protocol has another place for them. */
	recovered?: true;
	report?: true;
	answer?: string;
	/** Why the question cannot be answered, in words that code wrote. */
	refusal?: string;
}

/** A way to offer tools to a model and to read what it chose. */
export interface Protocol {
	/** The opening of the system message. It depends on the tools alone, so it stays cached. */
	rules(run: Run): string;
	/** An `aside` is a question that is put in place of the conversation. */
	constraints(run: Run): Pick<ModelRequest, 'tools' | 'format'> & { aside?: string };
	/** `text` is the reply's content without any thinking. */
	read(text: string, reply: Reply, run: Run): Move;
	writeCalls(calls: Call[], step: { thought?: string; report?: true }): Message[];
	writeAnswer(text: string): Message;
}

/** The model has results, and its last step only repeated a call. */
export function isStuck(transcript: Transcript): boolean {
	return transcript.steps.at(-1)?.fault === 'repeated' && allCalls(transcript).some(hasResult);
}
