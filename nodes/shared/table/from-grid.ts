import { createHash } from 'node:crypto';
import type { JsonObject } from '../json';
import { Problem } from '../problem';
import type { Grid } from './grid';
import { checkShape } from './limits';
import { inSteps } from './pause';
import type { Reading } from './reading';
import type { Column, Table } from './table';
import { asWritten } from './typing/as-text';
import { surveyHabits, type Habits } from './typing/habits';
import { typeColumn } from './typing/type-column';
import { unknownColumn } from './unknown-column';
import { selectRows } from './view';

/** The one way from any source to a table. Columns are typed on first use, once. */
export function tableFromGrid(grid: Grid, reading: Reading): Table {
	checkShape(grid.rowCount, grid.names.length);
	checkDeclaredColumns(grid, reading);
	const columns = new Map<string, Promise<Column>>();
	let habits: Promise<Habits> | undefined;
	let fingerprint: Promise<string> | undefined;

	const table: Table = {
		rowCount: grid.rowCount,
		columnNames: grid.names,
		notes: grid.notes,
		async column(name) {
			let column = columns.get(name);
			if (!column) {
				const index = grid.names.indexOf(name);
				if (index < 0) throw unknownColumn(name, grid.names);
				column = typeColumn(grid, index, reading, () => (habits ??= surveyHabits(grid)));
				columns.set(name, column);
			}
			return await column;
		},
		async text(name) {
			return await asWritten(grid, grid.names.indexOf(name), await table.column(name));
		},
		select: (rows) => selectRows(table, rows),
		async records(rows) {
			const records: JsonObject[] = [];
			const take = (from: number, to: number): void => {
				for (let at = from; at < to; at++) records.push(grid.record(rows[at]));
			};
			await inSteps(rows.length, take, 256);
			return records;
		},
		fingerprint: () => (fingerprint ??= fingerprintOf(grid, reading)),
	};
	return table;
}

function checkDeclaredColumns({ names }: Grid, { columnTypes = [] }: Reading): void {
	const stray = columnTypes.find(({ column }) => !names.includes(column));
	if (!stray || names.length === 0) return;
	const { message, advice } = unknownColumn(stray.column, names);
	throw new Problem(`${message}, which Reading > Column Types names`, advice);
}

async function fingerprintOf(grid: Grid, reading: Reading): Promise<string> {
	const { decimalMark, dateOrder, missingMarkers = [], columnTypes = [] } = reading;
	const hash = createHash('sha256');
	hash.update(JSON.stringify([grid.names, decimalMark, dateOrder, missingMarkers, columnTypes]));
	await grid.digest(hash);
	return hash.digest('hex');
}
