import type { AnalysisTool } from '../../analyses/analysis-tool';
import type { JsonSchema } from '../../json';
import { findPhrase, wordsOf } from '../../words';
import type { Request } from '../request';
import { namesOf, oneOf, someOf, withWhere, type Form } from './form';

const MAX_COLUMNS = 4;
const COUNTS_ROWS =
	/\b(how many|number of|percent\w* of|share of|fraction of)( the)? (?!(missing|null|nan|na|empty|blank|value|cell|gap|entrie|column|data|total)s?\b)/i;
const OPTIONAL = { default: null };

/** The forms of a tool that a question asks for by name, cut from the tool's own fields. */
export function namedForms({ analysis, parameters }: AnalysisTool, request: Request): Form[] {
	const { reading, subjects, groups } = request;
	const named = namesOf([...subjects, ...groups]);
	const words = wordsOf(reading.text);
	let columnFields = 0;

	const narrow = (name: string, schema: JsonSchema): JsonSchema | undefined => {
		const { kind, required } = analysis.fields[name];
		const all = ((schema.items ?? schema).enum ?? schema.examples ?? []) as string[];
		if (kind === 'boolean')
			return mentionsAny(schema.description, reading.text) ? oneOf([true]) : undefined;
		if (kind === 'number')
			return reading.quantities.length > 0 ? { type: schema.type, ...OPTIONAL } : undefined;
		if (kind === 'choice') {
			const said = all.filter((option) =>
				option === 'rows' || option === 'values'
					? option === 'rows' && COUNTS_ROWS.test(reading.text) && named.length !== 1
					: findPhrase(words, option).length > 0 || (option === 'mean' && reading.cues.has('mean')),
			);
			return said.length > 0 ? oneOf(said) : required ? oneOf(all) : undefined;
		}
		const said = all.filter((option) => named.includes(option));
		if (kind === 'columns') return said.length > 0 ? someOf(said, MAX_COLUMNS) : undefined;
		// Each column that the question names fills one field, and a synonym may fill the next.
		const place = columnFields++;
		// Which of two columns comes first matters to few analyses, and using one twice to none.
		if (said.length === 2 && analysis.name === 'correlation')
			return place < 2 ? oneOf([said[place]]) : undefined;
		if (place < said.length) return { ...oneOf(said), ...(place >= 2 && OPTIONAL) };
		if (required) return oneOf(all);
		return place < 2 && reading.unknown.length > 0 && place === said.length && place > 0
			? { ...oneOf(all), ...OPTIONAL }
			: undefined;
	};

	const fields = Object.entries(parameters.properties ?? {}).filter(([name]) => name !== 'where');
	return withWhere(
		[Object.fromEntries(fields.map(([name, schema]) => [name, narrow(name, schema)]))],
		request,
	);
}

/** A switch is wanted where the question uses one of the long words of its description. */
function mentionsAny(description = '', question: string): boolean {
	const roots = wordsOf(description)
		.filter(({ stem }) => stem.length > 7)
		.map(({ stem }) => stem.slice(0, 4));
	return wordsOf(question).some(({ stem }) => roots.includes(stem.slice(0, 4)));
}
