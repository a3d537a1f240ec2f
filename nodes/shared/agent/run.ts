import type { Attachment } from '../fact';
import type { Guide } from './guide';
import type { Model } from './model';
import type { AgentTool } from './tool';
import type { Approval, Call, Transcript } from './transcript';

/** A transcript with the things that move it forward. */
export interface Run {
	transcript: Transcript;
	model: Model;
	fallbackModel?: Model;
	tools: readonly AgentTool[];
	guide?: Guide;
	/** `ask` pauses the run before the call; undefined lets the call through. */
	gate?: (call: Call) => Approval | 'ask' | undefined;
	/** In a replay, the run that is played back. It says how each failure was recovered from. */
	recorded?: Transcript;
	/** Collects the files that tools make. */
	attachments: Attachment[];
	/** Aborted when the user stops the run. */
	signal?: AbortSignal;
}
