import { allCalls, hasResult, type Transcript } from '../../agent/transcript';
import type { JsonSchema } from '../../json';
import { everyCategory, restrictionsOf } from '../conditions';
import { condition } from '../restriction';
import { asksForAnalysis } from '../question/parts';
import { hasAny, type Reading } from '../question/reading';
import { oneOf, someOf, type Form } from './form';

const MAX_CONDITIONS = 200;
const MAX_ITEMS = 4;

/**
 * Every argument of a tool, for a question that was not understood or a run that has left its
 * plan. Columns are still real ones, and each condition still has a source.
 */
export function openForm(
	{ properties = {}, required = [] }: JsonSchema,
	conditions: string[],
): Form {
	const valueOf = (schema: JsonSchema): JsonSchema => {
		if (schema.items)
			return someOf((schema.items.enum as string[] | undefined) ?? conditions, MAX_ITEMS);
		// A formula is free text, so that the model can write any arithmetic that the tool can parse.
		return schema.enum ? oneOf(schema.enum) : { type: schema.type };
	};
	const entries = Object.entries(properties)
		// The conditions on offer are on rows, and a small model would put them here too.
		.filter(([name]) => name !== 'having')
		.map(([name, schema]): [string, JsonSchema] => [
			name,
			{ ...valueOf(schema), ...(!required.includes(name) && { default: null }) },
		])
		.filter(([, schema]) => schema.items?.enum?.length !== 0);
	return Object.fromEntries(entries);
}

/** From the question, from earlier calls, and from what those found. */
export function knownConditions(reading: Reading, transcript: Transcript): string[] {
	const { columns } = reading.profile;
	const calls = [...transcript.history.flatMap((turn) => turn.calls), ...allCalls(transcript)];
	const results = calls.filter(hasResult);
	const facts = results.flatMap(({ result }) => result.facts ?? []);
	const found = new Set(facts.flatMap(({ group = [], value }) => [...group, String(value)]));
	const centres = facts.filter(
		({ statistic, group }) => /^(mean|median)$/.test(statistic) && !group?.length,
	);
	const gappy = hasAny(reading, 'missingValues') ? reading.columns : [];
	// Words that match nothing may be in another language, or a person's feedback may name more.
	const isUnread =
		(!asksForAnalysis(reading) && reading.unknown.length > 0) ||
		calls.some(({ approval }) => approval?.feedback);
	const conditions = [
		...restrictionsOf(reading).flatMap(({ options }) => options),
		...calls.flatMap((call) =>
			Array.isArray(call.arguments?.where) ? call.arguments.where.map(String) : [],
		),
		...columns.flatMap(({ name, labels }) =>
			labels.filter((label) => found.has(label)).map((label) => condition(name, '=', label)),
		),
		...centres.flatMap(({ columns: measured = [], value }) =>
			measured.flatMap((name) => [
				condition(name, '>', String(value)),
				condition(name, '<', String(value)),
			]),
		),
		...gappy.flatMap(({ column }) => [
			condition(column.name, 'is missing'),
			condition(column.name, 'is not missing'),
		]),
		...(isUnread ? columns.flatMap(everyCategory) : []),
	];
	return [...new Set(conditions)].slice(0, MAX_CONDITIONS);
}
