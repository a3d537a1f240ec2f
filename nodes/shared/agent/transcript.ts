import type { Fact } from '../fact';
import type { Json, JsonObject, JsonSchema } from '../json';
import type { FailureKind, Reply, ToolDefinition } from './model';

export const TRANSCRIPT_VERSION = 1;

/** The whole state of a run. Messages, usage, resuming and replay all derive from it. */
export type Transcript = {
	version: typeof TRANSCRIPT_VERSION;
	settings: Settings;
	/** What the user told the agent, apart from the question. Part of `system`. */
	instructions: string;
	system: string;
	prompt: string;
	/** Sent after the prompt: columns that it names and the system message had no room for. */
	note: string;
	tools: ToolDefinition[];
	table: TableStamp | null;
	/** The remembered turns that the model was shown. */
	history: Turn[];
	steps: Step[];
	warnings: string[];
};

export type ProtocolName = 'native' | 'structured';

export type Settings = {
	model: string;
	digest: string | null;
	fallbackModel?: string;
	protocol: ProtocolName;
	/** The user chose the protocol, so the run never switches. */
	protocolForced: boolean;
	temperature: number;
	seed: number;
	thinking: boolean;
	contextSize: number;
	keepAlive?: string;
	/** The model gives a short reason before each action. */
	reasons: boolean;
	answerSchema?: JsonSchema;
	maxSteps: number;
	/** Seconds for one reply or one tool call. */
	timeout: number;
	maxToolCalls?: number;
	maxTokens?: number;
	/** Seconds of work in the whole run. Waiting for approval is not work. */
	maxTime?: number;
};

export type TableStamp = { rows: number; columns: string[]; fingerprint: string };

export type Turn = { prompt: string; calls: Call[]; answer: string };

/** One request to the model, and what came of it. */
export type Step = {
	model: string;
	/** Time spent waiting for the model. */
	ms: number;
	reply?: Reply;
	failure?: Failure;
	thought?: string;
	/** What the model took words of the question to mean, in the table's terms. */
	meanings?: Record<string, string>;
	calls: Call[];
	/** The model asked for the tools' own sentences to be the answer. */
	report?: true;
	answer?: Answer;
	/** The model declined the question. These are the words that the reader gets. */
	refusal?: string;
	/** Why the step did not settle the question. */
	fault?: Fault;
	/** What the model was told about the fault or failure. */
	feedback?: string;
};

export type Fault = 'unusable' | 'repeated' | 'incomplete' | 'untraced' | 'invalid';

export type Failure = {
	kind: FailureKind;
	message: string;
	advice?: string;
	/** What the run did next. Absent where the failure ended it. */
	recovery?: 'retry' | 'structured' | 'shorten' | 'fallback';
};

export type Call = {
	id: string;
	tool: string;
	rawArguments: Json;
	/** As the tool received them. Absent where they were not valid. */
	arguments?: JsonObject;
	repairs: string[];
	approval?: Approval;
	/** The earlier call that was the same, so that this one did not run. */
	repeats?: string;
	result?: CallResult;
	error?: string;
	timedOut?: true;
	/** The text that went to the model. Absent until the call is settled. */
	observation?: string;
	ms: number;
};

export type CallResult = { data: Json; sentence?: string; facts?: Fact[]; files?: string[] };

export type Approval = { approved: boolean; feedback?: string };

export type Answer = {
	text: string;
	/** The answer in the shape of `answerSchema`. */
	object?: Json;
	grounding: Grounding;
};

export type Grounding = {
	figures: TracedFigure[];
	unverified: Claim[];
};

/** `start` is the place in the answer's text. */
export type Claim = { text: string; start: number; reason: string };

export type TracedFigure = {
	text: string;
	start: number;
	/** A call's id, or `table` for the table's description, or `working` for shown arithmetic. */
	source: string;
	fact: Fact;
};

export type SettledCall = Call & { result: CallResult };

export function allCalls(transcript: Transcript): Call[] {
	return transcript.steps.flatMap((step) => step.calls);
}

export function hasResult(call: Call): call is SettledCall {
	return call.result !== undefined;
}

export function countFaults(transcript: Transcript, fault: Fault): number {
	return transcript.steps.filter((step) => step.fault === fault).length;
}

export type Usage = {
	modelCalls: number;
	toolCalls: number;
	promptTokens: number;
	replyTokens: number;
	totalTokens: number;
	ms: number;
};

export function usageOf(transcript: Transcript): Usage {
	const { steps } = transcript;
	const calls = allCalls(transcript);
	const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);
	const promptTokens = total(steps.map((step) => step.reply?.promptTokens ?? 0));
	const replyTokens = total(steps.map((step) => step.reply?.replyTokens ?? 0));
	return {
		modelCalls: steps.length,
		toolCalls: calls.filter((call) => call.observation !== undefined).length,
		promptTokens,
		replyTokens,
		totalTokens: promptTokens + replyTokens,
		ms: total([...steps, ...calls].map((timed) => timed.ms)),
	};
}
