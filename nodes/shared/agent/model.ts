import type { Json, JsonObject, JsonSchema } from '../json';
import { Problem } from '../problem';

export type Message =
	| { role: 'system' | 'user'; content: string }
	| { role: 'assistant'; content: string; calls?: MessageCall[] }
	| { role: 'tool'; content: string; tool: string; callId: string };

export type MessageCall = { id: string; tool: string; arguments: JsonObject };

export type ToolDefinition = { name: string; description: string; parameters: JsonSchema };

export interface ModelRequest {
	messages: Message[];
	tools?: ToolDefinition[];
	/** Constrains decoding. The model never reads it, so changing it costs no prompt cache. */
	format?: JsonSchema;
	contextSize: number;
	maxReplyTokens: number;
}

/** A reply as the server sent it. */
export type Reply = {
	content: string;
	thinking?: string;
	toolCalls?: { name: string; arguments: Json }[];
	/** The reply ran out of room before it was finished. */
	cut?: true;
	promptTokens: number;
	replyTokens: number;
};

export interface Model {
	name: string;
	/** Throws a ModelFailure. */
	chat(request: ModelRequest, signal: AbortSignal): Promise<Reply>;
}

/**
 * Sorted by what can mend the failure: asking again (`passing`), asking in other words
 * (`unreadable`), the other protocol (`no_tools`), a shorter prompt (`too_long`), or the user.
 */
export type FailureKind = 'passing' | 'unreadable' | 'no_tools' | 'too_long' | 'timeout' | 'fatal';

export class ModelFailure extends Problem {
	constructor(
		readonly kind: FailureKind,
		message: string,
		advice?: string,
	) {
		super(message, advice);
	}
}
