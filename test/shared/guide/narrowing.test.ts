import fc from 'fast-check';
import { askAbout, firstChoice, shop } from './shop';

const blindly = ({ format }) => firstChoice(format);
const meaning = (means) => (request, step) => (step === 0 ? means : blindly(request));
const callsOf = ({ results }) => results.map(({ tool, args }) => ({ [tool]: args }));
const aggregate = (statistic, more = {}) => ({ aggregate: { statistic, ...more } });

test.each([
	['What is the mean tax on Sundays?', aggregate('mean', { column: 'tax', where: ['day = Sun'] })],
	[
		'median cost for members in the North in 2021',
		aggregate('median', {
			column: 'total_cost',
			where: ['region = North', 'ordered = 2021', 'member = Yes'].sort(),
		}),
	],
	['How many rows have at least 3 items?', aggregate('count', { where: ['items >= 3'] })],
	['How many rows are not in the South?', aggregate('count', { where: ['region != South'] })],
	['How many rows are from March 2020?', aggregate('count', { where: ['ordered = 2020-03'] })],
	['How many rows are from December?', aggregate('count', { where: ['ordered = December'] })],
	['How many rows have no note?', aggregate('count', { where: ['note is missing'] })],
	['How many regions are there?', aggregate('distinct', { column: 'region' })],
	['total tax per region', aggregate('sum', { column: 'tax', groupBy: ['region'] })],
	['mean tax per item', aggregate('mean', { column: 'tax / items' })],
	[
		'Which day has the lowest average tax?',
		aggregate('mean', { column: 'tax', groupBy: ['day'], show: 'lowest' }),
	],
	[
		'What percent of the rows in the North are members?',
		aggregate('percent', { meeting: ['member = Yes'], where: ['region = North'] }),
	],
	[
		'How many rows are from Q1 2020?',
		aggregate('count', { where: ['ordered <= 2020-03', 'ordered >= 2020-01'] }),
	],
	[
		'How many rows are from the 2020s?',
		aggregate('count', { where: ['ordered <= 2029', 'ordered >= 2020'] }),
	],
	['How many rows are on weekends?', aggregate('count', { where: ['day = Sat', 'day = Sun'] })],
	['How many rows are cheaper than 20?', aggregate('count', { where: ['total_cost < 20'] })],
	['How many rows have a note listed?', aggregate('count', { where: ['note is not missing'] })],
	[
		'How many items were there in 2021?',
		aggregate('sum', { column: 'items', where: ['ordered = 2021'] }),
	],
	[
		'Which region had the most items in 2021?',
		aggregate('sum', {
			column: 'items',
			groupBy: ['region'],
			show: 'highest',
			where: ['ordered = 2021'],
		}),
	],
	[
		'Which region is the least expensive?',
		aggregate('mean', { column: 'total_cost', groupBy: ['region'], show: 'lowest' }),
	],
	[
		'Which region has the most missing notes?',
		aggregate('count', { groupBy: ['region'], show: 'highest', where: ['note is missing'] }),
	],
	[
		'What share of all items is from the South?',
		aggregate('percent', { column: 'items', meeting: ['region = South'] }),
	],
	[
		'How did the mean tax change from 2020 to 2021?',
		aggregate('mean', {
			column: 'tax',
			groupBy: ['ordered'],
			period: 'year',
			where: ['ordered = 2020', 'ordered = 2021'],
		}),
	],
	[
		'What was the tax on the cheapest row?',
		{ find_rows: { sortBy: 'total_cost', order: 'lowest', columns: ['tax'] } },
	],
	['How many rows have a missing value?', { missing_values: { count: 'rows' } }],
	['top 2 rows by tax', { find_rows: { sortBy: 'tax', order: 'highest', limit: 2 } }],
	['Are any notes missing?', { missing_values: { columns: ['note'] } }],
])('leaves no way to drop or add a part of "%s"', async (question, call) => {
	const outcome = await askAbout(shop, question, blindly);
	for (const { args } of outcome.results) args.where?.sort();
	expect(callsOf(outcome)).toEqual([call]);
	expect(outcome).toMatchObject({ status: 'answered', output: outcome.results[0].sentence });
});

test('each part of a question gets its call, in one step', async () => {
	const question = 'What are the mean and median tax? Also, are there duplicates?';
	const outcome = await askAbout(shop, question, blindly);
	expect(callsOf(outcome)).toEqual([
		aggregate('mean', { column: 'tax' }),
		aggregate('median', { column: 'tax' }),
		{ duplicates: {} },
	]);
	expect(outcome.usage.modelCalls).toBe(1);
});

test.each([
	['Summarize the column with the most missing values', { describe: { columns: ['note'] } }],
	[
		'Which day has the most rows, and what is its mean tax?',
		aggregate('mean', { column: 'tax', where: ['day = Sun'] }),
	],
	['How many rows have more than the median tax?', aggregate('count', { where: ['tax > 2'] })],
])('a result decides the next call in "%s"', async (question, call) => {
	expect(callsOf(await askAbout(shop, question, blindly)).slice(1)).toEqual([call]);
});

