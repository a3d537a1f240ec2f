import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '../../../nodes/shared/problem';
import { cachePath } from '../../../scripts/runtime/cache';
import { run } from '../../../scripts/runtime/processes';
import { runSide } from '../tables/built';
import { ordersFile, WARM_UP_ROWS } from '../tables/data';
import { median, type Plan, printRow } from '../tables/plan';
import type { Side } from './our-side';
import pairs from './suite.json';

const PACKAGES = ['great_expectations==1.25.0', 'pandas==3.1.2'];
const MODES = {
	suite: 'ours, the suite alone',
	defaults: 'ours, with automatic checks and history',
};

/** The same 20 checks on the same file, here and in Great Expectations. Counts must agree. */
export async function besideGreatExpectations({ sizes, rounds }: Pick<Plan, 'sizes' | 'rounds'>) {
	const python = await ensurePeer();
	const env = { ...process.env, GX_ANALYTICS_ENABLED: 'false' };
	console.log(`\nBeside ${PACKAGES[0]}. From file to verdict, median of ${rounds}.\n`);
	printRow('rows', 'side', 'milliseconds', 'times as fast', 'by CPU time', 'counts that agree');
	printRow(...Array(6).fill('---'));
	for (const rowCount of sizes) {
		const files = [await ordersFile(WARM_UP_ROWS, 'narrow'), await ordersFile(rowCount, 'narrow')];
		const theirs: Side[] = [];
		const ours: Record<string, Side[]> = { suite: [], defaults: [] };
		for (let round = 0; round < rounds; round++) {
			theirs.push(
				JSON.parse(await run(python, [join(__dirname, 'their_side.py'), ...files], { env })),
			);
			for (const mode of Object.keys(MODES)) {
				ours[mode].push(await runSide(join(__dirname, 'our-side.ts'), mode, ...files));
			}
		}
		const milliseconds = (sides: Side[]) => 1000 * median(sides.map(({ seconds }) => seconds));
		printRow(rowCount, 'Great Expectations', milliseconds(theirs), '', '', '');
		for (const [mode, label] of Object.entries(MODES)) {
			const ratio = (key: 'seconds' | 'cpu') =>
				median(ours[mode].map((side, round) => theirs[round][key] / side[key])).toFixed(2);
			checkAgreement(ours[mode][0], theirs[0]);
			printRow(
				rowCount,
				label,
				milliseconds(ours[mode]),
				ratio('seconds'),
				ratio('cpu'),
				pairs.length,
			);
		}
	}
}

function checkAgreement(ours: Side, theirs: Side): void {
	for (const [place, pair] of pairs.entries()) {
		const [own, peer] = [ours.amounts[place], theirs.amounts[place]];
		if (own !== null && Math.abs(own - peer) <= 1e-9 * peer) continue;
		throw new Problem(
			`${JSON.stringify(pair.ours)} gives ${own} here and ${peer} in Great Expectations`,
		);
	}
}

async function ensurePeer(): Promise<string> {
	const folder = cachePath('great-expectations');
	const python = join(folder, 'bin', 'python');
	const marker = join(folder, PACKAGES.join());
	if (existsSync(marker)) return python;
	console.error(`Installing ${PACKAGES.join(' and ')} in ${folder}`);
	await run('python3', ['-m', 'venv', folder]);
	await run(python, ['-m', 'pip', 'install', '--quiet', ...PACKAGES]);
	writeFileSync(marker, '');
	return python;
}
