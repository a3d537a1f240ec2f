import { wantsObject } from './judge';
import type { Run } from './run';
import { countFaults, usageOf, type Fault, type Step, type Transcript } from './transcript';

export type Status =
	| 'answered'
	| 'max_steps'
	| 'max_tool_calls'
	| 'max_tokens'
	| 'max_time'
	| 'repeated_calls'
	| 'no_answer'
	| 'unverified'
	| 'timeout'
	| 'error';

/** `reason` says what happened and `advice` what to do. Both are empty for an answer. */
export type Ending = { status: Status; reason: string; advice?: string };

const ANSWERED: Ending = { status: 'answered', reason: '' };
const TRY_OTHERWISE = 'Reword the question, or choose a larger model.';

/** How often a fault may happen before it ends the run, and how it ends. */
const FAULT_ENDINGS: Record<Fault, { allowed: number; status: Status; reason?: string }> = {
	unusable: { allowed: 2, status: 'no_answer', reason: 'The model gave no usable reply.' },
	repeated: { allowed: 1, status: 'repeated_calls', reason: 'The model kept repeating a call.' },
	incomplete: { allowed: 1, status: 'unverified' },
	untraced: {
		allowed: 1,
		status: 'unverified',
		reason: "The model's answer was held back, because the tool results do not support it.",
	},
	invalid: {
		allowed: 1,
		status: 'no_answer',
		reason: 'The model could not put its answer into the requested shape.',
	},
};

/** Why the run is over, or undefined where it goes on. */
export function endingOf({ transcript, signal }: Run): Ending | undefined {
	const step = transcript.steps.at(-1);
	const isComplete = step?.answer?.object !== undefined || !wantsObject(transcript);
	if (step?.answer && !step.fault && isComplete) return ANSWERED;
	if (step?.refusal) return { status: 'no_answer', reason: step.refusal };
	if (signal?.aborted) return { status: 'error', reason: 'The run was stopped.' };
	return step && (outOfTime(transcript) ?? failed(step, transcript) ?? overLimit(step, transcript));
}

function limit(status: Status, what: string, setting: string): Ending {
	return {
		status,
		reason: `The run reached its limit of ${what} without an answer.`,
		advice: `Raise ${setting}, or ask a simpler question.`,
	};
}

function outOfTime(transcript: Transcript): Ending | undefined {
	const { maxTime = Infinity } = transcript.settings;
	if (usageOf(transcript).ms < maxTime * 1000) return undefined;
	return limit('max_time', `${maxTime} s`, 'Options > Max Total Time');
}

function failed({ failure, fault, feedback }: Step, transcript: Transcript): Ending | undefined {
	if (failure && !failure.recovery) {
		const status = failure.kind === 'timeout' ? 'timeout' : 'error';
		return { status, reason: failure.message, advice: failure.advice };
	}
	if (!fault) return undefined;
	const { allowed, status, reason = feedback ?? '' } = FAULT_ENDINGS[fault];
	const hasNoChanceLeft =
		status === 'unverified' && transcript.steps.length >= transcript.settings.maxSteps;
	if (countFaults(transcript, fault) <= allowed && !hasNoChanceLeft) return undefined;
	return { status, reason, advice: TRY_OTHERWISE };
}

function overLimit(step: Step, transcript: Transcript): Ending | undefined {
	const { maxSteps, maxToolCalls, maxTokens = Infinity } = transcript.settings;
	if (step.calls.some((call) => call.observation === undefined)) {
		return limit('max_tool_calls', `${maxToolCalls} tool calls`, 'Options > Max Tool Calls');
	}
	if (transcript.steps.length >= maxSteps) {
		return limit('max_steps', `${maxSteps} step${maxSteps === 1 ? '' : 's'}`, 'Max Steps');
	}
	if (usageOf(transcript).totalTokens < maxTokens) return undefined;
	return limit('max_tokens', `${maxTokens} tokens`, 'Options > Max Tokens');
}
