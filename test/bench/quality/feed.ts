import type { CheckType } from '../../../nodes/shared/quality/catalog';

export type Row = Record<string, string | number | null>;

export class Dice {
	constructor(private state: number) {}

	/** Mulberry32. */
	next(): number {
		this.state = (this.state + 0x6d2b79f5) | 0;
		let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
		bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
		return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
	}

	between(low: number, high: number): number {
		return low + (high - low) * this.next();
	}

	pick<T>(list: readonly T[]): T {
		return list[Math.floor(this.next() * list.length)];
	}

	/** Without replacement. */
	sample<T>(list: readonly T[], size: number): T[] {
		const rest = [...list];
		return Array.from(
			{ length: Math.round(size) },
			() => rest.splice(Math.floor(this.next() * rest.length), 1)[0],
		);
	}
}

/** An ordinary run: a fresh sample of the table, whose size varies by 15% either way. */
export function ordinaryRun(table: readonly Row[], dice: Dice): Row[] {
	return dice.sample(table, Math.min(0.6 * table.length, 500) * dice.between(0.85, 1.15));
}

export interface Fault {
	/** It counts as caught only where one of these checks reports it. */
	checks: CheckType[];
	/** Undefined where the table has no column that could go wrong in this way. */
	plant(rows: Row[], dice: Dice): Row[] | undefined;
}

/** Miles, pounds, inches, feet, minutes, cents and grams. */
const UNITS = [1.609, 2.205, 2.54, 3.281, 60, 100, 1000];
const NOT_MEASURED = /^(year|PID|iso_num|inmetro)$/;

const valuesOf = (rows: Row[], name: string) =>
	rows.map((row) => row[name]).filter((value) => value !== null);

/** Only columns that are at least half full: there is little to spoil in the others. */
function columnsOf(
	rows: Row[],
	test: (values: Array<string | number>, name: string) => boolean = () => true,
) {
	return Object.keys(rows[0]).filter((name) => {
		const values = valuesOf(rows, name);
		return values.length >= rows.length / 2 && test(values, name);
	});
}

const numbersOf = (rows: Row[]) =>
	columnsOf(rows, (values, name) => typeof values[0] === 'number' && !NOT_MEASURED.test(name));

function change(
	rows: Row[],
	name: string | undefined,
	chosen: Row[],
	to: (value: number) => Row[string],
) {
	if (name === undefined) return undefined;
	const spoilt = new Set(chosen);
	return rows.map((row) =>
		spoilt.has(row) && row[name] !== null ? { ...row, [name]: to(row[name] as number) } : row,
	);
}

export const FAULTS: Record<string, Fault> = {
	'30 to 90% of rows lost': {
		checks: ['rowCountChange'],
		plant: (rows, dice) => dice.sample(rows, rows.length * dice.between(0.1, 0.7)),
	},
	'a column gone': {
		checks: ['schemaChange'],
		plant(rows, dice) {
			const gone = dice.pick(columnsOf(rows));
			return rows.map((row) =>
				Object.fromEntries(Object.entries(row).filter(([name]) => name !== gone)),
			);
		},
	},
	'numbers turned into text': {
		checks: ['schemaChange'],
		plant: (rows, dice) =>
			change(rows, dice.pick(numbersOf(rows)), rows, (value) => `${value} units`),
	},
	'10 to 60% of a column blanked': {
		checks: ['missingChange'],
		plant: (rows, dice) =>
			change(
				rows,
				dice.pick(columnsOf(rows)),
				dice.sample(rows, rows.length * dice.between(0.1, 0.6)),
				() => null,
			),
	},
	'a change of unit, by 1.6 to 1,000 times': {
		checks: ['scaleChange', 'drift'],
		plant(rows, dice) {
			const factor = dice.pick(UNITS) ** dice.pick([1, -1]);
			return change(rows, dice.pick(numbersOf(rows)), rows, (value) => value * factor);
		},
	},
	'a new category in 2 to 20% of rows': {
		checks: ['newCategories'],
		plant(rows, dice) {
			const names = columnsOf(
				rows,
				(values) => typeof values[0] === 'string' && new Set(values).size <= 12,
			);
			return change(
				rows,
				dice.pick(names),
				dice.sample(rows, rows.length * dice.between(0.02, 0.2)),
				() => 'Unheard Of',
			);
		},
	},
	'2 to 30% of rows duplicated': {
		checks: ['duplicates'],
		plant: (rows, dice) => [...rows, ...dice.sample(rows, rows.length * dice.between(0.02, 0.3))],
	},
};
