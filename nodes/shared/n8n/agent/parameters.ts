import type { IExecuteFunctions } from 'n8n-workflow';
import { composeInstructions, type InstructionFields } from '../../agent/instructions';
import { schemaFromExample } from '../../agent/schema/from-example';
import { checkSchema, schemaViolation } from '../../agent/schema/validate';
import type { Wishes } from '../../agent/start';
import type { ProtocolName } from '../../agent/transcript';
import { isJsonObject, parseJson, type Json, type JsonSchema } from '../../json';
import { attempt, Problem } from '../../problem';
import type { RecordFormat } from '../../record/record';
import { AGENT_DEFAULTS } from './defaults';

type PassedOn = Omit<Wishes, 'model' | 'maxSteps' | 'protocol' | 'answerSchema'>;

export interface AgentOptions extends Partial<PassedOn> {
	protocol?: ProtocolName | 'auto';
	systemMessage?: string;
	answerSchema?: Json;
	answerExample?: Json;
	failUnanswered?: boolean;
	record?: RecordFormat[];
}

export function readOptions(context: IExecuteFunctions, itemIndex: number): AgentOptions {
	return context.getNodeParameter('options', itemIndex, {}) as AgentOptions;
}

export async function readWishes(context: IExecuteFunctions, itemIndex: number): Promise<Wishes> {
	const options = readOptions(context, itemIndex);
	const model = String(
		context.getNodeParameter('model', itemIndex, '', { extractValue: true }) ?? '',
	).trim();
	if (!model) throw new Problem('No model is chosen.', 'Pick one under Model.');
	const maxSteps = Number(context.getNodeParameter('maxSteps', itemIndex, AGENT_DEFAULTS.maxSteps));
	return {
		model,
		fallbackModel: options.fallbackModel?.trim() || undefined,
		protocol: options.protocol === 'auto' ? undefined : options.protocol,
		temperature: Number(options.temperature ?? AGENT_DEFAULTS.temperature),
		seed: Number(options.seed ?? AGENT_DEFAULTS.seed),
		thinking: options.thinking ?? false,
		contextSize: limit(options.contextSize, 'Context Size'),
		keepAlive: String(options.keepAlive ?? '').trim() || undefined,
		// A person who is asked to approve a call needs to know why it is wanted.
		reasons: options.reasons === true || context.getNodeParameter('approval', 0, false) === true,
		answerSchema: await answerSchemaOf(options),
		maxSteps: Math.max(Math.floor(limit(maxSteps, 'Max Steps') ?? 1), 1),
		timeout: limit(options.timeout, 'Timeout') ?? AGENT_DEFAULTS.timeout,
		maxToolCalls: limit(options.maxToolCalls, 'Max Tool Calls'),
		maxTokens: limit(options.maxTokens, 'Max Tokens'),
		maxTime: limit(options.maxTime, 'Max Total Time'),
	};
}

export function readInstructions(context: IExecuteFunctions, itemIndex: number): string {
	const fields = context.getNodeParameter('instructions', itemIndex, {}) as InstructionFields;
	return composeInstructions({
		...fields,
		systemMessage: readOptions(context, itemIndex).systemMessage,
	});
}

export function readNames(context: IExecuteFunctions, name: string, itemIndex: number): string[] {
	const names = String(context.getNodeParameter(name, itemIndex, '')).split(',');
	return names.map((entry) => entry.trim()).filter(Boolean);
}

/** An expression can give anything, and a limit that is not a number would never be reached. */
function limit(value: number | undefined, setting: string): number | undefined {
	if (value === undefined) return undefined;
	if (Number(value) > 0 && Number.isFinite(Number(value))) return Number(value);
	throw new Problem(`${setting} is ${String(value)}.`, 'Set it to a number above 0.');
}

async function answerSchemaOf({
	answerSchema,
	answerExample,
}: AgentOptions): Promise<JsonSchema | undefined> {
	if (answerSchema && answerExample) {
		throw new Problem('Both Answer Schema and Answer Example are set.', 'Remove one of them.');
	}
	if (answerExample) return schemaFromExample(asJson(answerExample, 'Answer Example'));
	if (!answerSchema) return undefined;
	const schema = asJson(answerSchema, 'Answer Schema');
	if (!isJsonObject(schema))
		throw new Problem('Answer Schema is not a JSON Schema.', 'It must be a JSON object.');
	const checked = await attempt(() => {
		checkSchema(schema);
		schemaViolation({}, schema);
	});
	if (checked.ok) return schema;
	throw new Problem(
		`Answer Schema is broken: ${checked.error.message}`,
		'Mend or remove that part.',
	);
}

function asJson(value: Json, setting: string): Json {
	const parsed = typeof value === 'string' ? parseJson(value) : value;
	if (parsed !== undefined) return parsed;
	throw new Problem(`${setting} is not valid JSON.`, 'Check its quotes, commas and brackets.');
}
