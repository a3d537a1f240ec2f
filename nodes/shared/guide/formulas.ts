import { isPeriod, type ColumnProfile } from './profile';
import { hasAny, textBetween, type Reading } from './question/reading';

const MAX_COLUMNS = 4;
const SIGNS = { ratio: '/', difference: '-', product: '*', addition: '+' } as const;

/** The arithmetic over two named columns that the question may ask for. */
export function formulasOf(columns: ColumnProfile[], reading: Reading): string[] {
	const usable = columns.length > MAX_COLUMNS ? [] : columns.filter(({ isFlag }) => !isFlag);
	const pairs = usable.flatMap((a, index) =>
		usable.slice(index + 1).flatMap((b) => {
			const joint = jointOf(a, b, reading);
			return joint === undefined ? [] : [{ a: quote(a), b: quote(b), joint }];
		}),
	);
	// "The rise from 2000 to 2010", where each year is a column.
	if (hasAny(reading, 'growth', 'decline') && pairs.length === 1 && usable.every(isPeriod)) {
		const [early, late] = usable.toSorted((a, b) => a.name.localeCompare(b.name, 'en')).map(quote);
		return [hasAny(reading, 'decline') ? `${early} - ${late}` : `${late} - ${early}`];
	}
	const scale = /percent|%/i.test(reading.text) ? ' * 100' : '';
	return (Object.keys(SIGNS) as (keyof typeof SIGNS)[])
		.filter((cue) => hasAny(reading, cue))
		.flatMap((cue) =>
			pairs.flatMap(({ a, b, joint }) => {
				// "Price per page" fixes the order. "What share of the price is tax" leaves it to the model.
				const isOrdered = /\b(per|to|by|minus|plus|times|and|as a)\b|[-/*+]/.test(joint);
				const orders = isOrdered
					? [[a, b]]
					: [
							[b, a],
							[a, b],
						];
				return orders.map(([x, y]) => `${x} ${SIGNS[cue]} ${y}${cue === 'ratio' ? scale : ''}`);
			}),
		);
}

/** The words between two columns. Columns that share their words are rivals, and no pair. */
function jointOf(a: ColumnProfile, b: ColumnProfile, reading: Reading): string | undefined {
	const [firsts, seconds] = [a, b].map((wanted) =>
		reading.columns.filter(({ column }) => column === wanted),
	);
	const joints = firsts.flatMap((x) =>
		seconds.filter((y) => x.end < y.start).map((y) => textBetween(reading, x, y)),
	);
	return joints.filter((joint) => joint.trim()).sort((x, y) => x.length - y.length)[0];
}

function quote({ name }: ColumnProfile): string {
	return /^[a-z_]\w*$/i.test(name) ? name : `\`${name}\``;
}
