import type { Message } from './model';
import { native } from './protocol/native';
import type { Protocol } from './protocol/protocol';
import { structured } from './protocol/structured';
import type { Run } from './run';
import type { Step, Transcript, Turn } from './transcript';

export function protocolOf(transcript: Transcript): Protocol {
	return transcript.settings.protocol === 'native' ? native : structured;
}

/** What changes least comes first, so that Ollama's cache serves the longest prefix. */
export function systemMessage(run: Run): string {
	const { transcript, guide } = run;
	return [protocolOf(transcript).rules(run), transcript.instructions, guide?.context]
		.filter(Boolean)
		.join('\n\n');
}

/** The conversation so far. It only ever grows at the end, again for the cache. */
export function messagesOf(transcript: Transcript): Message[] {
	const protocol = protocolOf(transcript);
	const { system, history, prompt, note, steps } = transcript;
	return [
		...(system ? [{ role: 'system' as const, content: system }] : []),
		...history.flatMap((turn) => turnMessages(turn, protocol)),
		{ role: 'user', content: note ? `${prompt}\n${note}` : prompt },
		...steps.flatMap((step) => stepMessages(step, protocol)),
	];
}

function turnMessages({ prompt, calls, answer }: Turn, protocol: Protocol): Message[] {
	return [
		{ role: 'user', content: prompt },
		...(calls.length > 0 ? protocol.writeCalls(calls, {}) : []),
		protocol.writeAnswer(answer),
	];
}

function stepMessages(step: Step, protocol: Protocol): Message[] {
	const { calls, answer, feedback } = step;
	const messages = calls.length > 0 ? protocol.writeCalls(calls, step) : [];
	if (answer?.object !== undefined) messages.push({ role: 'assistant', content: answer.text });
	else if (answer && calls.length === 0) messages.push(protocol.writeAnswer(answer.text));
	return feedback ? [...messages, { role: 'user', content: feedback }] : messages;
}
