import type { INodeProperties } from 'n8n-workflow';
import { type Condition, type Operator, OPERATORS, takesValue } from '../analyses/filter/condition';
import { Problem } from '../problem';
import type { SourceContext } from './source';

const NAMES: Record<Operator, string> = {
	'=': 'Equals',
	'!=': 'Does Not Equal',
	'>': 'Is Greater Than',
	'>=': 'Is at Least',
	'<': 'Is Less Than',
	'<=': 'Is at Most',
	contains: 'Contains',
	'is one of': 'Is One Of',
	'is missing': 'Is Missing',
	'is not missing': 'Is Not Missing',
};

// n8n takes a stored value that starts with "=" for an expression, so that operator goes by a word.
const EQUALS = 'equals';
const withValue = { hide: { operator: OPERATORS.filter((operator) => !takesValue(operator)) } };

export const filterProperty: INodeProperties = {
	displayName: 'Filter',
	name: 'filter',
	type: 'fixedCollection',
	typeOptions: { multipleValues: true },
	placeholder: 'Add Condition',
	default: {},
	description: 'Only the rows that meet every condition are used. A model cannot lift them.',
	options: [
		{
			displayName: 'Condition',
			name: 'conditions',
			values: [
				{
					displayName: 'Column',
					name: 'column',
					type: 'string',
					default: '',
					placeholder: 'e.g. region',
					requiresDataPath: 'single',
				},
				{
					displayName: 'Operator',
					name: 'operator',
					type: 'options',
					noDataExpression: true,
					default: EQUALS,
					options: OPERATORS.map((operator) => ({
						name: NAMES[operator],
						value: operator === '=' ? EQUALS : operator,
					})),
				},
				{
					displayName: 'Value',
					name: 'value',
					type: 'string',
					default: '',
					description:
						'For a date: 2020, 2020-03 or 2020-03-15. For Is One Of: values separated by commas.',
					displayOptions: withValue,
				},
				{
					displayName: 'Skip If Blank',
					name: 'skipIfBlank',
					type: 'boolean',
					default: false,
					description:
						'Whether a blank value, such as an unanswered form field, drops this condition. If off, a blank value is an error.',
					displayOptions: withValue,
				},
			],
		},
	],
};

interface Saved {
	column?: unknown;
	operator?: string;
	value?: unknown;
	skipIfBlank?: boolean;
}

export function readFilter(context: SourceContext, itemIndex: number): Condition[] {
	const { conditions = [] } = context.getNodeParameter('filter', itemIndex, {}) as {
		conditions?: Saved[];
	};
	return conditions.flatMap((saved) => {
		const column = String(saved.column ?? '');
		const wanted = saved.operator ?? EQUALS;
		const operator = wanted === EQUALS ? '=' : OPERATORS.find((known) => known === wanted);
		if (column.trim() === '' || !operator) {
			throw new Problem(
				'A condition in Filter has no column or no operator',
				'Fill it in, or delete it.',
			);
		}
		const value = textOf(saved.value);
		if (!takesValue(operator)) return { column, operator, value: '' };
		if (value.trim() !== '') return { column, operator, value };
		if (saved.skipIfBlank) return [];
		throw new Problem(
			`The Filter condition on ${column} has a blank value`,
			'Give a value, use Is Missing, or turn on Skip If Blank to use all rows when there is none.',
		);
	});
}

/** An expression can give a number, a date, or the list from a form's multiple choice. */
function textOf(value: unknown): string {
	if (Array.isArray(value))
		return value.map((part) => (String(part).includes(',') ? `"${part}"` : part)).join(', ');
	return value instanceof Date ? value.toISOString() : String(value ?? '');
}
