import { setTimeout as sleep } from 'node:timers/promises';
import { parseJson } from '../json';
import { attempt } from '../problem';
import { estimateTokens, fitsContext, forgetOldestTurn, makeRoom } from './context';
import { withDeadline } from './deadline';
import { defuse } from './defuse';
import { messagesOf, protocolOf, systemMessage } from './messages';
import { ModelFailure, type ModelRequest, type Reply } from './model';
import type { Protocol } from './protocol/protocol';
import { withoutThinking } from './protocol/reply';
import { judgeAnswer, judgeObject, wantsObject } from './judge';
import type { Run } from './run';
import { plainSchema } from './schema/plain';
import { allCalls, type Failure, type Step, type Transcript } from './transcript';

const MAX_RETRIES = 2;
const RETRY_PAUSE_MS = 250;
const MAX_REPLY_TOKENS = { plain: 1024, thinking: 4096 };
const MIN_REPLY_TOKENS = 128;

/** Asks the model once, and adds the step to the transcript. */
export async function takeStep(run: Run): Promise<void> {
	const { transcript } = run;
	if (transcript.steps.at(-1)?.failure?.kind === 'passing' && !run.recorded) {
		await attempt(() => sleep(RETRY_PAUSE_MS, undefined, { signal: run.signal }));
		if (run.signal?.aborted) return;
	}
	const model = (hasRecovered(transcript, 'fallback') && run.fallbackModel) || run.model;
	const request = buildRequest(run);
	const outcome = await withDeadline(run, (signal) => model.chat(request, signal));
	const step: Step = { model: model.name, ms: outcome.ms, calls: [] };
	if (outcome.ok) {
		step.reply = outcome.value;
		readReply(step, outcome.value, run);
	} else {
		const failure = outcome.expired ? timeoutFailure(transcript) : asFailure(outcome.error);
		step.failure = {
			...failure,
			recovery: run.signal?.aborted ? undefined : recover(failure, run),
		};
		// At temperature 0 the same prompt would fail in the same way.
		if (failure.kind === 'unreadable') step.feedback = 'Your last reply was malformed. Try again.';
	}
	transcript.steps.push(step);
}

function buildRequest(run: Run): ModelRequest {
	const { transcript } = run;
	const { answerSchema, contextSize, thinking } = transcript.settings;
	const { aside, ...constraints }: ReturnType<Protocol['constraints']> =
		answerSchema && wantsObject(transcript)
			? { format: plainSchema(answerSchema) }
			: protocolOf(transcript).constraints(run);
	const tokens = (): number => estimateTokens({ messages: messagesOf(transcript), ...constraints });
	while (transcript.history.length > 0 && !fitsContext(tokens(), transcript)) {
		forgetOldestTurn(transcript);
	}
	const asked = aside ? { ...transcript, history: [], prompt: aside, steps: [] } : transcript;
	const longest = MAX_REPLY_TOKENS[thinking ? 'thinking' : 'plain'];
	return {
		...defuse({ messages: messagesOf(asked), tools: constraints.tools }),
		format: constraints.format,
		contextSize,
		maxReplyTokens: Math.max(Math.min(longest, contextSize - tokens()), MIN_REPLY_TOKENS),
	};
}

function readReply(step: Step, reply: Reply, run: Run): void {
	const { transcript } = run;
	const text = withoutThinking(reply.content);
	if (reply.cut && !reply.toolCalls?.length) {
		step.fault = 'unusable';
		step.feedback = 'Your reply was too long and was cut off. Reply again, much more briefly.';
		return;
	}
	if (wantsObject(transcript)) return judgeObject(step, text, run);
	const move = protocolOf(transcript).read(text, reply, run);
	const earlier = allCalls(transcript).length;
	step.calls = move.calls.map((call, index) => ({
		id: `call_${earlier + index + 1}`,
		tool: call.tool,
		rawArguments: call.arguments,
		repairs: move.recovered ? ['The call was written as text and was recovered.'] : [],
		ms: 0,
	}));
	if (move.thought) step.thought = move.thought;
	if (move.report) step.report = true;
	if (move.meanings) step.meanings = move.meanings;
	else if (move.refusal) step.refusal = move.refusal;
	else if (move.answer && isFragment(move.answer)) {
		step.fault = 'unusable';
		step.feedback = 'Give the whole answer in plain sentences, on one line.';
	} else if (move.answer) judgeAnswer(step, move.answer, run);
	else if (step.calls.length === 0) {
		// Ollama turns a call to an unknown tool into an empty reply, so name the real ones.
		const names = run.tools.map(({ name }) => name).join(', ');
		step.fault = 'unusable';
		step.feedback = `Your reply was empty or unreadable. ${names && `Call a tool (${names}) or `}answer.`;
	}
}

/** Inside a JSON string, a small model stops where a list would start, or writes "{42}". */
function isFragment(answer: string): boolean {
	return answer.endsWith(':') || (answer.startsWith('{') && parseJson(answer) === undefined);
}

function timeoutFailure({ settings }: Transcript): Failure {
	return {
		kind: 'timeout',
		message: `The model did not reply within ${settings.timeout} s.`,
		advice: 'Raise Options > Timeout, or choose a smaller model.',
	};
}

function asFailure(error: Error): Failure {
	if (!(error instanceof ModelFailure)) return { kind: 'fatal', message: error.message };
	return { kind: error.kind, message: error.message, advice: error.advice };
}

function hasRecovered(transcript: Transcript, recovery: Failure['recovery']): boolean {
	return transcript.steps.some((step) => step.failure?.recovery === recovery);
}

/** Prepares another try where one could go better, and says which kind. */
function recover({ kind }: Failure, run: Run): Failure['recovery'] {
	const { transcript } = run;
	const { settings, steps } = transcript;
	if (run.recorded) return run.recorded.steps[steps.length]?.failure?.recovery;
	if (steps.length + 1 >= settings.maxSteps) return undefined;
	const streak = steps.length - 1 - steps.findLastIndex((s) => s.failure?.recovery !== 'retry');
	if ((kind === 'passing' || kind === 'unreadable') && streak < MAX_RETRIES) return 'retry';
	if (kind === 'too_long' && makeRoom(run)) return 'shorten';
	if (kind === 'no_tools' && settings.protocol === 'native' && !settings.protocolForced) {
		settings.protocol = 'structured';
		transcript.system = systemMessage(run);
		return 'structured';
	}
	return run.fallbackModel && !hasRecovered(transcript, 'fallback') ? 'fallback' : undefined;
}
