// False alarms and caught faults on seeded feeds, with no settings.
// Usage: npm run bench:quality [-- --tune] [--feeds 10] [--verbose]
import { parseArgs } from 'node:util';
import { inspect } from '../../../nodes/shared/quality/inspect';
import { isProblem } from '../../../nodes/shared/quality/report/report';
import { tableFromRows } from '../../../nodes/shared/table/from-rows';
import { main } from '../../../scripts/runtime/main';
import { asItems, loadTable } from '../answers/table';
import { Dice, FAULTS, ordinaryRun, type Row } from './feed';

const TUNED_ON = [
	'tips',
	'midwest',
	'weather',
	'msleep',
	'penguins',
	'gapminder',
	'birdstrikes',
	'fertility',
];
const REPORTED = ['diamonds', 'meat', 'mpg', 'txhousing'];
const RUNS = 40;
/** Faults are planted after this many ordinary runs. */
const PLANTED_AFTER = [3, 7, 14, 21, 30, 40];
const DAY = 86_400_000;

const { values: flags } = parseArgs({
	options: {
		tune: { type: 'boolean' },
		feeds: { type: 'string', default: '10' },
		verbose: { type: 'boolean' },
	},
});

class Tally extends Map<string, { hits: number; of: number }> {
	add(hit: boolean, ...keys: string[]) {
		for (const key of keys) {
			const { hits = 0, of = 0 } = this.get(key) ?? {};
			this.set(key, { hits: hits + Number(hit), of: of + 1 });
		}
	}

	share(key: string) {
		const { hits = 0, of = 0 } = this.get(key) ?? {};
		return hits / of;
	}

	print(title: string) {
		console.log(`\n| ${title} | Count | Share |\n| --- | --- | --- |`);
		for (const [key, { hits, of }] of [...this].sort(([a], [b]) =>
			a.localeCompare(b, 'en', { numeric: true }),
		)) {
			console.log(`| ${key} | ${hits} of ${of} | ${(100 * this.share(key)).toFixed(1)}% |`);
		}
	}
}

async function night(rows: Row[], stored: string | undefined, day: number) {
	const history = { load: () => stored, execution: String(day), isRetry: false };
	return await inspect(tableFromRows(rows), { history, now: day * DAY });
}

main(async () => {
	const [alarms, caught] = [new Tally(), new Tally()];
	for (const name of flags.tune ? TUNED_ON : REPORTED) {
		const table = asItems(loadTable(name, flags.tune ? undefined : __dirname));
		for (let seed = 1; seed <= Number(flags.feeds); seed++) {
			const dice = new Dice(seed);
			let stored: string | undefined;
			for (let day = 1; day <= RUNS; day++) {
				const { report, ...run } = await night(ordinaryRun(table, dice), stored, day);
				stored = run.stored;
				const alarm = report.status !== 'pass';
				alarms.add(
					alarm,
					'all',
					`table: ${name}`,
					day === 1 ? 'run: the first' : 'run: later ones',
				);
				if (alarm && flags.verbose) console.log(`alarm, ${name} ${seed}/${day}: ${report.summary}`);
				if (!PLANTED_AFTER.includes(day)) continue;

				// Each fault meets the same history, so that one that is missed spoils no other.
				for (const [fault, { plant, checks }] of Object.entries(FAULTS)) {
					const rows = plant(ordinaryRun(table, dice), dice);
					if (!rows) continue;
					const found = (await night(rows, stored, day + 1)).report.checks.filter(isProblem);
					const hit = found.some(({ type }) => checks.some((wanted) => wanted === type));
					caught.add(hit, 'all', `table: ${name}`, `fault: ${fault}`, `history: ${day} runs`);
					if (!hit && flags.verbose) console.log(`missed, ${name} ${seed}/${day}: ${fault}`);
				}
			}
		}
	}
	alarms.print('Alarms on ordinary runs');
	caught.print('Faults caught');
	const met = alarms.share('all') <= 0.01 && caught.share('all') >= 0.95;
	console.log(`\nGoal (at most 1% alarms, at least 95% caught): ${met ? 'met' : 'missed'}`);
	if (!met) process.exitCode = 1;
});
