import type { Question } from '../question';
import { loadTable } from '../table';
import { figuresIn, isRoundingOf } from './figures';
import { ISO_DATE, plainText } from './text';

/** The figures in `output` that are in no tool result, nor the question, nor the table's shape. */
export function inventedFigures(
	question: Question,
	output: string,
	toolResults: unknown[],
): string[] {
	const { rows, columns } = loadTable(question.table);
	const sources = [
		question.question,
		rows.length,
		columns.length,
		...columns.map(({ name }) => name),
	];
	const source = plainText([...sources, ...toolResults.flatMap(leaves)].join('; '));
	// A date's year may be quoted alone.
	const known = figuresIn(source.replace(ISO_DATE, (date) => date.slice(0, 4)));
	const text = plainText(output);
	const numbers = figuresIn(text).filter(
		(figure) =>
			!known.some(
				({ value }) =>
					isRoundingOf(figure, value) ||
					isRoundingOf(figure, figure.percent ? value * 100 : NaN) ||
					(figure.step < 1 && isRoundingOf(figure, value / 100)),
			),
	);
	const dates = (text.match(ISO_DATE) ?? []).filter((date) => !source.includes(date));
	return [...numbers.map((figure) => figure.text), ...dates];
}

function leaves(value: unknown): string[] {
	if (typeof value !== 'object' || value === null) return [String(value)];
	if (Array.isArray(value)) return value.flatMap(leaves);
	return Object.entries(value).flatMap(([key, inner]) => [key, ...leaves(inner)]);
}
