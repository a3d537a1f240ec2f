import { askAbout, firstChoice, shop } from './shop';

const covers = ['hard (sewn)', 'hard (glued)', 'paper', 'paper', 'hard (sewn)', 'spiral', 'paper'];
const rows = shop.map((row, index) => ({ ...row, cover: covers[index] }));
const ask = (question, table = rows) =>
	askAbout(table, question, ({ format }) => firstChoice(format));

test.each([
	['How many rows have a tax higher than their items?', /^There are 2 rows where tax > items/],
	['How many rows have more items than tax?', /^There are 3 rows where items > tax/],
	['How many rows have items over twice the tax?', /^There are 0 rows/],
	['How many rows have 1, 2 or 6 items?', /^There are 5 rows/],
	[
		'How many rows are on Friday or in the South?',
		/^There are 4 rows where day = Fri or region = South/,
	],
	['How many rows have a tax under 1.5 or over 3?', /^There are 2 rows/],
	['How many rows are not on Friday or Saturday?', /^There are 3 rows/],
	['How many rows have a hard cover?', /^There are 3 rows/],
	['How many rows do not have a hard cover?', /^There are 4 rows/],
	[
		'How many rows have a note that contains the word if?',
		/^There is 1 row where note contains if/,
	],
	['How many rows have no note recorded?', /^There are 5 rows/],
	['How many rows are from between March and June?', /^There are 3 rows/],
	['How many rows are from December to January?', /^There are 4 rows/],
	['How many rows are from December 4?', /^There is 1 row/],
	['How many rows have over 2 in both tax and items?', /^There is 1 row/],
	['How many rows have over 2 in tax or items?', /^There are 4 rows/],
	['What is the interquartile range of tax?', /^The interquartile range of tax is 0.5,/],
	['What is the busiest region?', /^North has the highest number of rows: 4/],
	["How many rows don't have a note?", /^There are 5 rows/],
	['Are there any rows with over 5 items?', /^There is 1 row/],
	['How much tax was there in the North?', /^The total tax is 9.5,/],
	['Which days have a mean tax of at least 2?', /^2 groups by day .*: Sun: 2.83; Sat: 2\./],
	['How many days have more than 2 rows?', /^1 group by day .*: Sun: 3\./],
	['Which day has the second highest mean tax?', /Sun: 2.83; Sat: 2\.$/],
	['Which day has the most covers?', /^Sun has the highest number of distinct cover values: 3/],
	['Which is higher on average, tax or items?', /mean tax is 2.14.*mean items is 2.71/s],
	['Do members pay more than non-members?', /^Mean total_cost by member/],
	['Is the tax significantly different in the North?', /between North and South/],
])('%s', async (question, answer) => {
	expect(await ask(question)).toMatchObject({
		status: 'answered',
		output: expect.stringMatching(answer),
	});
});

test('a column that is named like a statistic is the column', async () => {
	const table = [
		{ median: 3, n: 1 },
		{ median: 9, n: 2 },
		{ median: 4, n: 3 },
	];
	expect((await ask('What is the highest median?', table)).output).toMatch(
		/^The maximum median is 9/,
	);
});
