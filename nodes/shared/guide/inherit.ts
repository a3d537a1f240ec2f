import type { SettledCall } from '../agent/transcript';
import type { Comparison } from '../analyses/filter/condition';
import { wordsOf } from '../words';
import type { Reading } from './question/reading';
import { sensesOf } from './question/thesaurus';
import { NOTHING_INHERITED, type Inherited } from './request';
import { condition } from './restriction';

/** The winner of the stage before, which "it" or "that genre" stands for. */
export function inheritFrom(call: SettledCall | undefined, reading: Reading): Inherited {
	const { columns } = reading.profile;
	const { show, order, groupBy, statistic, column, columns: shown } = call?.arguments ?? {};
	const facts = call?.result.facts ?? [];
	const winners = facts.filter(({ rank }) => rank === (show ?? order ?? 'highest'));
	const picking = (options: string[]): Inherited => ({
		...NOTHING_INHERITED,
		required:
			options.length > 0
				? [{ start: -1, end: -1, columns: [], isCertain: true, options: [...new Set(options)] }]
				: [],
	});
	if (Array.isArray(groupBy))
		return picking(winners.map(({ group = [] }) => condition(String(groupBy[0]), '=', group[0])));
	if (order !== undefined) {
		const isAsked = (name?: string): boolean => !Array.isArray(shown) || shown.includes(name ?? '');
		const cells = facts.filter(
			(fact) => fact.statistic === 'value' && !fact.rank && isAsked(fact.columns?.[0]),
		);
		return picking(
			cells.map(({ columns: [name] = [], value }) => condition(name, '=', String(value))),
		);
	}
	const figure = facts.find(
		(fact) => fact.statistic === (statistic ?? 'value') && typeof fact.value === 'number',
	);
	if (figure)
		return picking(
			signsIn(reading).map((sign) =>
				condition(String(column ?? figure.columns?.[0]), sign, String(figure.value)),
			),
		);
	return {
		...NOTHING_INHERITED,
		subjects: columns.filter(({ name }) => winners.some((fact) => fact.columns?.includes(name))),
	};
}

/** Which side of an earlier figure the question wants, as in "above" or "cheaper than". */
function signsIn({ text }: Reading): Comparison[] {
	const words = wordsOf(text).slice(-5);
	const pointed = words.flatMap(sensesOf).find(({ direction }) => direction)?.direction;
	if (pointed === 'lowest' || /\b(below|under|less|fewer|lower)\b/i.test(text)) return ['<'];
	return pointed || /\b(above|over|more|higher|greater)\b/i.test(text) ? ['>'] : ['>', '<'];
}
