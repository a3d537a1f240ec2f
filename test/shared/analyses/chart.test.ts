import { books } from './books';
import { analyze, call, refusal, tableOf } from './call';

const specOf = async (table, args) => (await analyze(table, 'chart', args)).items[0].spec;

test('the model gets an account and the reader a PNG', async () => {
	const { data, sentence, attachments } = await call(books, 'chart', { type: 'bar', x: 'genre' });
	expect(sentence).toMatch(/bar chart of number of rows by genre.*Novel \(4\)/);
	expect(JSON.stringify(data)).not.toContain('encoding');
	expect(Buffer.from(attachments[0].content).toString('latin1', 1, 4)).toBe('PNG');
});

test('bars are computed from the table, highest first', async () => {
	const { data } = await specOf(books, { type: 'bar', x: 'genre', y: 'pages', statistic: 'sum' });
	expect(data.values).toEqual([
		{ x: 'Novel', y: 1930 },
		{ x: 'Essay', y: 950 },
		{ x: 'Poetry', y: 480 },
	]);
});

test('a line places periods in time, so that a gap shows', async () => {
	const table = tableOf({ sold: ['2024-11-05', '2024-01-31', '2024-02-01'] });
	const { data } = await specOf(table, { type: 'line', x: 'sold', period: 'quarter' });
	expect(data.values).toEqual([
		{ x: Date.UTC(2024, 0), y: 2 },
		{ x: Date.UTC(2024, 9), y: 1 },
	]);
});

test('a histogram puts a value on an edge in the bin that starts there', async () => {
	const { data } = await specOf(tableOf({ share: [0, 0.3, 0.3, 0.7, 2.3, null] }), {
		type: 'histogram',
		x: 'share',
	});
	expect(data.values.filter(({ y }) => y > 0).map(({ x, y }) => [x, y])).toEqual([
		[0, 1],
		[0.3, 2],
		[0.7, 1],
		[2.3, 1],
	]);
});

test('a box has the quartiles, whiskers at the last usual values, and the outliers', async () => {
	const { data, layer } = await specOf(books, { type: 'box', x: 'price' });
	expect(data.values).toEqual([{ label: 'price', low: 6, q1: 8, median: 11, q3: 14, high: 15 }]);
	expect(layer.at(-1).data.values).toEqual([{ label: 'price', low: 48 }]);
});

test('a scatter of many rows is a sample, and the chart says so', async () => {
	const rows = [...Array(3500).keys()];
	const { data, title } = await specOf(tableOf({ a: rows, b: rows }), {
		type: 'scatter',
		x: 'a',
		y: 'b',
	});
	expect(new Set(data.values.map(({ x }) => x)).size).toBe(3000);
	expect(title.subtitle).toContain('a sample of 3,000 of 3,500 points');
});

test('names and values stay text, whatever they hold', async () => {
	const [name, labels] = [
		'a.b["c"] </text> \\',
		['__proto__', '<b>\u0007&amp;', "') + datum.x + ('", 'toString'],
	];
	const { data } = await specOf(tableOf({ [name]: labels, kind: labels }), {
		type: 'bar',
		x: name,
		color: 'kind',
	});
	expect(data.values.map(({ x }) => x)).toEqual(labels);
});

test.each([
	[{ type: 'scatter', x: 'pages' }, '"y" is required'],
	[{ type: 'histogram', x: 'genre' }, 'a histogram needs a number column'],
	[{ type: 'bar', x: 'genre', where: ['pages < 0'] }, 'no values to draw'],
])('%j is refused', async (args, message) => {
	expect(await refusal(books, 'chart', args)).toContain(message);
});
