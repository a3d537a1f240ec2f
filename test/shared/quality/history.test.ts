import type { Acceptance } from '../../../nodes/shared/quality/history/history';
import { isProblem } from '../../../nodes/shared/quality/report/report';
import { checkRows, orders } from './checking';

const DAY = 86_400_000;

/** One dataset, checked night after night. */
class Feed {
	stored?: string;
	day = 0;

	async night(rows: object[], more: { acceptance?: Acceptance; execution?: string } = {}) {
		const history = {
			load: () => this.stored,
			execution: String(++this.day),
			isRetry: false,
			...more,
		};
		const { report, stored } = await checkRows(rows, [], { history, now: this.day * DAY });
		this.stored = stored ?? this.stored;
		return { ...report, problems: report.checks.filter(isProblem).map(({ type }) => type) };
	}

	static async after(nights: number, rowsOn: (day: number) => object[] = orders) {
		const feed = new Feed();
		for (let day = 1; day <= nights; day++)
			expect((await feed.night(rowsOn(day))).problems).toEqual([]);
		return feed;
	}
}

const changed = (
	change: (row: ReturnType<typeof orders>[number], index: number) => object,
	day = 20,
) => orders(day).map((row, index) => ({ ...row, ...change(row, index) }));
const inCents = (day: number) => changed(({ price }) => ({ price: Math.round(price * 100) }), day);

it('says that the first run has nothing to compare with', async () => {
	expect((await new Feed().night(orders(1))).history).toMatchObject({
		earlierRuns: 0,
		inBaseline: true,
		note: expect.stringContaining('first run'),
	});
});

it.each([
	['half the rows lost', orders(20, 100), 'fail', ['rowCountChange']],
	[
		'a column gone',
		orders(20).map(({ id, day, price, email }) => ({ id, day, price, email })),
		'fail',
		['schemaChange'],
	],
	[
		'a column retyped',
		changed(({ price }) => ({ price: `${price} net` })),
		'fail',
		['schemaChange'],
	],
	['a new column', changed((_, index) => ({ note: index })), 'warn', ['newColumns']],
	[
		'a jump in missing values',
		changed((_, index) => (index % 4 ? {} : { email: '' })),
		'warn',
		['missingChange'],
	],
	['euros turned into cents', inCents(20), 'fail', ['scaleChange', 'drift']],
	[
		'one new category',
		changed((_, index) => (index ? {} : { region: 'north' })),
		'warn',
		['newCategories'],
	],
	['one category taking over', changed(() => ({ region: 'West' })), 'warn', ['drift']],
	['one order twice', [...orders(20), orders(20)[0]], 'warn', ['duplicates']],
])('notices %s, every night that it lasts', async (_, rows, status, problems) => {
	const feed = await Feed.after(5);
	for (let night = 0; night < 2; night++) {
		expect(await feed.night(rows)).toMatchObject({
			status,
			problems,
			history: { earlierRuns: 5, inBaseline: false },
		});
	}
	expect((await feed.night(orders(21))).status).toBe('pass');
});

it('takes a stray value that came, went and came back for a rare one, but not a misspelling', async () => {
	const withStray = (region: string, day: number) =>
		changed((_, index) => (index ? {} : { region }), day);
	const feed = await Feed.after(5);
	const statuses = [];
	for (const rows of [
		withStray('Atlantis', 6),
		withStray('Atlantis', 7),
		orders(8),
		withStray('Atlantis', 9),
	]) {
		statuses.push((await feed.night(rows)).status);
	}
	expect(statuses).toEqual(['warn', 'warn', 'pass', 'pass']);

	const young = await Feed.after(2);
	expect((await young.night(withStray('north', 3))).problems).toEqual(['newCategories']);
	expect((await young.night(withStray('Atlantis', 4))).problems).toEqual([]);
});

it('notices half the rows lost after one run of a small table', async () => {
	const feed = await Feed.after(1, (day) => orders(day, 30));
	expect((await feed.night(orders(2, 15))).status).toBe('fail');
});

it('follows a table that grows, and notices when it falls back', async () => {
	const feed = await Feed.after(20, (day) => orders(day, 200 + 10 * day));
	expect((await feed.night(orders(21, 280))).problems).toEqual(['rowCountChange']);
});

it('keeps a failed first run out of the baseline', async () => {
	const history = { load: () => undefined, execution: '1', isRetry: false };
	const { stored = '' } = await checkRows(orders(1), [{ type: 'rowCount', min: 500 }], { history });
	expect(JSON.parse(stored).runs).toEqual([]);
});

it('never gets used to a repeated order, yet builds a history beside it', async () => {
	const feed = new Feed();
	for (let day = 1; day <= 4; day++) {
		expect((await feed.night([...orders(day), orders(day)[0]])).problems).toEqual(['duplicates']);
	}
	expect((await feed.night(orders(5, 90))).problems).toEqual(['rowCountChange']);
});

it('counts a second attempt once, and gives it the same verdict', async () => {
	const feed = new Feed();
	const rows = changed(() => ({ note: '' }));
	const first = await feed.night(rows, { execution: 'same' });
	const stored = feed.stored;
	expect((await feed.night(rows, { execution: 'same' })).problems).toEqual(first.problems);
	expect(first.problems).toEqual(['emptyColumn']);
	await feed.night(rows);
	expect(feed.stored).toBe(stored);
});

describe('accepting a run', () => {
	it('makes it the baseline, once', async () => {
		const feed = await Feed.after(5);
		const acceptance = {
			runId: (await feed.night(inCents(6))).history.runId as string,
			keepEarlier: false,
		};
		expect(await feed.night(inCents(7), { acceptance })).toMatchObject({
			status: 'pass',
			history: { earlierRuns: 1 },
		});
		expect((await feed.night(inCents(8), { acceptance })).history.earlierRuns).toBe(2);
		expect((await feed.night(orders(9), { acceptance })).problems).toEqual(['scaleChange']);
	});

	it('accepts nothing else where the ID is unknown, and says so', async () => {
		const feed = await Feed.after(2);
		const report = await feed.night(inCents(3), {
			acceptance: { runId: 'nope', keepEarlier: false },
		});
		expect([report.status, report.history.note]).toEqual(['fail', expect.stringContaining('nope')]);
	});

	it('can keep the earlier runs, and then learns which weekday is quiet', async () => {
		const rowsOn = (day: number) => orders(day, day % 7 === 0 ? 60 : 200);
		const feed = await Feed.after(6);
		const acceptance = {
			runId: (await feed.night(rowsOn(7))).history.runId as string,
			keepEarlier: true,
		};
		for (let day = 8; day <= 28; day++)
			expect((await feed.night(rowsOn(day), { acceptance })).problems).toEqual([]);
		expect((await feed.night(orders(29, 60))).problems).toEqual(['rowCountChange']);
	});
});

describe('what is stored', () => {
	it('is versioned and bounded, and holds no value of a single row', async () => {
		const { stored = '' } = await Feed.after(31);
		expect(JSON.parse(stored)).toMatchObject({ version: 1, runs: { length: 28 } });
		expect(stored.length).toBeLessThan(25_000);
		expect(stored).not.toContain('example.com');
	});

	it.each([
		['{"version":2}', 'version 2'],
		['{"version":1,"runs":[{}]}', 'cannot be read'],
	])('is an error, and is not overwritten, where it is %s', async (stored, message) => {
		const feed = Object.assign(new Feed(), { stored });
		const { status, summary } = await feed.night(orders(1));
		expect([status, summary, feed.stored]).toEqual([
			'fail',
			expect.stringContaining(message),
			stored,
		]);
	});
});
