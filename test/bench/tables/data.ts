import { createWriteStream, existsSync, mkdirSync, renameSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { cachePath } from '../../../scripts/runtime/cache';

export const SHAPES = { narrow: 14, wide: 40 };
export type Shape = keyof typeof SHAPES;

/** Each side first works on this many rows, untimed, to load its libraries. */
export const WARM_UP_ROWS = 100;

const REGIONS = ['North', 'South', 'East', 'West', 'Central', 'Islands'];
const CHANNELS = ['web', 'store', 'phone', 'partner'];
const NOTES = ['', '', 'leave at door', 'gift wrap', 'call first, then deliver', 'fragile'];
const START = Date.UTC(2023, 0);

/** Seeded orders: unique IDs, categories, dates, timestamps, decimals, gaps, quoted cells, repeats. */
export function* orders(rowCount: number, shape: Shape) {
	let state = 20_250_101;
	const random = () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
	const below = (count: number) => Math.floor(random() * count);
	const decimal = (most: number) => Math.round(random() * most * 100) / 100;
	let entries: Array<[string, string | number | boolean | null]> = [];
	for (let index = 0; index < rowCount; index++) {
		if (index % 500 !== 499) {
			const placed = new Date(START + below(730 * 86_400) * 1000).toISOString();
			const quantity = 1 + below(20);
			const price = decimal(400);
			entries = Object.entries({
				order_id: `ORD-${10_000_000 + index}`,
				customer: `customer ${below(50_000)}`,
				region: REGIONS[below(REGIONS.length)],
				channel: CHANNELS[below(CHANNELS.length)],
				product: `product ${below(800)}`,
				order_date: placed.slice(0, 10),
				updated_at: `${placed.slice(0, 19)}Z`,
				quantity,
				price,
				amount: Math.round(quantity * price * 100) / 100,
				discount: random() < 0.1 ? null : decimal(0.5),
				weight: decimal(30),
				paid: random() < 0.8,
				note: NOTES[below(NOTES.length)] || null,
			});
			for (let extra = entries.length; extra < SHAPES[shape]; extra++) {
				entries.push([`extra_${extra}`, extra % 5 === 0 ? `kind ${below(12)}` : decimal(1000)]);
			}
		}
		yield entries;
	}
}

/** The orders as a CSV file, written once and kept in the cache folder. */
export async function ordersFile(rowCount: number, shape: Shape): Promise<string> {
	const path = cachePath('bench-tables', `orders-v1-${shape}-${rowCount}.csv`);
	if (existsSync(path)) return path;
	mkdirSync(cachePath('bench-tables'), { recursive: true });
	await pipeline(csvText(rowCount, shape), createWriteStream(`${path}.part`));
	renameSync(`${path}.part`, path);
	return path;
}

function* csvText(rowCount: number, shape: Shape) {
	const [first] = orders(1, shape);
	let text = `${first.map(([name]) => name).join()}\n`;
	for (const entries of orders(rowCount, shape)) {
		const cells = entries.map(([, value]) => String(value ?? ''));
		text += `${cells.map((cell) => (cell.includes(',') ? `"${cell}"` : cell)).join()}\n`;
		if (text.length < 100_000) continue;
		yield text;
		text = '';
	}
	yield text;
}
