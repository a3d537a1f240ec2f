import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadTails } from '../../../nodes/shared/analyses/compute/distributions';
import { tableFromFile } from '../../../nodes/shared/table/from-file';
import { analyze } from './call';

// scripts/data/expected.py writes these files.
const readLines = (name) =>
	readFileSync(join(__dirname, 'agreement', name), 'utf8')
		.trim()
		.split('\n')
		.map((line) => JSON.parse(line));
const cases = readLines('expected.jsonl');

function agrees(key, ours, theirs) {
	if (typeof ours !== 'number' || typeof theirs !== 'number') return ours === theirs;
	return Math.abs(ours - theirs) <= (key === 'p' ? 1e-6 : 1e-9 * Math.max(1, Math.abs(theirs)));
}

test.each([...new Set(cases.map(({ table }) => table))])(
	'agrees with pandas and SciPy on %s',
	async (path) => {
		const content = readFileSync(join(__dirname, '../../..', path));
		// pandas reads NA as missing in every column.
		const table = await tableFromFile(
			{ name: path, content, detectEncoding: () => 'utf-8' },
			{ missingMarkers: ['NA'] },
		);
		const differences = [];
		for (const { analysis, args, items } of cases.filter((own) => own.table === path)) {
			const ours = (await analyze(table, analysis, args)).items;
			const unmatched = items.filter(
				(item) =>
					!ours.some((own) => Object.keys(item).every((key) => agrees(key, own[key], item[key]))),
			);
			if (unmatched.length > 0 || ours.length !== items.length)
				differences.push({ analysis, args, unmatched, ours: ours.slice(0, 8) });
		}
		expect(differences).toEqual([]);
	},
);

test('p-values agree with SciPy up to a million degrees of freedom', async () => {
	const tails = await loadTails();
	const wrong = readLines('tails.jsonl')
		.map(({ tail, args, p }) => ({ tail, args, p, ours: tails[tail](...args) }))
		.filter(({ p, ours }) => !agrees('p', ours, p));
	expect(wrong).toEqual([]);
});
