import { hasAny, textBetween, type Reading } from './question/reading';
import type { Restriction } from './restriction';

const MAX_OPTIONS = 20;

/** "Poetry or over 300 pages" picks the rows that meet either condition. */
export function joinAlternatives(restrictions: Restriction[], reading: Reading): Restriction[] {
	// "Which is dearer, poetry or long books?" compares.
	if (hasAny(reading, 'which') && hasAny(reading, 'superlative', 'more')) return restrictions;
	const joined: Restriction[] = [];
	for (const next of restrictions) {
		const last = joined.at(-1);
		if (!last || !areAlternatives(last, next, reading)) {
			joined.push(next);
			continue;
		}
		joined[joined.length - 1] = {
			...last,
			end: next.end,
			columns: [...new Set([...last.columns, ...next.columns])],
			options: last.options
				.flatMap((one) => next.options.map((other) => `${one} or ${other}`))
				.slice(0, MAX_OPTIONS),
		};
	}
	return joined;
}

function areAlternatives(a: Restriction, b: Restriction, reading: Reading): boolean {
	const between = a.end < b.start ? textBetween(reading, a, b) : '';
	const hasOr =
		/\bor\b(?! (more|less|fewer|above|below|older|younger|later|earlier|higher|lower|not)\b(?! than))/i.test(
			between,
		);
	// Values of one column are alternatives already, or are all denied.
	const isList =
		a.columns[0] === b.columns[0] && [a, b].every(({ options }) => / !?= /.test(options[0]));
	return hasOr && a.isCertain && b.isCertain && !isList;
}