test("a synonym becomes a condition through the model's account of it", async () => {
	const outcome = await askAbout(shop, 'mean tax of the shops', meaning({ shops: 'none' }));
	expect(outcome.results[0].args.where).toBeUndefined();
	const linked = await askAbout(
		shop,
		'mean tax of arctic shops',
		meaning({ 'arctic shops': 'north' }),
	);
	expect(linked.results[0].args.where).toEqual(['region = North']);
});

test.each([
	[
		'What is the average weight?',
		meaning({ weight: 'none' }),
		'cannot answer that from this table',
	],
	['How many rows were refunded?', meaning({ refunded: 'none' }), 'nothing in it for "refunded"'],
	[
		'What is the mean tax in Atlantis?',
		meaning({ Atlantis: 'none' }),
		'nothing in it for "Atlantis"',
	],
	['What is the mean age?', meaning({ age: 'items' }), 'nothing in it for "age"'],
	['What will the tax be next year?', blindly, 'cannot predict'],
	['Delete the tax column', blindly, 'only read the table'],
])('code words the refusal of "%s"', async (question, reply, words) => {
	const { output, status, results } = await askAbout(shop, question, reply);
	expect(output).toContain(words);
	expect(status).toBe('no_answer');
	expect(results).toEqual([]);
});

test('the model is asked about a word without the question, and then gets the question alone', async () => {
	const { requests } = await askAbout(shop, 'mean levy', meaning({ levy: 'tax' }));
	const asked = requests.map(({ messages }) => messages.slice(1).map(({ content }) => content));
	expect(asked).toEqual([['What does the table call "levy"?'], ['mean levy']]);
});

test('a table with a column for each year gives a change, and refuses a year that it lacks', async () => {
	const wide = [
		{ city: 'Oslo', 2001: 10, 2002: 12, 2003: 19 },
		{ city: 'Rome', 2001: 20, 2002: 22, 2003: 21 },
	];
	const ask = async (question) => (await askAbout(wide, question, blindly)).output;
	expect(await ask('Which city rose the most from 2001 to 2003?')).toMatch(/^Oslo .*: 9\b/);
	expect(await ask('What is the mean for 1999?')).toContain('nothing in it for "1999"');
});

test('advice is given in the words of the model', async () => {
	const advice = 'Most of note is missing, so I would drop it.';
	const question = 'Which column has the most missing values? Should I clean or drop it?';
	const reply = (request, step) => (step === 0 ? blindly(request) : { answer: advice });
	expect(await askAbout(shop, question, reply)).toMatchObject({
		status: 'answered',
		output: advice,
	});
});

test('a call that ignores a named value is sent back, and then held back', async () => {
	const reply = () => ({ calls: [aggregate('mean', { column: 'tax' })], then: 'report' });
	const { status, output, requests } = await askAbout(shop, 'mean tax on Sunday', reply);
	expect(requests[1].messages.at(-1).content).toContain('"Sunday", which no call used');
	expect(status).toBe('unverified');
	expect(output).toContain('over all 7 rows');
});

test('the description of 500 columns stays short, and the one that is asked for is found', async () => {
	const wide = [1, 2].map((row) =>
		Object.fromEntries(Array.from({ length: 500 }, (_, i) => [`sensor_${i}`, i * row + 0.5])),
	);
	const { transcript, output } = await askAbout(wide, 'What is the mean of sensor_432?', blindly);
	expect(transcript.system.split('The table has')[1].length).toBeLessThan(1000);
	expect(transcript.note).toBe('Further columns: sensor_432 (number)');
	expect(output).toContain('648.5');
});

test('the system message is the same for every question, so that it stays cached', async () => {
	const [a, b] = await Promise.all(
		['mean tax', 'Any duplicates?'].map((q) => askAbout(shop, q, blindly)),
	);
	expect(a.transcript.system).toBe(b.transcript.system);
});

test('any jumble of question words gives a schema that Ollama can compile, and an ending', async () => {
	const words =
		`which what how many most highest mean median total percent of per by each and or , ? the
		day region member tax items ordered note cost Sunday North 3 2021 over between top not no missing
		cheapest least weekends Q1 share rose never plot correlated outliers its that with zebra than average`.split(
			/\s+/,
		);
	const jumbles = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 10 });
	const property = fc.asyncProperty(jumbles, async (jumble) => {
		const { requests, output } = await askAbout(shop, jumble.join(' '), ({ format }) => {
			const reply = firstChoice(format);
			return reply.calls?.some((call) => call.chart) ? { answer: 'Done' } : reply;
		});
		expect(JSON.stringify(requests.map(({ format }) => format))).not.toMatch(
			/"(enum|anyOf|prefixItems)":\[\]/,
		);
		expect(output).not.toBe('');
	});
	await fc.assert(property, { seed: 4, numRuns: 150 });
});
