import type { Clock } from '../table';
import { counted, quoted } from '../wording';
import { provenOrder, readDateText } from './date-text';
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
import { CLOCKS } from './iso-date';

export async function asDates(draft: Draft): Promise<Conversion | StaysText | undefined> {
	if (!couldFit(draft, readDateText)) return undefined;
	const { cells, name } = draft;
	const values = { dayFirst: unreadValues(draft), monthFirst: unreadValues(draft) };
	const proofs = { dayFirst: 0, monthFirst: 0 };
	const clocks: Record<Clock, number> = { date: 0, local: 0, zoned: 0 };
	CLOCKS.forEach((clock, index) => (clocks[clock] = cells.dateCounts[index]));
	let doubtful: string | undefined;

	const fits = await mostFit(draft, misfitAllowance(draft) - cells.numberCount, (text, code) => {
		const date = readDateText(text);
		if (!date) return false;
		values.dayFirst[code] = date.dayFirst;
		values.monthFirst[code] = date.monthFirst;
		clocks[date.clock] += cells.counts[code];
		const proven = provenOrder(date);
		if (proven) proofs[proven] += cells.counts[code];
		else if (date.dayFirst !== date.monthFirst) doubtful ??= text;
		return true;
	});
	if (!fits) return undefined;

	let order = draft.reading.dateOrder;
	if (!order && proofs.dayFirst !== proofs.monthFirst) {
		order = proofs.dayFirst > proofs.monthFirst ? 'dayFirst' : 'monthFirst';
	}
	if (!order && doubtful) {
		if (proofs.dayFirst === 0) order = onlyMember((await draft.habits()).orders);
		if (!order) {
			const note = `Column ${quoted(name)} is kept as text: in ${quoted(doubtful)}, either the day or the month could come first. Set Reading > Date Order.`;
			return { type: 'text', notes: [note] };
		}
	}

	const unzoned = clocks.date + clocks.local;
	const notes =
		clocks.zoned > 0 && unzoned > 0
			? [`Column ${quoted(name)} has ${counted(unzoned, 'value')} with no time zone, read as UTC.`]
			: [];
	const clock = clocks.zoned > 0 ? 'zoned' : clocks.local > 0 ? 'local' : 'date';
	return { type: 'date', byCode: values[order ?? 'dayFirst'], clock, notes };
}
