import { isJsonObject, type JsonObject } from '../../json';
import type { Message } from '../model';
import { plainSchema } from '../schema/plain';
import type { Call } from '../transcript';
import { isStuck, WHEN_TO_CALL, type Protocol } from './protocol';
import { readFreeReply } from './reply';

/** Ollama's own `tools`. */
export const native: Protocol = {
	rules({ tools, transcript }) {
		if (tools.length === 0) return '';
		return [
			WHEN_TO_CALL,
			'Make all the calls that you need at once.',
			transcript.settings.reasons ? 'Before you call a tool, say why in one short sentence.' : '',
			"Once you have a tool's result, answer briefly with it.",
		]
			.filter(Boolean)
			.join(' ');
	},

	constraints({ tools, transcript }) {
		// A model that has started to repeat itself stops only when it has nothing to call.
		if (tools.length === 0 || isStuck(transcript)) return {};
		return {
			tools: tools.map(({ name, description, parameters }) => {
				const { properties = {}, required = [] } = plainSchema(parameters);
				return { name, description, parameters: { type: 'object', properties, required } };
			}),
		};
	},

	read(text, reply, { tools }) {
		const names = tools.map(({ name }) => name);
		return readFreeReply(text, reply, names);
	},

	writeCalls(calls) {
		const asked = calls.map((call) => ({
			id: call.id,
			tool: call.tool,
			arguments: argumentsToShow(call),
		}));
		const results = calls.map(({ id, tool, observation = '' }): Message => {
			return { role: 'tool', content: observation, tool, callId: id };
		});
		// Many templates print a turn's calls only when its content is empty.
		return [{ role: 'assistant', content: '', calls: asked }, ...results];
	},

	writeAnswer: (text) => ({ role: 'assistant', content: text }),
};

/** Ollama refuses a history in which arguments are not an object. */
function argumentsToShow(call: Call): JsonObject {
	return call.arguments ?? (isJsonObject(call.rawArguments) ? call.rawArguments : {});
}
