import { missingCount } from '../../table/cell';
import type { Column } from '../../table/table';
import type { Figures } from './figures';
import { listOf, shorten } from './lists';

const KINDS = { number: 'a number', boolean: 'true or false', date: 'a date', text: 'a date' };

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

/** The sentence on values that a result could not use, or '' where it used all. */
export function leftOut(
	figures: Figures,
	columns: readonly Column[],
	onlyMisfitsOf: readonly Column[] = [],
): string {
	const parts = [...new Set([...columns, ...onlyMisfitsOf])].flatMap((column) => {
		const missing = columns.includes(column) ? missingCount(column) : 0;
		const labels = { statistic: 'missing', columns: [column.name] };
		const gaps =
			missing > 0 ? `${figures.count(missing, 'row', labels)} with no ${column.name}` : '';
		return [gaps, misfitsIn(column, figures)].filter(Boolean);
	});
	return parts.length === 0 ? '' : `Left out: ${listOf(parts)}.`;
}
