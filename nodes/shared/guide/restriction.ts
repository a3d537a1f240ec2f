import { conditionText, type Operator } from '../analyses/filter/condition';
import type { Span } from '../words';
import type { ColumnProfile, Profile } from './profile';

/** Something in the question that picks rows, with the conditions that it could mean. */
export interface Restriction extends Span {
	options: string[];
	columns: ColumnProfile[];
	/** A call that leaves it out answers another question. */
	isCertain: boolean;
}

export function condition(column: string, operator: Operator, value = ''): string {
	return conditionText({ column, operator, value });
}

/** About how many rows are left, if the columns that are held equal have nothing in common. */
export function rowsLeft(restrictions: Restriction[], { rowCount }: Profile): number {
	const equal = restrictions
		.filter(({ options }) =>
			options.every((option) => option.includes(' = ') && !option.includes(' or ')),
		)
		.flatMap(({ columns, options }) =>
			columns[0]?.type === 'date' && !/\d{4}-\d\d-\d\d$/.test(options[0])
				? []
				: columns.slice(0, 1),
		);
	return [...new Set(equal)].reduce((rows, { distinct }) => rows / distinct, rowCount);
}
