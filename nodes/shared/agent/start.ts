import { estimateTokens } from './context';
import { messagesOf, protocolOf, systemMessage } from './messages';
import type { Run } from './run';
import {
	TRANSCRIPT_VERSION,
	type ProtocolName,
	type Settings,
	type Transcript,
} from './transcript';

// Ollama's own default on a laptop. Any other size makes it reload the model for this client.
const USUAL_CONTEXT = 4096;
const LARGEST_AUTOMATIC_CONTEXT = 32768;

/** What the server says about a model. A proxy may say nothing. */
export interface ModelTraits {
	digest?: string;
	supportsTools?: boolean;
	/** Cloud models do not support constrained decoding. */
	supportsFormat?: boolean;
	maxContext?: number;
}

type Chosen = 'digest' | 'protocol' | 'protocolForced' | 'contextSize';
export type Wishes = Omit<Settings, Chosen> & Partial<Pick<Settings, 'protocol' | 'contextSize'>>;

export interface Task extends Pick<Transcript, 'prompt' | 'instructions' | 'history' | 'table'> {
	wishes: Wishes;
	traits: ModelTraits;
}

/** A run with no steps yet. It settles whatever the user left open. */
export function startRun(task: Task, parts: Omit<Run, 'transcript' | 'attachments'>): Run {
	const { wishes, traits, prompt, instructions, history, table } = task;
	const transcript: Transcript = {
		version: TRANSCRIPT_VERSION,
		settings: {
			...wishes,
			digest: traits.digest ?? null,
			protocol: wishes.protocol ?? chooseProtocol(task, parts),
			protocolForced: wishes.protocol !== undefined,
			contextSize: USUAL_CONTEXT,
		},
		instructions,
		system: '',
		prompt,
		note: parts.guide?.note(prompt) ?? '',
		tools: parts.tools.map(({ name, description, parameters }) => {
			return { name, description, parameters };
		}),
		table,
		history: [...history],
		steps: [],
		warnings: [],
	};
	const run: Run = { ...parts, transcript, attachments: [] };
	transcript.system = systemMessage(run);
	const wanted = wishes.contextSize ?? chooseContextSize(run);
	transcript.settings.contextSize = Math.min(wanted, traits.maxContext ?? Infinity);
	return run;
}

/** Small models are far more often right under a grammar, wherever a guide can narrow one. */
function chooseProtocol(
	{ traits, wishes }: Task,
	{ tools, guide }: Pick<Run, 'tools' | 'guide'>,
): ProtocolName {
	if (tools.length === 0 || traits.supportsFormat === false) return 'native';
	// Only a grammar can insist on a reason.
	return guide || wishes.reasons || traits.supportsTools === false ? 'structured' : 'native';
}

/** The usual size, unless the first prompt would take more than half of it. */
function chooseContextSize(run: Run): number {
	const { transcript } = run;
	const { tools } = protocolOf(transcript).constraints(run);
	const tokens = estimateTokens({ messages: messagesOf({ ...transcript, history: [] }), tools });
	let size = transcript.settings.thinking ? 2 * USUAL_CONTEXT : USUAL_CONTEXT;
	while (size < 2 * tokens && size < LARGEST_AUTOMATIC_CONTEXT) size *= 2;
	return size;
}
