import { foldName } from '../analyses/columns/find-column';
import { CATALOG, CHECK_TYPES, type CheckType } from './catalog';
import type { BrokenCheck, Check, Suite } from './check';

export interface Planned {
	check: Check;
	automatic: boolean;
	/** The columns to run it on, one by one, where it names none itself. */
	columns?: readonly string[];
}

/**
 * The user's checks, then the automatic ones. A check in the suite takes the place of the automatic
 * one of its type: for the column that it names, or else for the whole table.
 */
export function plan(
	suite: Suite,
	columnNames: readonly string[],
	withAutomatic: boolean,
): Array<Planned | BrokenCheck> {
	const own = suite.filter((check): check is Check => !('broken' in check));
	const covering = (type: CheckType): Check[] =>
		own.filter((one) => one.type === type && !one.where);
	const planned = (check: Check, automatic: boolean): Planned[] => {
		if (check.level === 'off') return [];
		if (!CATALOG[check.type].eachColumn || check.column !== undefined)
			return [{ check, automatic }];
		const named = new Set(covering(check.type).map(({ column }) => column && foldName(column)));
		return [
			{ check, automatic, columns: columnNames.filter((name) => !named.has(foldName(name))) },
		];
	};

	const automatic = CHECK_TYPES.filter((type) => withAutomatic && CATALOG[type].automatic)
		.filter((type) => covering(type).every(({ column }) => column !== undefined))
		.flatMap((type) => planned({ type, ...CATALOG[type].automatic }, true));
	return [
		...suite.flatMap<Planned | BrokenCheck>((check) =>
			'broken' in check ? check : planned(check, false),
		),
		...automatic,
	];
}
