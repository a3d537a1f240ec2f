import { missingCount } from '../../table/cell';
import type { Column } from '../../table/table';
import type { Grouping } from '../compute/grouping';
import type { Figures } from './figures';
import { takesValue } from '../filter/condition';
import { listOf, sentences, shorten } from './lists';
import type { Measured } from './statistic';

const KINDS = { number: 'a number', boolean: 'true or false', date: 'a date', text: 'text' };

/** '2 values in weight that are not a number (such as "12 kg")', or '' where all fit. */
export function misfitsIn(column: Column, figures: Figures): string {
	const { misfits, name, type } = column;
	if (misfits.length === 0) return '';
	const values = figures.count(misfits.length, 'value', { statistic: 'misfits', columns: [name] });
	const example = shorten(misfits[0].value, 30);
	figures.facts.push({ value: example, statistic: 'value', columns: [name] });
	return misfits.length === 1
		? `${values} in ${name} that is not ${KINDS[type]} ("${example}")`
		: `${values} in ${name} that are not ${KINDS[type]} (such as "${example}")`;
}

/**
 * The sentence on values that a result could not use, or '' where it used all. Misfits can be
 * counted and grouped by, so of `categories` only the missing values are left out.
 */
export function leftOut(
	figures: Figures,
	measured: readonly Column[],
	categories: readonly Column[] = [],
): string {
	const parts = [...new Set([...measured, ...categories])].flatMap((column) => {
		const missing = missingCount(column);
		const labels = { statistic: 'missing', columns: [column.name] };
		const gaps = missing > 0 && `${figures.count(missing, 'row', labels)} with no ${column.name}`;
		return [gaps, measured.includes(column) && misfitsIn(column, figures)].filter(
			(part) => typeof part === 'string' && part !== '',
		) as string[];
	});
	return parts.length === 0 ? '' : `Left out: ${listOf(parts)}.`;
}

/** The same for a statistic by group. A date that cannot be read has no period. */
export function leftOutOfGroups(
	figures: Figures,
	{ statistic, column, meeting = [] }: Measured,
	{ sources, columns }: Grouping,
): string {
	const dates = sources.filter((source) => !columns.includes(source));
	const isCounted = statistic === 'count' || statistic === 'distinct';
	const own = column ? [column] : [];
	const compared = meeting.filter(({ conditions }) => takesValue(conditions[0].operator));
	const unmet = leftOut(
		figures,
		compared.map((clause) => clause.column),
	).replace('Left out', 'Counted as not meeting it');
	return sentences(
		leftOut(figures, isCounted ? dates : [...own, ...dates], [...own, ...sources]),
		unmet,
	);
}
