import { cellAt } from '../../table/cell';
import type { RunContext } from '../analysis';
import type { Grouping } from '../compute/grouping';
import { groupRows } from '../compute/groups';
import { byColumn, type Direction, firstInOrder } from '../compute/order';
import { rank, type Ranking } from '../compute/ranking';

import { statisticByGroup } from '../compute/statistics';
import type { Bound } from '../filter/having';
import type { Figures } from './figures';
import { listGroups, MAX_GROUPS, nameTies, type WriteFigure } from './groups';
import { capitalize, sentences } from './lists';
import { type Measured, measureName, measureWriter } from './statistic';

/** A computed aggregate, with what its sentence needs. */
export interface Aggregated {
	measured: Measured;
	grouping: Grouping;
	/** One for each group. */
	values: Float64Array;
	/** The groups that have a name and a figure, and so can be ranked. */
	candidates: Uint32Array;
	scope: string;
	figures: Figures;
}

export async function overallSentence(result: Aggregated, context: RunContext): Promise<string> {
	const { measured, grouping, values, scope, figures } = result;
	const { statistic, column } = measured;
	const [value] = values;
	if (!column) return countSentence(value, context, figures);
	if (grouping.keys.length === 0 && context.where)
		return `There are no rows where ${context.where}.`;
	const name = measureName(measured);
	if (Number.isNaN(value)) return `There is no ${name} over ${scope}: there are too few values.`;
	const figure = measureWriter(measured, figures)(value);
	if (statistic === 'percent' && !measured.weights) {
		const rows = figures.count(Math.round((value * grouping.keys.length) / 100), 'row', {
			statistic: 'count',
		});
		return `${capitalize(figure)} of ${scope} have ${column.name} (${rows}).`;
	}
	const lead = `The ${name} is ${figure}, over ${scope}.`;

	if (statistic === 'distinct' && value > 0 && value <= MAX_GROUPS) {
		const { firstRows } = await groupRows([column], grouping.keys.length);
		const rows = await firstInOrder(
			firstRows.filter((row) => cellAt(column, row) !== null),
			byColumn(column),
		);
		return `${lead} ${value === 1 ? 'It is' : 'They are'} ${figures.list(rows.map((row) => figures.cell(column, row)))}.`;
	}
	const ends =
		({ min: ['max'], max: ['min'], range: ['min', 'max'] } as const)[statistic as 'range'] ?? [];
	const others: string[] = [];
	for (const end of ends) {
		const other = { statistic: end, column };
		const [reached] = await statisticByGroup(end, column, grouping);
		others.push(`The ${measureName(other)} is ${measureWriter(other, figures)(reached)}.`);
	}
	return sentences(lead, ...others);
}

export function countSentence(
	count: number,
	{ where, allRows }: RunContext,
	figures: Figures,
): string {
	const rows = figures.count(count, 'row', { statistic: 'count' });
	if (!where) return `The table has ${rows}.`;
	const share = `${figures.percent(count, allRows)} of all ${figures.count(allRows, 'row')}`;
	return `There ${count === 1 ? 'is' : 'are'} ${rows} where ${where} (${share}).`;
}

function writerOf({ measured, grouping, values, figures }: Aggregated): WriteFigure {
	const write = measureWriter(measured, figures);
	return (group, rank) =>
		write(values[group], { group: grouping.values(group), ...(rank && { rank }) });
}

/** Names the winner, or with a limit the first few. */
export function rankedSentence(
	result: Aggregated,
	{ top, tiesLeft }: Ranking,
	direction: Direction,
	limit?: number,
): string {
	const { measured, grouping, candidates, scope, figures } = result;
	const write = writerOf(result);
	const name = measureName(measured);
	const groups = figures.count(candidates.length, 'group');
	if (limit === undefined) {
		const { names, figure } = nameTies(top, grouping, figures, write, direction);
		const verb = top.length > 1 ? 'tie for' : 'has';
		return `${names} ${verb} the ${direction} ${name}: ${figure} (${groups} by ${grouping.title}, over ${scope}).`;
	}
	const shown = top.slice(0, 2 * MAX_GROUPS);
	const count = figures.number(shown.length, { statistic: 'shown' });
	const list = listGroups(shown, grouping, (group) =>
		write(group, group === top[0] ? direction : undefined),
	);
	const ties = shown.length === top.length && tiesLeft > 0;
	return sentences(
		`The ${count} ${direction} of ${groups} by ${grouping.title} for ${name}, over ${scope}: ${list}.`,
		ties && `Tied with the last: ${figures.count(tiesLeft, 'more group', { statistic: 'ties' })}.`,
	);
}

/** Lists the groups, and says which is highest and which lowest. */
export async function groupsSentence(
	result: Aggregated,
	inOrder: readonly number[],
): Promise<string> {
	const { measured, grouping, values, candidates, scope, figures } = result;
	const write = writerOf(result);
	const isCut = candidates.length > MAX_GROUPS;
	const { top } = await rank(values, candidates, 'highest', MAX_GROUPS);
	const rest = inOrder.filter((group) => !top.includes(group)).slice(0, MAX_GROUPS);
	const shown = isCut ? top : [...top, ...rest];
	if (!isCut && grouping.isOrdered) shown.sort(grouping.compare);
	const cut = isCut
		? ` (the ${figures.number(top.length, { statistic: 'shown' })} highest of ${figures.count(candidates.length, 'group')})`
		: '';
	const lead = `${capitalize(measureName(measured))} by ${grouping.title}, over ${scope}${cut}: ${listGroups(shown, grouping, write)}.`;

	const highest = (await rank(values, candidates, 'highest')).top;
	if (highest.length === candidates.length) return lead;
	const lowest = (await rank(values, candidates, 'lowest')).top;
	const high = nameTies(highest, grouping, figures, write, 'highest');
	const low = nameTies(lowest, grouping, figures, write, 'lowest');
	const ends = `Highest: ${high.names}. Lowest: ${low.names}${isCut ? ` (${low.figure})` : ''}.`;
	const isPair = candidates.length === 2 && measured.column?.type !== 'date';
	const gap = values[highest[0]] - values[lowest[0]];
	const labels = { statistic: 'difference', group: [...candidates].flatMap(grouping.values) };
	return sentences(lead, ends, isPair && `The difference is ${figures.number(gap, labels)}.`);
}

/** Says how many groups are within the bounds, and lists them. */
export async function boundedSentence(
	result: Aggregated,
	bounds: readonly Bound[],
	withList: boolean,
): Promise<string> {
	const { measured, grouping, values, candidates, scope, figures } = result;
	for (const { value } of bounds) figures.facts.push({ value, statistic: 'condition' });
	const count = figures.count(candidates.length, 'group');
	const rule = bounds.map(({ text }) => text).join(' and ');
	const lead = `${count} by ${grouping.title} ${candidates.length === 1 ? 'has' : 'have'} a ${measureName(measured)} ${rule}, over ${scope}`;
	if (!withList || candidates.length === 0) return `${lead}.`;
	const { top } = await rank(values, candidates, 'highest', MAX_GROUPS);
	const cut =
		top.length < candidates.length
			? `. The ${figures.number(top.length, { statistic: 'shown' })} highest`
			: '';
	return `${lead}${cut}: ${listGroups(top, grouping, writerOf(result))}.`;
}
