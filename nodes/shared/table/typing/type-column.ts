import type { Grid } from '../grid';
import { inSteps } from '../pause';
import type { DecimalMark, DeclaredType, Reading } from '../reading';
import type { Column, Misfit, NumericColumn } from '../table';
import { quoted } from '../wording';
import { asDates } from './as-dates';
import { asNumbers } from './as-numbers';
import { asText } from './as-text';
import { gatherCells, PLAIN, type Cells, type Keep } from './cells';
import {
	couldFit,
	misfitAllowance,
	mostFit,
	unreadValues,
	type Conversion,
	type Draft,
	type StaysText,
} from './draft';
import type { Habits } from './habits';
import { markMissing } from './mark-missing';
import { isSerial, serialDates, withSerialHint } from './serial-dates';

const BOOLEANS = /^(?:(true)|false)$/i;
const DECLARED_BOOLEANS = /^(?:(true|yes|t|y|1)|false|no|f|n|0)$/i;

/** Chooses a column's type from all of its rows, and converts them. */
export async function typeColumn(
	grid: Grid,
	index: number,
	reading: Reading,
	habits: () => Promise<Habits>,
): Promise<Column> {
	const name = grid.names[index];
	const type = reading.columnTypes?.findLast(({ column }) => column === name)?.type;
	const start = async (keep: Keep): Promise<Draft> => {
		const cells = await gatherCells(grid, index, keep);
		return await markMissing({ name, cells, declared: type !== undefined, reading, habits });
	};

	let draft = await start(firstKeep(type));
	if (draft.cells.dateCount > 0) {
		const dates = draft.cells.numberCount === 0 ? await asDates(draft) : undefined;
		if (dates?.type === 'date') return await convert(draft, dates);
		draft = await start('dates');
	}
	let found: Conversion | StaysText | undefined;
	if (type ? type === 'number' || isSerial(type) : draft.presentCount > 0) {
		const numbers = await asNumbers(draft, grid.usualMark);
		found = numbers;
		if (numbers?.type === 'number' && usesOtherMark(draft.cells, numbers.mark)) {
			// The first pass took both marks for decimal marks.
			const settled = { ...reading, decimalMark: numbers.mark };
			draft = await start('written');
			found = await asNumbers({ ...draft, reading: settled }, numbers.mark);
		}
	}
	if (!found && (type ? type === 'boolean' : draft.presentCount > 0))
		found = await asBooleans(draft);
	if (!found && (type ? type === 'date' : draft.presentCount > 0)) found = await asDates(draft);

	if (!found || found.type === 'text') {
		const notes = found?.notes ?? mixedNote(draft);
		const cells = draft.cells.numberCount > 0 ? await gatherCells(grid, index, 'all') : draft.cells;
		return await asText(draft, cells, notes);
	}
	if (!type) return withSerialHint(await convert(draft, found));
	if (!isSerial(type)) return await convert(draft, found);
	const dates = await asDates(draft);
	const written = dates?.type === 'date' ? await convert(draft, dates) : undefined;
	return serialDates(await convert(draft, found), type, written);
}

function firstKeep(type: DeclaredType | undefined): Keep {
	if (type === 'text' || type === 'boolean' || type === 'date') return 'all';
	return type ? 'dates' : 'none';
}

function usesOtherMark(cells: Cells, mark: DecimalMark): boolean {
	return (mark === ',' ? cells.surePoints + cells.doubtfulPoints : cells.sureCommas) > 0;
}

async function asBooleans(draft: Draft): Promise<Conversion | undefined> {
	const spellings = draft.declared ? DECLARED_BOOLEANS : BOOLEANS;
	if (!couldFit(draft, (text) => spellings.test(text))) return undefined;
	const byCode = unreadValues(draft);
	const allowance = misfitAllowance(draft) - draft.cells.numberCount;
	const fits = await mostFit(draft, allowance, (text, code) => {
		const match = spellings.exec(text);
		if (match) byCode[code] = match[1] ? 1 : 0;
		return match !== null;
	});
	return fits ? { type: 'boolean', byCode, notes: [] } : undefined;
}

function mixedNote({ name, cells, presentCount, declared }: Draft): string[] {
	if (declared || cells.numberCount === 0 || cells.numberCount * 2 < presentCount) return [];
	return [
		`Column ${quoted(name)} mixes numbers with too much text to be read as numbers. Reading > Column Types can make it a number column.`,
	];
}

async function convert(draft: Draft, { byCode, ...rest }: Conversion): Promise<NumericColumn> {
	const { codes, texts, numbers } = draft.cells;
	const inPlace = rest.type === 'number' || draft.cells.dateCount > 0;
	const values = inPlace ? numbers : new Float64Array(codes.length);
	const misfits: Misfit[] = [];
	await inSteps(codes.length, (from, to) => {
		for (let row = from; row < to; row++) {
			const code = codes[row];
			if (code === PLAIN) {
				if (inPlace) continue;
				misfits.push({ row, value: String(numbers[row]) });
			}
			values[row] = code < 0 ? NaN : byCode[code];
			if (code >= 0 && Number.isNaN(values[row]) && !draft.missing[code]) {
				misfits.push({ row, value: texts[code] });
			}
		}
	});
	return { name: draft.name, values, misfits, ...rest };
}
