import { callTool, say } from './replies';
import type { Reply } from './turn';

export const CONTEXT_OVERFLOW = 'the input length exceeds the context length';
export const modelNotFound = (model: string) => `model '${model}' not found`;
export const noToolSupport = (model: string) =>
	`registry.ollama.ai/library/${model} does not support tools`;

const TOOL_PARSE_ERROR = `error parsing tool call: raw='{"name":', err=unexpected end of JSON input`;

const error =
	(status: number, message: string): Reply =>
	(turn) =>
		turn.fail(status, message);

/** Replies that act out what small models, Ollama and the proxies before it are known to do. */
export const faults = {
	/** What Ollama makes of a call that it could not parse: status 200 and nothing said. */
	emptyReply: (): Reply => say(''),
	/** The reply runs into its token limit. */
	cutOff:
		(content = ''): Reply =>
		(turn) =>
			turn.send({ content }, 'length'),
	/** The model repeats one token until Ollama just stops, with no last chunk. */
	unfinished:
		(content = 'the '.repeat(31)): Reply =>
		(turn) =>
			turn.send({ content }, null),
	/** The model writes its call into the text, and `tool_calls` stays empty. */
	callAsText(name: string, args: object = {}, style: 'bare' | 'fenced' | 'tagged' = 'bare'): Reply {
		const bare = JSON.stringify({ name, arguments: args });
		const fenced = `\`\`\`json\n${bare}\n\`\`\``;
		return say({ bare, fenced, tagged: `<tool_call>\n${bare}\n</tool_call>` }[style]);
	},
	/** The arguments arrive as JSON text instead of an object. */
	argumentsAsText: (name: string, args: object): Reply => callTool(name, JSON.stringify(args)),
	/** A model with the wrong template leaves its thinking in the text. */
	thinkTags: (thinking: string, text: string): Reply =>
		say(`<think>\n${thinking}\n</think>\n\n${text}`),
	/** The model never closes its thinking, so the answer is in there. */
	onlyThinking:
		(thinking: string): Reply =>
		(turn) =>
			turn.send({ thinking }),

	/** Any status, with Ollama's error body. */
	error,
	/** An error after the first chunk, under status 200. */
	errorInStream:
		(message = TOOL_PARSE_ERROR): Reply =>
		(turn) => {
			turn.begin(' ');
			turn.fail(500, message);
		},
	toolParseError: () => error(500, TOOL_PARSE_ERROR),
	noToolSupport: (): Reply => (turn) => turn.fail(400, noToolSupport(turn.request.model)),
	modelNotFound: (): Reply => (turn) => turn.fail(404, modelNotFound(turn.request.model)),
	contextOverflow: () => error(400, CONTEXT_OVERFLOW),
	outOfMemory: () =>
		error(500, 'model requires more system memory (9.5 GiB) than is available (3.1 GiB)'),
	runnerStopped: () => error(500, 'model runner has unexpectedly stopped'),
	busy: () => error(503, 'server busy, please try again.  maximum pending requests exceeded'),

	/** Something that is not Ollama's JSON, such as a proxy's page. */
	garbage:
		(body = '<html><body>Bad Gateway</body></html>', status = 200): Reply =>
		({ response }) =>
			void response.writeHead(status, { 'Content-Type': 'text/html' }).end(body),
	/** The request stays open until the client closes it: before any header, or after `content`. */
	stall:
		(content?: string): Reply =>
		(turn) => {
			if (content) turn.begin(content);
		},
	/** The server dies: before any header, or after `content`. */
	dropConnection:
		(content?: string): Reply =>
		(turn) => {
			if (content) turn.begin(content);
			setImmediate(() => turn.response.destroy());
		},
};
