import type { ModelRequest } from './model';
import type { Run } from './run';
import { shorten } from './shorten';
import { hasResult, type Call, type CallResult, type Transcript } from './transcript';

// Ollama has no tokeniser endpoint. Digits and JSON run to about this, and prose to more.
const CHARACTERS_PER_TOKEN = 3;
const SMALLEST_OBSERVATION = 200;
const REPLY_RESERVE = 512;

export function estimateTokens(request: Pick<ModelRequest, 'messages' | 'tools'>): number {
	return Math.ceil(JSON.stringify([request.messages, request.tools]).length / CHARACTERS_PER_TOKEN);
}

export function fitsContext(tokens: number, transcript: Transcript): boolean {
	return tokens + REPLY_RESERVE <= transcript.settings.contextSize;
}

export function resultText(result: CallResult): string {
	const { sentence, data } = result;
	return (sentence ?? (typeof data === 'string' ? data : JSON.stringify(data))) || '(no output)';
}

/** A step's results share a quarter of the context, which leaves room for later steps. */
export function observe(call: Call, result: CallResult, transcript: Transcript): void {
	const siblings = transcript.steps.at(-1)?.calls.length ?? 1;
	const share = (transcript.settings.contextSize * CHARACTERS_PER_TOKEN) / 4 / siblings;
	setObservation(call, resultText(result), share, transcript);
}

/** Drops the oldest remembered turn, if there is one. */
export function forgetOldestTurn(transcript: Transcript): boolean {
	const turn = transcript.history.shift();
	if (!turn) return false;
	const start = turn.prompt.slice(0, 60);
	transcript.warnings.push(`The context was full, so an earlier turn was dropped: "${start}"`);
	return true;
}

/** Frees some context without touching the question or anything that the model has answered. */
export function makeRoom({ transcript }: Run): boolean {
	if (forgetOldestTurn(transcript)) return true;
	const unread = transcript.steps.findLast((step) => step.reply)?.calls.filter(hasResult) ?? [];
	const long = unread.filter((call) => (call.observation ?? '').length > SMALLEST_OBSERVATION);
	for (const call of long) {
		setObservation(call, resultText(call.result), (call.observation ?? '').length / 3, transcript);
	}
	return long.length > 0;
}

function setObservation(call: Call, text: string, limit: number, transcript: Transcript): void {
	call.observation = shorten(text, Math.max(Math.floor(limit), SMALLEST_OBSERVATION));
	const warning = `The result of ${call.id} (${call.tool}) was shortened to fit the context.`;
	if (call.observation !== text && !transcript.warnings.includes(warning)) {
		transcript.warnings.push(warning);
	}
}
