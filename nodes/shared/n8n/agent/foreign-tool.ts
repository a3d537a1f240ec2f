import type { ZodTypeAny } from 'zod';
import { zodToJsonSchema } from 'zod-to-json-schema';
import { schemaViolation } from '../../agent/schema/validate';
import type { AgentTool } from '../../agent/tool';
import { shorten } from '../../agent/shorten';
import { isJsonObject, parseJson, type Json, type JsonSchema } from '../../json';
import { Problem } from '../../problem';

const LONGEST_KEPT_RESULT = 50_000;
// Parsing would change such a number, so a result that holds one stays text.
const TOO_MANY_DIGITS = /[:,[]\s*-?\d{16,}\s*[,\]}]/;
// n8n's own tools return their failures as text that opens like this.
const FAILURE = /^(HTTP \d+ )?There was an error: |^Error during node execution: /;

/** A tool as n8n supplies it. Each has its own copy of LangChain and zod, so shapes are all we have. */
export interface SuppliedTool {
	name: string;
	description?: string;
	schema?: unknown;
	metadata?: { sourceNodeName?: string; gatedToolNodeName?: string };
	invoke(args: unknown): Promise<unknown>;
}

export async function foreignTool(supplied: SuppliedTool): Promise<AgentTool> {
	const parameters = await jsonSchemaOf(supplied.schema);
	return {
		name: supplied.name,
		description: supplied.description ?? '',
		parameters,
		async check(args) {
			const violation = schemaViolation(args, parameters);
			if (violation === undefined) return { arguments: args, repairs: [] };
			const names = Object.keys(parameters.properties ?? {}).join(', ') || 'none';
			throw new Problem(violation, `The arguments are: ${names}.`);
		},
		async invoke(args) {
			// The transcript keeps the arguments, and a tool may write to its copy.
			const returned = await supplied.invoke(structuredClone(args));
			if (typeof returned === 'string' && FAILURE.test(returned)) throw new Problem(returned);
			return { data: dataOf(returned) };
		},
	};
}

async function jsonSchemaOf(schema: unknown): Promise<JsonSchema> {
	if (!isJsonObject(schema)) return { type: 'object', properties: {} };
	if ('_zod' in schema) {
		const { toJSONSchema } = await import('zod/v4');
		const source = schema as unknown as Parameters<typeof toJSONSchema>[0];
		return toJSONSchema(source, { io: 'input', unrepresentable: 'any' }) as JsonSchema;
	}
	if (!('_def' in schema)) return schema;
	const convert = zodToJsonSchema as (source: ZodTypeAny) => JsonSchema;
	const converted = convert(schema as unknown as ZodTypeAny);
	// LangChain's one-text tools, such as Calculator, call `input` optional and fail without it.
	const isOneText =
		!('shape' in schema) && Object.keys(converted.properties ?? {}).join() === 'input';
	return isOneText ? { ...converted, required: ['input'] } : converted;
}

function dataOf(returned: unknown): Json {
	const text = typeof returned === 'string' ? returned : JSON.stringify(returned ?? null);
	const kept = shorten(text, LONGEST_KEPT_RESULT);
	const parsed = TOO_MANY_DIGITS.test(kept) ? undefined : parseJson(kept);
	// Text that only looks like a number, such as a long identifier, stays as it is.
	return parsed === undefined || (typeof returned === 'string' && typeof parsed !== 'object')
		? kept
		: parsed;
}
