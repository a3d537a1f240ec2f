import { isDeepStrictEqual } from 'node:util';
import { isJsonObject, parseJson, type Json } from '../json';
import { Problem } from '../problem';
import { ModelFailure, type Model } from './model';
import { NOT_AN_OBJECT } from './repair';
import type { Run } from './run';
import { startRun } from './start';
import type { AgentTool } from './tool';
import { acceptedAnswer } from './judge';
import {
	allCalls,
	TRANSCRIPT_VERSION,
	type Call,
	type TableStamp,
	type Transcript,
} from './transcript';

export type Difference = { where: string; recorded: Json; replayed: Json };

export interface ReplayParts extends Pick<Run, 'tools' | 'guide' | 'signal'> {
	table: TableStamp | null;
	/** Names of tools that run again although they may change something. */
	rerun: readonly string[];
}

/** Takes a transcript, the agent's output item or a list of one, as data or as JSON text. */
export function readTranscript(saved: unknown): Transcript {
	const parsed = typeof saved === 'string' ? parseJson(saved) : saved;
	const item: unknown = Array.isArray(parsed) && parsed.length === 1 ? parsed[0] : parsed;
	const transcript = isJsonObject(item) && 'transcript' in item ? item.transcript : item;
	if (!isJsonObject(transcript) || !Array.isArray(transcript.steps) || !transcript.settings) {
		throw new Problem('This is not a transcript.', "Give the agent's output item as JSON.");
	}
	if (transcript.version !== TRANSCRIPT_VERSION) {
		throw new Problem(
			`The transcript has version ${JSON.stringify(transcript.version)}, which this release cannot read.`,
			'Upgrade the pack.',
		);
	}
	return transcript as unknown as Transcript;
}

/** A run in which the recorded replies stand in for the model. */
export function startReplay(recorded: Transcript, parts: ReplayParts): Run {
	const { settings, prompt, instructions, history } = recorded;
	const live = parts.tools.filter((tool) => tool.readOnly || parts.rerun.includes(tool.name));
	const played = recorded.tools
		.filter(({ name }) => !live.some((tool) => tool.name === name))
		.map((definition) => ({ ...definition, ...recordedTool(definition.name, recorded) }));
	const approvals = new Map(allCalls(recorded).map((call) => [call.id, call.approval]));
	const model = recordedModel(recorded);
	return startRun(
		{
			wishes: settings,
			traits: { digest: settings.digest ?? undefined },
			prompt,
			instructions,
			history,
			table: parts.table,
		},
		{
			...parts,
			model,
			tools: [...live, ...played],
			gate: (call) => approvals.get(call.id),
			recorded,
		},
	);
}

function recordedModel({ settings, steps }: Transcript): Model {
	const remaining = [...steps];
	return {
		name: settings.model,
		async chat() {
			const { reply, failure } = remaining.shift() ?? {};
			if (reply) return reply;
			if (!failure) throw new ModelFailure('fatal', 'The recording holds no further reply.');
			throw new ModelFailure(failure.kind, failure.message, failure.advice);
		},
	};
}

function recordedTool(name: string, recorded: Transcript): Pick<AgentTool, 'check' | 'invoke'> {
	const calls = allCalls(recorded).filter(
		(call) => call.tool === name && call.error !== NOT_AN_OBJECT,
	);
	const ran = calls.filter(
		(call) => call.arguments && !call.repeats && call.approval?.approved !== false,
	);
	return {
		// Calls are checked once each, in the recorded order.
		async check() {
			const call = calls.shift();
			if (!call?.arguments) throw new Problem(call?.error ?? 'The recording holds no such call.');
			return { arguments: call.arguments, repairs: [] };
		},
		async invoke() {
			const call = ran.shift();
			if (!call?.result) throw new Problem(call?.error ?? 'The recording holds no such result.');
			const { data, sentence, facts } = call.result;
			return { data, sentence, facts };
		},
	};
}

/** What changed, the table first, since that explains all the rest. Timings never count. */
export function differencesBetween(recorded: Transcript, replayed: Transcript): Difference[] {
	const again = new Map(allCalls(replayed).map((call) => [call.id, call]));
	const outcome = (call?: Call): Json => call?.result?.data ?? call?.error ?? null;
	const answer = (transcript: Transcript): Json => acceptedAnswer(transcript)?.text ?? null;
	const pairs: Difference[] = [
		{ where: 'table', recorded: recorded.table, replayed: replayed.table },
		...allCalls(recorded).map((call) => ({
			where: `${call.id} (${call.tool})`,
			recorded: outcome(call),
			replayed: outcome(again.get(call.id)),
		})),
		{ where: 'answer', recorded: answer(recorded), replayed: answer(replayed) },
	];
	// A saved transcript has been through JSON, which drops undefined and the sign of zero.
	const saved = (value: Json): unknown => JSON.parse(JSON.stringify(value));
	return pairs.filter((pair) => !isDeepStrictEqual(saved(pair.recorded), saved(pair.replayed)));
}
