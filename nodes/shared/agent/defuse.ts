const CONTROL_TOKEN =
	/<(?=[|｜]|\w+\|>|\/?(?:s|bos|eos|think|tools?|tool_\w+|\w+_of_\w+|\w*function_\w+)>)|\[(?=\/?(?:INST|SYSTEM_PROMPT|AVAILABLE_TOOLS|TOOL_[A-Z]+)\])/g;

/**
 * Ollama reads text such as <|im_end|> as the real control token, which would let a cell or a tool
 * result forge a turn. A space after the bracket keeps it text.
 */
export function defuse<T>(value: T): T {
	return JSON.parse(JSON.stringify(value).replace(CONTROL_TOKEN, '$& ')) as T;
}
