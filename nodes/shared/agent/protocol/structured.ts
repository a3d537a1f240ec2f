import { isJsonObject, parseJson, type Json, type JsonSchema } from '../../json';
import type { Offer, Then, WorkedReply } from '../guide';
import type { Run } from '../run';
import { plainSchema } from '../schema/plain';
import { signatureOf } from '../schema/signature';
import type { AgentTool } from '../tool';
import { allCalls, hasResult } from '../transcript';
import { isStuck, WHEN_TO_CALL, type Move, type Protocol, type WantedCall } from './protocol';
import { readFreeReply, withoutFence } from './reply';

const MAX_CALLS = 4;
const LONGEST_REASON = 160;
const LONGEST_MEANING = 40;

/**
 * Constrained decoding with Ollama's `format`. Newer servers sort a schema's keys, so the keys are
 * named to be in the right order either way: because, calls, then.
 */
export const structured: Protocol = {
	rules({ tools, guide, transcript }) {
		const { reasons } = transcript.settings;
		const write = ({ calls, then, reason }: WorkedReply): string =>
			writeCalls(calls, then, reasons ? reason : undefined);
		const others = tools
			.filter(({ name }) => !guide?.tools.has(name))
			.map((tool) => {
				return `${tool.name}(${signatureOf(plainSchema(tool.parameters))}): ${tool.description}`;
			});
		const form = writeCalls(
			[{ tool: 'TOOL', arguments: { ARGUMENT: 'VALUE' } }],
			guide && 'continue',
			reasons ? 'a short reason' : undefined,
		);
		return [
			guide?.manual(write) ?? WHEN_TO_CALL,
			others.length > 0 && `Tools:\n${others.join('\n')}\nTo call tools, reply ${form}`,
			'To answer in your own words, reply {"answer":"..."} on one line',
		]
			.filter(Boolean)
			.join('\n');
	},

	constraints(run) {
		const offer = run.guide?.offer(run.transcript);
		if (!offer?.glossary) return { format: replySchema(run, offer) };
		const { question, terms } = offer.glossary;
		const meaning = { type: 'string', maxLength: LONGEST_MEANING };
		return {
			aside: question,
			format: objectOf(Object.fromEntries(terms.map((term) => [term, meaning]))),
		};
	},

	read(text, reply, run) {
		const parsed = parseJson(withoutFence(text));
		// Some servers ignore `format`, and the reply is then whatever the model felt like.
		const names = run.tools.map(({ name }) => name);
		return readShapedReply(parsed, run) ?? readFreeReply(text, reply, names);
	},

	writeCalls(calls, { thought, report }) {
		const asked = calls.map(({ tool, rawArguments }) => ({ tool, arguments: rawArguments }));
		const results = calls.map((call) => `Result of ${call.tool}: ${call.observation ?? ''}`);
		// The template of a model without tool support leaves out messages with the tool role.
		return [
			{ role: 'assistant', content: writeCalls(asked, report ? 'report' : 'continue', thought) },
			{ role: 'user', content: results.join('\n') },
		];
	},

	writeAnswer: (text) => ({ role: 'assistant', content: JSON.stringify({ answer: text }) }),
};

function writeCalls(calls: WantedCall[], then?: string, because?: string): string {
	return JSON.stringify({ because, calls: calls.map((c) => ({ [c.tool]: c.arguments })), then });
}

function objectOf(properties: Record<string, JsonSchema>): JsonSchema {
	return { type: 'object', properties, required: Object.keys(properties) };
}

function replySchema({ tools, guide, transcript }: Run, offer?: Offer): JsonSchema {
	const { settings, steps } = transcript;
	const answer = objectOf({ answer: { type: 'string' } });
	const isLastChance =
		steps.length === settings.maxSteps - 1 && allCalls(transcript).some(hasResult);
	if ((isLastChance || isStuck(transcript)) && offer?.answer !== false) return answer;

	const others = tools.filter(({ name }) => !guide?.tools.has(name));
	const list = callsSchema(others, offer);
	const calls =
		list &&
		objectOf({
			...(settings.reasons && { because: { type: 'string', maxLength: LONGEST_REASON } }),
			calls: list,
			...(offer && {
				then: { enum: others.length > 0 ? withContinue(offer.then) : [...offer.then] },
			}),
		});
	const refusals = [...(offer?.refusals.keys() ?? [])];
	const replies = [
		...(calls ? [calls] : []),
		...(refusals.length > 0 ? [objectOf({ cannot: { enum: refusals } })] : []),
	];
	return { anyOf: offer?.answer === false && replies.length > 0 ? replies : [...replies, answer] };
}

/** Another tool's result may be needed for the next call, and has no sentence to report. */
function withContinue(then: readonly Then[]): Then[] {
	return [...new Set([...then, 'continue' as const])];
}

function callsSchema(others: AgentTool[], offer?: Offer): JsonSchema | undefined {
	const { places = [], extraCalls = 0 } = offer ?? {};
	const callsOf = (choices: Iterable<[string, JsonSchema]>): JsonSchema[] =>
		[...choices].map(([name, schema]) => objectOf({ [name]: schema }));
	if (others.length === 0 && extraCalls === 0) {
		const prefixItems = places.map((choices) => ({ anyOf: callsOf(choices) }));
		return places.length > 0 ? { type: 'array', prefixItems } : undefined;
	}
	const anyOf = [
		...places.flatMap(callsOf),
		...callsOf(others.map(({ name, parameters }) => [name, plainSchema(parameters)])),
	];
	const maxItems = others.length > 0 ? MAX_CALLS : places.length + extraCalls;
	return { type: 'array', items: { anyOf }, minItems: 1, maxItems };
}

function readShapedReply(reply: Json | undefined, { guide, transcript }: Run): Move | undefined {
	if (!isJsonObject(reply)) return undefined;
	const terms = transcript.steps.some((step) => step.reply)
		? []
		: (guide?.offer(transcript).glossary?.terms ?? []);
	if (terms.length > 0 && terms.every((term) => typeof reply[term] === 'string')) {
		return {
			calls: [],
			meanings: Object.fromEntries(terms.map((term) => [term, String(reply[term])])),
		};
	}
	const { because, calls, then, answer, cannot } = reply;
	if (Array.isArray(calls) && calls.length > 0) {
		const wanted = calls
			.filter(isJsonObject)
			.flatMap((call) => Object.entries(call).map(([tool, args]) => ({ tool, arguments: args })));
		return {
			calls: wanted,
			...(typeof because === 'string' && { thought: because }),
			...(then === 'report' && { report: true }),
		};
	}
	if (typeof cannot === 'string') {
		return { calls: [], refusal: guide?.offer(transcript).refusals.get(cannot) };
	}
	if (typeof answer === 'string') return { calls: [], answer: answer.trim() || undefined };
	return calls === undefined ? undefined : { calls: [] };
}
