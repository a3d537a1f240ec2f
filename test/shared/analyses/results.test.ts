import { books } from './books';
import { analyze, call, refusal, tableOf } from './call';

const said = async (...args: Parameters<typeof call>) => (await call(...args)).sentence;

describe('aggregate', () => {
	test('names only the winner, with its figure as a ranked fact', async () => {
		const { sentence, facts } = await call(books, 'aggregate', {
			statistic: 'mean',
			column: 'price',
			groupBy: ['genre'],
			show: 'highest',
		});
		expect(sentence).toMatch(/^Essay has the highest mean price: 31\b.*1 row with no price/);
		expect(sentence).not.toMatch(/Novel|Poetry/);
		expect(facts).toContainEqual({
			value: 31,
			statistic: 'mean',
			columns: ['price'],
			group: ['Essay'],
			rank: 'highest',
		});
	});

	test('names ties, even where rounding in the sums differs', async () => {
		const table = tableOf({ team: ['red', 'red', 'blue', 'green'], score: [0.1, 0.2, 0.3, 0.2] });
		const { items, sentence } = await analyze(table, 'aggregate', {
			statistic: 'sum',
			column: 'score',
			groupBy: ['team'],
			show: 'highest',
		});
		expect(items.map(({ team }) => team)).toEqual(['red', 'blue']);
		expect(sentence).toMatch(/^red and blue tie/);
	});

	test('keeps rows with no group as an item, but never as the winner', async () => {
		const table = tableOf({ team: [null, 'red', 'blue'], score: [9, 2, null] });
		const args = { statistic: 'sum', column: 'score', groupBy: ['team'] };
		expect((await analyze(table, 'aggregate', args)).items).toEqual([
			{ team: 'blue', sum: null },
			{ team: 'red', sum: 2 },
			{ team: null, sum: 9 },
		]);
		expect(await said(table, 'aggregate', { ...args, show: 'highest' })).toMatch(
			/^red has the highest.*1 row with no team/,
		);
	});

	test('writes years whole, large figures grouped, and a mean of true and false as a share', async () => {
		expect(await said(books, 'aggregate', { statistic: 'max', column: 'year' })).toContain(' 2011');
		expect(await said(books, 'aggregate', { statistic: 'sum', column: 'pages' })).toContain(
			' 3,360',
		);
		expect(
			await said(tableOf({ paid: [true, false, false] }), 'aggregate', {
				statistic: 'mean',
				column: 'paid',
			}),
		).toContain('0.333 (33.33%)');
	});

	test('a percent of a value that the selected rows lack is zero', async () => {
		const args = { statistic: 'percent', meeting: ['genre = poetry'], where: ['year > 1970'] };
		expect(await said(books, 'aggregate', args)).toMatch(/^0% of the 3 rows/);
	});

	test('gives dates as dates, and their spread in days', async () => {
		const table = tableOf({ sold: ['2024-03-01', '2024-02-01', null] });
		expect((await analyze(table, 'aggregate', { statistic: 'min', column: 'sold' })).items).toEqual(
			[{ min: '2024-02-01' }],
		);
		expect(
			(await analyze(table, 'aggregate', { statistic: 'range', column: 'sold' })).items,
		).toEqual([{ range: 29 }]);
	});

	test.each(['__proto__', 'constructor', 'count', 'it\'s "a" `name`', 'a, b'])(
		'groups by a column called %s',
		async (name) => {
			const table = tableOf(Object.fromEntries([[name, ['x', '__proto__', 'x']]]));
			const { items } = await analyze(table, 'aggregate', { statistic: 'count', groupBy: [name] });
			expect(items.map(Object.values)).toEqual([
				['__proto__', 1],
				['x', 2],
			]);
		},
	);
});

