export const COMPARISONS = ['=', '!=', '>', '>=', '<', '<='] as const;
export const OPERATORS = [
	...COMPARISONS,
	'contains',
	'is one of',
	'is missing',
	'is not missing',
] as const;

export type Comparison = (typeof COMPARISONS)[number];
export type Operator = (typeof OPERATORS)[number];

export interface Condition {
	/** A column's name, or a formula. */
	column: string;
	operator: Operator;
	/** Always text. The column's type decides how it is read. */
	value: string;
}

export function takesValue(operator: Operator): boolean {
	return operator !== 'is missing' && operator !== 'is not missing';
}

/** The text that `parseCondition` reads back as the same condition. */
export function conditionText({ column, operator, value }: Condition): string {
	if (!takesValue(operator)) return `${column} ${operator}`;
	const needsQuotes = unquote(value.trim()) !== value;
	return `${column} ${operator} ${needsQuotes ? `"${value}"` : value}`;
}

export function unquote(text: string): string {
	return /^(["'`]).*\1$/s.test(text) ? text.slice(1, -1) : text;
}
