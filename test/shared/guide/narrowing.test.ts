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
	['Delete the tax column', blindly, 'only read the table'],
])('code words the refusal of "%s"', async (question, reply, words) => {
	const { output, results } = await askAbout(shop, question, reply);
	expect(output).toContain(words);
	expect(results).toEqual([]);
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
		plot correlated outliers its that with zebra than average`.split(/\s+/);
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
