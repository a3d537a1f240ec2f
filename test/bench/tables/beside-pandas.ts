import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cachePath } from '../../../scripts/runtime/cache';
import { run } from '../../../scripts/runtime/processes';
import { runSide } from './built';
import { ordersFile, WARM_UP_ROWS, type Shape } from './data';
import { checkFigure } from './operations';
import type { Timing } from './our-side';
import { median, printRow, type Plan } from './plan';

const PACKAGES = ['pandas==3.1.2', 'scipy==1.17.1', 'matplotlib==3.11.2'];

/** Reading plus one operation, from a file and from items, beside pandas reading the file. */
export async function besidePandas({ shapes, sizes, operations, sources, rounds }: Plan) {
	const python = await ensurePandas();
	console.log(`\nBeside ${PACKAGES[0]}. Milliseconds, median of ${rounds}.\n`);
	printRow(
		'shape',
		'rows',
		'operation',
		'pandas',
		'from file',
		'ratio',
		'CPU ratio',
		'growth',
		'peak MB',
		'blocked',
		'from items',
	);
	printRow(...Array(11).fill('---'));
	for (const shape of shapes) {
		const earlier = new Map<string, { rowCount: number; milliseconds: number }>();
		for (const rowCount of sizes) {
			const files = [await ordersFile(WARM_UP_ROWS, shape), await ordersFile(rowCount, shape)];
			const fromItems = sources.includes('items')
				? await ourSide('items', shape, rowCount, operations)
				: [];
			for (const [index, name] of operations.entries()) {
				const theirs: Timing[] = [];
				const ours: Timing[] = [];
				for (let round = 0; round < rounds; round++) {
					theirs.push(
						JSON.parse(await run(python, [join(__dirname, 'pandas_side.py'), name, ...files])),
					);
					ours.push(...(await ourSide('file', shape, rowCount, [name])));
				}
				const items = fromItems.slice(index, index + 1);
				for (const { figure } of [...ours, ...items]) checkFigure(name, figure, theirs[0].figure);

				const ratio = (key: 'milliseconds' | 'cpu') =>
					median(ours.map((one, round) => one[key] / theirs[round][key])).toFixed(2);
				const most = (key: 'megabytes' | 'blocked', all: Timing[]) =>
					Math.max(...all.map((one) => one[key] ?? 0));
				const milliseconds = median(ours.map((one) => one.milliseconds));
				const before = earlier.get(name);
				earlier.set(name, { rowCount, milliseconds });
				printRow(
					shape,
					rowCount,
					name,
					median(theirs.map((one) => one.milliseconds)),
					milliseconds,
					ratio('milliseconds'),
					ratio('cpu'),
					before?.rowCount === rowCount / 10 ? (milliseconds / before.milliseconds).toFixed(1) : '',
					most('megabytes', ours),
					most('blocked', [...ours, ...items]),
					items[0]?.milliseconds ?? '',
				);
			}
		}
	}
}

async function ourSide(
	from: string,
	shape: Shape,
	rowCount: number,
	names: string[],
): Promise<Timing[]> {
	return await runSide(join(__dirname, 'our-side.ts'), from, shape, String(rowCount), ...names);
}

async function ensurePandas(): Promise<string> {
	const folder = cachePath('bench-tables', 'venv');
	const python = join(folder, 'bin', 'python');
	const stamp = join(folder, PACKAGES.join());
	if (existsSync(stamp)) return python;
	await run('python3', ['-m', 'venv', folder]);
	await run(python, ['-m', 'pip', 'install', '--quiet', ...PACKAGES]);
	writeFileSync(stamp, '');
	return python;
}
