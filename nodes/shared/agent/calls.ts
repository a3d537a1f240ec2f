import { isDeepStrictEqual } from 'node:util';
import type { Attachment } from '../fact';
import { attempt, explainError, Problem } from '../problem';
import { observe } from './context';
import { withDeadline } from './deadline';
import { repairArguments } from './repair';
import type { Run } from './run';
import type { AgentTool, ToolResult } from './tool';
import { allCalls, usageOf, type Call, type Step } from './transcript';

const LONGEST_ERROR = 600;

/** Settles a step's calls in order. Returns the call that waits for approval, if one does. */
export async function settleCalls(step: Step, run: Run): Promise<Call | undefined> {
	for (const call of step.calls) {
		if (call.observation !== undefined) continue;
		if (run.signal?.aborted || isOverBudget(run)) return undefined;
		const checked = await attempt(() => check(call, run.tools));
		if (!checked.ok) fail(call, explainError(checked.error));
		else if (!markRepeat(call, run)) {
			const approval = call.approval ?? run.gate?.(call);
			if (approval === 'ask') return call;
			if (approval) call.approval = approval;
			if (approval?.approved === false) reject(call, approval.feedback);
			else await invoke(call, checked.value, run);
		}
	}
	return undefined;
}

function isOverBudget({ transcript }: Run): boolean {
	const { maxToolCalls = Infinity, maxTime = Infinity } = transcript.settings;
	const usage = usageOf(transcript);
	return usage.toolCalls >= maxToolCalls || usage.ms >= maxTime * 1000;
}

async function check(call: Call, tools: readonly AgentTool[]): Promise<AgentTool> {
	const tool = tools.find(({ name }) => name === call.tool);
	if (!tool) {
		const names = tools.map(({ name }) => name).join(', ');
		const advice = names ? `The tools are: ${names}.` : 'Answer without tools.';
		throw new Problem(`There is no tool named ${call.tool}.`, advice);
	}
	// A call that was approved runs with exactly the arguments that were shown.
	if (call.arguments) return tool;
	const repaired = repairArguments(call.rawArguments, tool.parameters);
	call.repairs.push(...repaired.repairs);
	const checked = await tool.check(repaired.arguments);
	call.repairs.push(...checked.repairs);
	call.arguments = checked.arguments;
	return tool;
}

/** A repeat does not run, so a model that is stuck cannot send the same email twice. */
function markRepeat(call: Call, { transcript, tools }: Run): boolean {
	// A call that ran out of time may still have had its effect.
	const done = allCalls(transcript).filter((other) => other.result ?? other.timedOut);
	const index = done.findLastIndex(
		({ tool, arguments: args }) => tool === call.tool && isDeepStrictEqual(args, call.arguments),
	);
	if (index < 0) return false;
	// After another action the same call can give another result: list, add, list.
	const acts = ({ tool }: Call): boolean => !tools.find(({ name }) => name === tool)?.readOnly;
	const later = done.slice(index + 1);
	if (acts(call) && later.some((other) => other.tool !== call.tool && acts(other))) return false;
	call.repeats = done[index].id;
	call.observation = 'You already made this call. Use its result above.';
	return true;
}

async function invoke(call: Call, tool: AgentTool, run: Run): Promise<void> {
	const outcome = await withDeadline(run, () => tool.invoke(call.arguments ?? {}));
	call.ms = outcome.ms;
	if (outcome.expired) call.timedOut = true;
	if (outcome.ok) record(call, outcome.value, run);
	else if (outcome.expired) fail(call, `${tool.name} did not finish within the time limit.`);
	else fail(call, explainError(outcome.error));
}

function record(call: Call, { attachments = [], ...result }: ToolResult, run: Run): void {
	const files = attachments.map((file): Attachment => {
		return { ...file, fileName: `${call.id}-${file.fileName}` };
	});
	run.attachments.push(...files);
	call.result = { ...result, ...(files.length > 0 && { files: files.map((f) => f.fileName) }) };
	observe(call, call.result, run.transcript);
}

function reject(call: Call, feedback: string | undefined): void {
	const reason = feedback ? ` They said: ${feedback}` : '';
	call.error = `The user rejected this call, so it did not run.${reason}`;
	call.observation = call.error;
}

function fail(call: Call, message: string): void {
	call.error = message;
	call.observation = `Error: ${message.slice(0, LONGEST_ERROR)}`;
}
