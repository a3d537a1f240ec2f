import { isJsonObject } from '../../../nodes/shared/json';
import { CONTEXT_OVERFLOW, noToolSupport } from './faults';
import { type ChatRequest, promptTokens } from './turn';

export interface ModelTraits {
	capabilities: string[];
	/** The trained context length, in tokens. */
	contextLength: number;
}

const DEFAULT_CONTEXT = 4096;

/** Why a real Ollama would answer this request with status 400, if it would. */
export function refusal(request: ChatRequest, model: ModelTraits): string | undefined {
	const { messages, tools = [], options } = request;
	if (messages.some(({ content = '' }) => typeof content !== 'string')) {
		return 'json: cannot unmarshal into Go struct field ChatRequest.messages.content of type string';
	}
	const calls = messages.flatMap((message) => message.tool_calls ?? []);
	if (calls.some((call) => typeof call.function.arguments === 'string')) {
		return "Value looks like object, but can't find closing '}' symbol";
	}
	const schemas = tools.map((tool) => tool.function.parameters ?? {});
	if (schemas.some((schema) => Array.isArray(schema.type) || !isDecodable(schema))) {
		return 'json: cannot unmarshal into Go struct field ChatRequest.tools.function.parameters';
	}
	if (
		typeof request.keep_alive === 'string' &&
		!/^(0|-?(\d*\.?\d+(ns|us|ms|s|m|h))+)$/.test(request.keep_alive)
	) {
		return `time: invalid duration "${request.keep_alive}"`;
	}
	if (tools.length > 0 && !model.capabilities.includes('tools'))
		return noToolSupport(request.model);
	if (request.think && !model.capabilities.includes('thinking')) {
		return `"${request.model}" does not support thinking`;
	}
	const context = Math.min(Number(options?.num_ctx ?? DEFAULT_CONTEXT), model.contextLength);
	if (request.truncate === false && promptTokens(request) > context) return CONTEXT_OVERFLOW;
	return undefined;
}

/** Ollama reads a tool's schema into fixed structs, so a keyword of another shape is an error. */
function isDecodable(schema: unknown): boolean {
	if (!isJsonObject(schema)) return false;
	const {
		properties = {},
		anyOf = [],
		required = [],
		enum: values = [],
		description = '',
	} = schema;
	return (
		Array.isArray(required) &&
		Array.isArray(values) &&
		Array.isArray(anyOf) &&
		typeof description === 'string' &&
		[...Object.values(properties ?? {}), ...anyOf].every(isDecodable)
	);
}
