import { Problem } from '../../problem';
import { unknownColumn } from '../../table/unknown-column';
import { shorten } from '../wording/lists';
import { leadingColumn } from './find-column';

export type Arithmetic = '+' | '-' | '*' | '/' | '^';
export type Formula =
	{ number: number } | { column: string } | { operator: Arithmetic; left: Formula; right: Formula };

const MAX_LENGTH = 300;

/**
 * Parses arithmetic over columns into a tree. Names may hold spaces or signs ("US Gross"),
 * so the real names decide where one ends, which a general expression parser cannot do.
 */
export function parseFormula(names: readonly string[], text: string): Formula {
	if (!/[-+*/^]/.test(text) || text.length > MAX_LENGTH)
		throw unknownColumn(shorten(text, MAX_LENGTH), names);
	let rest = text.trim();
	let columnCount = 0;

	const take = <Sign extends string>(...signs: Sign[]): Sign | undefined => {
		const sign = signs.find((candidate) => rest.startsWith(candidate));
		if (sign) rest = rest.slice(sign.length).trimStart();
		return sign;
	};
	const unreadable = (): Problem =>
		new Problem(
			`"${shorten(text)}" is neither a column nor a formula`,
			`A formula joins columns and numbers with + - * / ^ and brackets. ${unknownColumn(shorten(text, MAX_LENGTH), names).advice}`,
		);
	const chain = (next: () => Formula, ...signs: Arithmetic[]): Formula => {
		let left = next();
		for (let operator; (operator = take(...signs));) left = { operator, left, right: next() };
		return left;
	};
	const sum = (): Formula => chain(() => chain(power, '*', '/'), '+', '-');
	const power = (): Formula => {
		if (take('-')) return { operator: '-', left: { number: 0 }, right: power() };
		const left = operand();
		return take('^', '**') ? { operator: '^', left, right: power() } : left;
	};
	const operand = (): Formula => {
		const column = leadingColumn(names, rest);
		const number = /^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/i.exec(rest)?.[0] ?? '';
		if (column && rest.length - column.rest.length >= number.length) {
			rest = column.rest.trimStart();
			columnCount++;
			return { column: column.name };
		}
		if (number && take(number)) return { number: Number(number) };
		if (!take('(')) throw unreadable();
		const inner = sum();
		if (!take(')')) throw unreadable();
		return inner;
	};

	const formula = sum();
	if (rest !== '' || columnCount === 0) throw unreadable();
	return formula;
}
