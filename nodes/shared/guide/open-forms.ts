import { allCalls, hasResult, type Transcript } from '../agent/transcript';
import type { AnalysisTool } from '../analyses/analysis-tool';
import type { JsonSchema } from '../json';
import { condition, restrictionsOf, synonymConditions } from './conditions';
import { listOf, oneOf, type Form } from './forms';
import type { Reading } from './question/reading';

const MAX_CONDITIONS = 200;

/**
 * Every argument of a tool, for a question that was not understood or a run that has left its
 * plan. Columns are still real ones, and conditions still have a source.
 */
export function openForms(
	{ parameters }: AnalysisTool,
	reading: Reading,
	transcript: Transcript,
): Form[] {
	const conditions = [...new Set(knownConditions(reading, transcript))].slice(0, MAX_CONDITIONS);
	const entries = Object.entries(parameters.properties ?? {}).map(([name, schema]) => {
		const value =
			name === 'where' ? conditions.length > 0 && listOf(conditions, 4) : valueOf(schema);
		return [
			name,
			value
				? { ...value, ...(!parameters.required?.includes(name) && { default: null }) }
				: undefined,
		];
	});
	return [Object.fromEntries(entries) as Form];
}

function valueOf(schema: JsonSchema): JsonSchema {
	if (schema.items)
		return { type: 'array', items: valueOf(schema.items), minItems: 1, maxItems: 4 };
	// A formula is free text, so that the model can write any arithmetic that the tool can parse.
	return schema.enum ? oneOf(schema.enum) : { type: schema.type };
}

function knownConditions(reading: Reading, transcript: Transcript): string[] {
	const { columns } = reading.profile;
	const calls = [...transcript.history.flatMap((turn) => turn.calls), ...allCalls(transcript)];
	const advice = calls.flatMap(({ approval }) => approval?.feedback ?? []);
	const facts = calls.filter(hasResult).flatMap(({ result }) => result.facts ?? []);
	const found = new Set(facts.flatMap(({ group = [], value }) => [...group, String(value)]));
	return [
		...restrictionsOf(reading).flatMap(({ options }) => options),
		...calls.filter(hasResult).flatMap((call) => (call.arguments?.where ?? []) as string[]),
		...columns.flatMap(({ name, labels, categories }) =>
			(categories ?? labels)
				.filter((label) => found.has(label))
				.map((label) => condition(name, '=', label)),
		),
		...facts
			.filter(({ statistic, group }) => /^(mean|median)$/.test(statistic) && !group?.length)
			.flatMap(({ columns: [name] = [], value }) =>
				name ? (['>', '<'] as const).map((sign) => condition(name, sign, String(value))) : [],
			),
		...reading.columns.flatMap(({ column }) =>
			reading.cues.has('missingValues')
				? [condition(column.name, 'is missing'), condition(column.name, 'is not missing')]
				: [],
		),
		...synonymConditions({ ...reading, text: [reading.text, ...advice].join(' ') }, []),
	];
}