test('a value that does not fit is counted and shown, and is not taken for a missing one', async () => {
	const table = tableOf({ weight: [...Array(1200).fill('2'), '12 kg', ''] });
	expect((await analyze(table, 'describe')).items[0]).toMatchObject({
		count: 1201,
		missing: 1,
		misfits: 1,
		misfitExamples: ['12 kg'],
		distinct: 2,
		mean: 2,
	});
	expect(await said(table, 'aggregate', { statistic: 'sum', column: 'weight' })).toMatch(
		/2,400.*1 row with no weight.*"12 kg"/,
	);
	expect(await said(table, 'missingValues')).toMatch(/: 1 \(.*"12 kg"/);
	expect(
		(await analyze(table, 'valueCounts', { column: 'weight' })).items.map(({ weight }) => weight),
	).toEqual([2, '12 kg', null]);
});

test('missing values are listed worst first, and none is a figure of zero', async () => {
	expect((await analyze(books, 'missingValues')).items[0]).toEqual({
		column: 'price',
		missing: 1,
		percent: 10,
		rows: 10,
		incompleteRows: 1,
	});
	const { sentence, facts } = await call(books, 'missingValues', { columns: ['pages'] });
	expect(sentence).toMatch(/no missing values in pages/);
	expect(facts).toContainEqual({ value: 0, statistic: 'missing', columns: ['pages'] });
});

describe('having', () => {
	const table = tableOf({ kind: ['a', 'a', 'b', 'c'], n: [1, 2, 9, null] });
	const mean = { statistic: 'mean', column: 'n', groupBy: ['kind'] };

	test('keeps the groups whose figure meets it', async () => {
		expect(await analyze(table, 'aggregate', { ...mean, having: ['mean < 9'] })).toMatchObject({
			items: [{ kind: 'a', mean: 1.5 }],
			total: 1,
		});
	});

	test.each([['kind = a'], ['mean > high'], ['mean is missing']])('refuses %s', async (text) => {
		expect(await refusal(table, 'aggregate', { ...mean, having: [text] })).toMatch(
			/like "mean > 20"/,
		);
	});
});

test('"or" joins conditions, and stays text inside a value', async () => {
	const table = tableOf({ kind: ['this or that', 'a', 'b'], n: [1, 2, 9] });
	const count = async (text) =>
		(await call(table, 'aggregate', { statistic: 'count', where: [text] })).sentence;
	expect(await count('kind = a or n > 5')).toMatch(/^There are 2 rows where kind = a or n > 5/);
	expect(await count('kind = this or that')).toMatch(/^There is 1 row/);
});

test('a percent with a column is a share of its total', async () => {
	const table = tableOf({ kind: ['a', 'a', 'b', 'b'], n: [1, 2, 9, null] });
	const args = { statistic: 'percent', column: 'n', meeting: ['kind = a'] };
	expect((await analyze(table, 'aggregate', args)).items).toMatchObject([{ percent: 25 }]);
});

describe('find rows', () => {
	test('names every row that ties for the lowest, and sorts gaps last', async () => {
		expect(await said(books, 'findRows', { sortBy: 'price', order: 'lowest' })).toMatch(
			/is 6, shared by 2 rows: Odes .* and Howl /,
		);
		const { items } = await analyze(books, 'findRows', {
			sortBy: 'price',
			order: 'lowest',
			columns: ['title'],
		});
		expect(items.map(({ title }) => title).join()).toBe(
			'Odes,Howl,Ariel,Emma,Beloved,Dune,Sapiens,Ulysses,Cosmos,Walden',
		);
	});

	test('sorts text in dictionary order', async () => {
		const table = tableOf({ name: ['bo', null, 'Ćao', 'Zed', 'Ann', 'Zed'] });
		const names = async (args) =>
			(await analyze(table, 'findRows', { sortBy: 'name', ...args })).items.map(({ name }) => name);
		expect(await names({ order: 'lowest' })).toEqual(['Ann', 'bo', 'Ćao', 'Zed', 'Zed', null]);
		expect(await names({ limit: 3 })).toEqual(['Zed', 'Zed', 'Ćao']);
	});

	test('on a wide table shows the name and the columns used', async () => {
		const filler = Object.fromEntries(
			[...Array(30).keys()].map((index) => [`c${index}`, [1, 2, 3]]),
		);
		const { data } = await call(
			tableOf({ ...{ score: [5, 9, 7], name: ['Ann', 'Bo', 'Cy'] }, ...filler }),
			'findRows',
			{ sortBy: 'score' },
		);
		expect(data.items).toEqual([{ name: 'Bo', score: 9 }]);
	});
});

describe('duplicates', () => {
	test('ignores the row_number that Google Sheets adds, and says so', async () => {
		const table = tableOf({ row_number: [2, 3], name: ['Ann', 'Ann'], note: ['', ''] });
		const { sentence, items } = await analyze(table, 'duplicates');
		expect(sentence).toMatch(/1 duplicate row.*ignoring row_number/);
		expect(items).toEqual([{ name: 'Ann', note: null, count: 2, rows: [1, 2] }]);
	});

	test('numbers rows as the source does, whatever the filter', async () => {
		const { items } = await analyze(books, 'duplicates', {
			columns: ['price'],
			where: ['genre = Poetry'],
		});
		expect(items).toEqual([{ price: 6, count: 2, rows: [2, 6] }]);
	});

	test('tells values that do not fit from each other and from gaps', async () => {
		const table = tableOf({ weight: [...Array(60).keys(), '12 kg', '13 kg', null] });
		expect((await analyze(table, 'duplicates')).items).toEqual([]);
	});
});

test('outliers of a column are its rows, with the bounds', async () => {
	const { items } = await analyze(books, 'outliers', { column: 'price' });
	expect(items).toEqual([
		expect.objectContaining({ title: 'Cosmos', outlier: 'high', lower: -1, upper: 23 }),
	]);
});

test('a column that does not vary has no correlation, and no test', async () => {
	const table = tableOf({ x: [0.1, 0.1, 0.1, 0.1], y: [1, 2, 3, 5], group: ['a', 'a', 'b', 'b'] });
	expect((await analyze(table, 'correlation')).items[0]).toMatchObject({ r: null, p: null });
	expect(await refusal(table, 'statisticalTest', { column: 'x', by: 'group' })).toContain(
		'do not vary',
	);
});

test.each([
	[{ column: 'pages', by: 'genre' }, 'one-way ANOVA'],
	[{ column: 'genre', by: 'pages' }, 'one-way ANOVA'],
	[{ column: 'pages', by: 'genre', where: ['genre != Essay'] }, "Welch's t-test"],
	[{ column: 'pages', mean: 300 }, 'one-sample t-test'],
	[{ column: 'genre', by: 'author' }, 'chi-square test'],
	[{ column: 'pages' }, "D'Agostino-Pearson test"],
])('the test for %j is the %s', async (args, name) => {
	expect((await analyze(books, 'statisticalTest', args)).items[0].test).toBe(name);
});
