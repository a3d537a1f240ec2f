import { presentValues } from '../analyses/compute/rows';
import { holdsLabels } from '../analyses/wording/figures';
import { Problem } from '../problem';
import type { Column, Table } from '../table/table';
import { type Amount, type Check, SUITE_VERSION } from './check';
import { isIdentifier } from './checks/flaws';
import { hasFormat } from './checks/patterns';
import { forecastShare } from './history/forecast';
import { type ColumnProfile, movesWithTime, profileOf } from './history/profile';

const MAX_ALLOWED_VALUES = 20;
const GUESSED_FORMATS = ['email', 'url', 'uuid', 'ipv4'];

/** Checks that this table passes, with room for the next one to differ by chance. */
export async function suggestChecks(table: Table): Promise<{ version: number; checks: Check[] }> {
	if (table.rowCount === 0) {
		throw new Problem(
			'The table is empty',
			'Suggest Checks needs a table that is known to be good.',
		);
	}
	const { rows, repeats, columns } = await profileOf(table);
	const checks: Check[] = [];
	const types: Array<[string, Column['type'] | 'any']> = [];
	for (const profile of columns) {
		const column = await table.column(profile.name);
		types.push([profile.name, profile.type ? column.type : 'any']);
		checks.push(...forColumn(column, profile, rows));
	}
	const duplicates: Check = {
		type: 'duplicates',
		...(repeats > 0 && { tolerance: roomFor(repeats, rows) }),
	};
	return {
		version: SUITE_VERSION,
		checks: [
			{ type: 'schema', types: Object.fromEntries(types) },
			{ type: 'rowCount', min: Math.floor(rows / 2) + 1 },
			duplicates,
			...checks,
		],
	};
}

function forColumn(read: Column, profile: ColumnProfile, rows: number): Check[] {
	const { name: column, type, missing, misfits, categories = [] } = profile;
	if (type === null) return [{ type: 'emptyColumn', column, level: 'off' }];
	const checks: Check[] = [
		{
			type: 'missing',
			column,
			...(missing > 0 && { tolerance: roomFor(missing, rows), level: 'warn' }),
		},
	];
	if (misfits > 0)
		checks.push({ type: 'type', column, tolerance: roomFor(misfits, rows), level: 'warn' });
	// Amounts and times can all differ by chance, so a number must also be named like a key.
	const couldBeKey = (read.type === 'text' && rows >= 20) || holdsLabels(column);
	if (couldBeKey && missing === 0 && isIdentifier(read, rows))
		checks.push({ type: 'unique', columns: [column] });

	if (read.type === 'number' && presentValues(read.values).every((value) => value >= 0)) {
		checks.push({
			type: 'range',
			column,
			min: 0,
			...(misfits > 0 && { tolerance: roomFor(misfits, rows) }),
		});
	}
	if (read.type !== 'text') return checks;
	// A value that was seen only once suggests that others have not been seen yet.
	const isClosed =
		categories.length <= MAX_ALLOWED_VALUES && categories.every(([, count]) => count > 1);
	const format = GUESSED_FORMATS.find((name) =>
		read.labels.every((label) => hasFormat(name, label)),
	);
	if (format) checks.push({ type: 'format', column, format });
	else if (
		categories.length > 0 &&
		isClosed &&
		!(movesWithTime(column) && categories.length === 1)
	) {
		checks.push({
			type: 'allowedValues',
			column,
			values: categories.map(([label]) => label).sort(),
		});
	}
	return checks;
}

function roomFor(count: number, of: number): Amount {
	const { highest } = forecastShare([{ sequence: 1, count, of }], { sequence: 2, of });
	return `${Math.ceil((100 * (highest + count / of)) / 2)}%`;
}
