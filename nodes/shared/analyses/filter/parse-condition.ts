import { Problem } from '../../problem';
import { leadingColumn } from '../columns/find-column';
import { shorten } from '../wording/lists';
import { type Condition, type Operator, takesValue, unquote } from './condition';

// Longer spellings come first. The others are what models that know SQL or Python write.
const SPELLINGS: ReadonlyArray<readonly [RegExp, Operator]> = [
	[/^is\s+not\s+(missing|null)$/i, 'is not missing'],
	[/^is\s+(missing|null)$/i, 'is missing'],
	[/^(is\s+one\s+of\b|in(?=\s*[[(]))/i, 'is one of'],
	[/^contains\b/i, 'contains'],
	[/^(!==?|<>|≠)/, '!='],
	[/^(>=|≥)/, '>='],
	[/^(<=|≤)/, '<='],
	[/^>/, '>'],
	[/^</, '<'],
	[/^={1,3}/, '='],
];
const FIRST_OPERATOR = /[!<>=≠≥≤]|\s(contains|is\s+(not|missing|null|one))\b/i;

/** Reads "sex = Female": the longest real column name, an operator, and the rest as the value. */
export function parseCondition(names: readonly string[], text: string): Condition {
	const trimmed = text.trim();
	const leading = leadingColumn(names, trimmed);
	// With no operator straight after a name, the left side is a formula or an unknown column.
	const at = trimmed.search(FIRST_OPERATOR);
	const condition =
		(leading && withOperator(leading.name, leading.rest)) ??
		(at > 0 ? withOperator(trimmed.slice(0, at).trim(), trimmed.slice(at)) : undefined);
	if (condition) return condition;
	throw new Problem(
		`"${shorten(text)}" is not a condition`,
		'Write a column, then = != > >= < <= or contains, then a value. Or write a column, then "is missing".',
	);
}

/** Whether the text is a real column and then an operator. */
export function isCondition(names: readonly string[], text: string): boolean {
	const leading = leadingColumn(names, text.trim());
	return leading !== undefined && withOperator(leading.name, leading.rest) !== undefined;
}

function withOperator(column: string, text: string): Condition | undefined {
	const rest = text.trim();
	const [spelling, operator] = SPELLINGS.find(([pattern]) => pattern.test(rest)) ?? [];
	if (!spelling || !operator) return undefined;
	const value = takesValue(operator) ? rest.replace(spelling, '').trim() : '';
	return { column, operator, value: operator === 'is one of' ? value : unquote(value) };
}
