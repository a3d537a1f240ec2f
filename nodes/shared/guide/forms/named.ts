import type { AnalysisTool } from '../../analyses/analysis-tool';
import type { JsonSchema } from '../../json';
import { findPhrase, wordsOf } from '../../words';
import type { ColumnProfile } from '../profile';
import type { Request } from '../request';
import { namesOf, oneOf, someOf, withWhere, type Form } from './form';

const MAX_COLUMNS = 4;
const OPTIONAL = { default: null };
const COUNTS_ROWS =
	/\b(how many|number of|percent\w* of|share of|fraction of)( the)? (?!(missing|null|nan|na|empty|blank|value|cell|gap|entrie|column|data|total|the)s?\b)/i;

/** The forms of a tool that a question asks for by name, cut from the tool's own fields. */
export function namedForms({ analysis, parameters }: AnalysisTool, asked: Request): Form[] {
	const isTest = analysis.name === 'statisticalTest';
	const request = isTest ? withComparison(asked) : asked;
	const { reading, subjects, groups } = request;
	// A test's first column is the amount, and its second forms the groups.
	const isLabel = ({ type, categories }: ColumnProfile): number =>
		Number(isTest && (type === 'text' || categories !== undefined));
	const named = namesOf([...subjects, ...groups].sort((a, b) => isLabel(a) - isLabel(b)));
	const fields = Object.entries(parameters.properties ?? {}).filter(([name]) => name !== 'where');
	const columnFields = Object.keys(analysis.fields).filter(
		(name) => analysis.fields[name].kind === 'column' && fields.some(([open]) => open === name),
	);

	const narrow = (name: string, schema: JsonSchema): JsonSchema | undefined => {
		const { kind, required } = analysis.fields[name];
		const all = ((schema.items ?? schema).enum ?? schema.examples ?? []) as string[];
		const said =
			kind === 'choice'
				? all.filter((option) => isSaid(option, request))
				: named.filter((one) => all.includes(one));
		const otherwise = required ? oneOf(all) : undefined;
		switch (kind) {
			case 'boolean':
				return mentionsAny(schema.description, reading.text) ? oneOf([true]) : undefined;
			case 'number':
				return reading.quantities.length > 0 ? { type: schema.type, ...OPTIONAL } : undefined;
			case 'choice':
				return said.length > 0 ? oneOf(said) : otherwise;
			case 'columns':
				return said.length > 0 ? someOf(said, Math.min(said.length, MAX_COLUMNS)) : undefined;
			default: {
				// Each column that the question names fills one field, and a synonym may fill the second.
				const place = columnFields.indexOf(name);
				// A correlation is the same either way round, and a model may name one column twice.
				if ((isTest || analysis.name === 'correlation') && said.length === 2)
					return oneOf([said[place]]);
				if (place < said.length) return { ...oneOf(said), ...(place >= 2 && OPTIONAL) };
				const mayBeSynonym = place === 1 && said.length === 1 && reading.unknown.length > 0;
				return otherwise ?? (mayBeSynonym ? { ...oneOf(all), ...OPTIONAL } : undefined);
			}
		}
	};
	const form = Object.fromEntries(fields.map(([name, schema]) => [name, narrow(name, schema)]));
	return withWhere([form], request);
}

function isSaid(option: string, { reading, subjects }: Request): boolean {
	// "How many books have gaps?" counts rows without the word. For one column, both counts agree.
	if (option === 'rows') return COUNTS_ROWS.test(reading.text) && subjects.length !== 1;
	if (option === 'mean') return reading.cues.has('mean');
	return option !== 'values' && findPhrase(wordsOf(reading.text), option).length > 0;
}

/** A switch is wanted where the question uses one of the long words of its description. */
function mentionsAny(description = '', question: string): boolean {
	const roots = wordsOf(description)
		.filter(({ stem }) => stem.length > 7)
		.map(({ stem }) => stem.slice(0, 4));
	return wordsOf(question).some(({ stem }) => roots.includes(stem.slice(0, 4)));
}

/** "Is the price different for poetry?" compares the genres, and does not keep poetry alone. */
function withComparison(request: Request): Request {
	const { reading, subjects, groups, required } = request;
	const value = required.findLast(({ columns }) => columns.length === 1 && columns[0].categories);
	if (!value || subjects.length + groups.length !== 1 || /normal/i.test(reading.text))
		return request;
	return {
		...request,
		groups: [...groups, ...value.columns],
		required: required.filter((one) => one !== value),
	};
}
