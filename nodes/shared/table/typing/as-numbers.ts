import type { Grid } from '../grid';
import type { DecimalMark } from '../reading';
import { counted, quoted } from '../wording';
import {
	couldFit,
	misfitAllowance,
	mostFit,
	onlyMember,
	unreadValues,
	type Conversion,
	type Draft,
	type StaysText,
} from './draft';
import { isIdentifier, provenMark, readNumberText } from './number-text';

export interface NumberConversion extends Conversion {
	mark: DecimalMark;
}

/** What the spellings in a column say, counted in rows. */
interface Evidence {
	proofs: Record<DecimalMark, number>;
	/** A text that is a different number under each mark, such as 1,234. */
	doubtful?: string;
	identifier?: string;
	units: Map<string, number>;
}

export async function asNumbers(
	draft: Draft,
	usualMark: Grid['usualMark'],
): Promise<NumberConversion | StaysText | undefined> {
	if (!couldFit(draft, readNumberText)) return undefined;
	const { cells, name } = draft;
	const values = { '.': unreadValues(draft), ',': unreadValues(draft) };
	const unitByCode: string[] = [];
	const evidence: Evidence = {
		proofs: { '.': cells.surePoints, ',': cells.sureCommas },
		units: new Map(),
	};

	const fits = await mostFit(draft, misfitAllowance(draft), (text, code) => {
		const number = readNumberText(text);
		if (!number) return false;
		values['.'][code] = number.withPoint;
		values[','][code] = number.withComma;
		const proven = provenMark(number);
		if (proven) evidence.proofs[proven] += cells.counts[code];
		else if (number.withPoint !== number.withComma) evidence.doubtful ??= text;
		else if (isIdentifier(text)) evidence.identifier ??= text;
		if (number.unit) {
			unitByCode[code] = number.unit;
			evidence.units.set(number.unit, (evidence.units.get(number.unit) ?? 0) + cells.counts[code]);
		}
		return true;
	});
	if (!fits) return undefined;
	if (!draft.declared && holdsAddresses(draft)) return { type: 'text', notes: [] };

	const hasFractions = evidence.proofs['.'] + evidence.proofs[','] > 0;
	if (evidence.identifier && !hasFractions && !draft.declared) return { type: 'text', notes: [] };

	const mark = draft.reading.decimalMark ?? (await chooseMark(draft, evidence, usualMark));
	if (!mark) {
		const example = evidence.doubtful ?? 'like 1.234';
		const note = `Column ${quoted(name)} is kept as text: in a value ${evidence.doubtful ? `such as ${quoted(example)}` : example}, the mark could separate decimals or thousands. Set Reading > Decimal Mark.`;
		return { type: 'text', notes: [note] };
	}
	const notes = keepOneUnit(draft, evidence.units, unitByCode, values[mark]);
	return { type: 'number', byCode: values[mark], mark, notes };
}

/** 192.168.100.200 is also a number with its thousands set apart by points. */
function holdsAddresses({ cells, missing }: Draft): boolean {
	const isAddress = (text: string): boolean => /^\d{1,3}(?:\.(?:[12]\d\d|[1-9]?\d)){3}$/.test(text);
	return (
		cells.numberCount === 0 && cells.texts.every((text, code) => missing[code] || isAddress(text))
	);
}

async function chooseMark(
	draft: Draft,
	{ proofs, doubtful, units }: Evidence,
	usualMark: Grid['usualMark'],
): Promise<DecimalMark | undefined> {
	if (proofs['.'] + proofs[','] > 0) return proofs[','] > proofs['.'] ? ',' : '.';
	if (!doubtful && draft.cells.doubtfulPoints === 0) return '.';
	if (units.has('$') || units.has('£')) {
		if (!doubtful?.includes('.')) return '.';
	}
	const { marks } = await draft.habits();
	if (marks.size > 0) return onlyMember(marks);
	if (usualMark) return usualMark === 'either' ? undefined : usualMark;
	// Programs write 1.234 for a fraction; only people write 1,234 or €1.234.
	return doubtful && !/^[^,]*%$/.test(doubtful) ? undefined : '.';
}

/** Dollars and euros must not be added up, so all but the commonest unit become misfits. */
function keepOneUnit(
	{ name, presentCount }: Draft,
	units: Map<string, number>,
	unitByCode: string[],
	byCode: Float64Array,
): string[] {
	if (units.size === 0) return [];
	const [unit, count] = [...units].reduce((best, next) => (next[1] > best[1] ? next : best));
	if (units.size > 1) {
		unitByCode.forEach((other, code) => {
			if (other !== unit) byCode[code] = NaN;
		});
		return [`Column ${quoted(name)} mixes units. Values in a unit other than ${unit} do not fit.`];
	}
	if (unit !== '%') return [];
	const rest = presentCount - count;
	const others = rest > 0 ? ` It has ${counted(rest, 'value')} with no % sign.` : '';
	return [
		`Column ${quoted(name)} is in percent, so a value keeps the number before its % sign.${others}`,
	];
}
