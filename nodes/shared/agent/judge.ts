import { isDeepStrictEqual } from 'node:util';
import { parseJson } from '../json';
import { ground, groundObject, quoteResults } from './grounding/ground';
import { withoutFence } from './protocol/reply';
import type { Run } from './run';
import { plainSchema } from './schema/plain';
import { typeOf } from './schema/signature';
import { schemaViolation } from './schema/validate';
import {
	countFaults,
	hasResult,
	type Answer,
	type Call,
	type SettledCall,
	type Step,
	type Transcript,
} from './transcript';

/** The answer in words, once one has passed every check. */
export function acceptedAnswer(transcript: Transcript): Answer | undefined {
	return transcript.steps.find((step) => step.answer && !step.fault)?.answer;
}

/** The object is asked for last, because a model cannot call tools while `format` shapes it. */
export function wantsObject(transcript: Transcript): boolean {
	return transcript.settings.answerSchema !== undefined && acceptedAnswer(transcript) !== undefined;
}

/** The results that stand. One that missed part of the question yields to a later one like it. */
export function standingResults({ steps }: Transcript): SettledCall[] {
	return steps.flatMap((step, index) => {
		const results = step.calls.filter(hasResult);
		if (step.fault !== 'incomplete') return results;
		const later = steps.slice(index + 1).flatMap(({ calls }) => calls);
		if (!later.some(hasResult)) return results;
		return results.filter(({ id }) => later.some((call) => call.repeats === id));
	});
}

/** Decides what a step's settled calls amount to. */
export function judgeCalls(step: Step, run: Run): void {
	const { transcript } = run;
	const results = standingResults(transcript);
	const hasFailed = step.calls.some((call) => call.error !== undefined);
	const canReport = results.length > 0 && results.every((call) => call.result.sentence);
	if (step.report && canReport && !hasFailed) {
		// In a chain, the answer comes before the results that led to it.
		const isLatest = (call: Call): number => Number(step.calls.includes(call));
		const ordered = results.toSorted((a, b) => isLatest(b) - isLatest(a));
		if (!missesTheQuestion(step, run)) accept(step, quoteResults(ordered), transcript);
	} else if (step.calls.every((call) => call.repeats ?? failedBefore(call, transcript))) {
		step.fault = 'repeated';
		step.feedback = 'Do not repeat a call. Change it, or answer from what you have.';
	}
}

function failedBefore(call: Call, { steps }: Transcript): boolean {
	const isSame = (other: Call): boolean =>
		other.tool === call.tool &&
		other.error === call.error &&
		isDeepStrictEqual(other.rawArguments, call.rawArguments);
	return call.error !== undefined && steps.slice(0, -1).some(({ calls }) => calls.some(isSame));
}

export function judgeAnswer(step: Step, text: string, run: Run): void {
	step.answer = { text, grounding: ground(text, run) };
	if (holdsUntraced(step, step.answer)) return;
	const restsOnResults = standingResults(run.transcript).length > 0;
	if (!restsOnResults || !missesTheQuestion(step, run)) accept(step, step.answer, run.transcript);
}

export function judgeObject(step: Step, text: string, run: Run): void {
	const object = parseJson(withoutFence(text));
	const violation =
		object === undefined
			? 'It is not JSON.'
			: schemaViolation(object, run.transcript.settings.answerSchema ?? {});
	if (object === undefined || violation !== undefined) {
		step.fault = 'invalid';
		step.feedback = `That reply does not fit the shape. ${violation} Reply again.`;
		return;
	}
	step.answer = { text, object, grounding: groundObject(object, run) };
	holdsUntraced(step, step.answer);
}

function accept(step: Step, answer: Answer, { settings }: Transcript): void {
	step.answer = answer;
	if (!settings.answerSchema) return;
	const shape = typeOf(plainSchema(settings.answerSchema));
	step.feedback = `Now give the answer as JSON, with the figures above, in this shape: ${shape}`;
}

function holdsUntraced(step: Step, { grounding }: Answer): boolean {
	if (grounding.unverified.length === 0) return false;
	const claims = grounding.unverified.map(({ text, reason }) => `"${text}" ${reason}`);
	step.fault = 'untraced';
	step.feedback = `${claims.slice(0, 3).join('. ')}. Use only figures from tool results. Call a tool for what you lack, or answer again.`;
	return true;
}

function missesTheQuestion(step: Step, { guide, transcript }: Run): boolean {
	// Advice may name things that need no call, so an answer in words is questioned only once.
	if (step.calls.length === 0 && countFaults(transcript, 'incomplete') > 0) return false;
	const overlooked = guide?.overlooked(transcript);
	if (!overlooked) return false;
	step.fault = 'incomplete';
	step.feedback = overlooked;
	return true;
}
