import { findFigures } from '../../../nodes/shared/agent/grounding/figures';
import { askAbout, firstChoice, shop } from '../guide/shop';

const calls = [
	{ aggregate: { statistic: 'mean', column: 'total_cost', groupBy: ['day'] } },
	{ missing_values: { columns: ['note'] } },
	{ aggregate: { statistic: 'count', where: ['items > 3'] } },
];

function claim(text, prompt = 'Comment on this.', made = calls) {
	return askAbout(shop, prompt, (_, step) =>
		step === 0 && made.length > 0 ? { calls: made, then: 'continue' } : { answer: text },
	);
}

test.each([
	'Sunday has the highest average total cost, at $30.25.',
	'The mean is 30.3 on Sunday and 12.5 on Friday.',
	'Sun and Fri have 30.25 and 12.5, respectively.',
	'Am Sonntag sind es 30,25.',
	'The mean on Sunday is about 30, based on 7 rows.',
	'note has five missing values (71.4%), out of 7 rows.',
	'1. Look at note.\n2. It has 5 missing values.',
	'Sunday leads Friday. The gap is 30.25 - 12.5 = 17.75.',
	'Two rows have more than 3 items.',
	'You should drop a column if more than 50% of it is missing.',
	'The table has 7 rows and 8 columns.',
	'There are missing values in note, but tax looks fine.',
	'One of the columns is sparse, and I would drop that one.',
])('traces: %s', async (text) => {
	expect(await claim(text)).toMatchObject({ status: 'answered', output: text });
});

test.each([
	['an invented figure', 'The mean on Sunday is 31.4.'],
	['an invented figure in words', 'There are twenty-two orders.'],
	['an invented fraction', 'Half of the notes are missing.'],
	['the wrong group', 'The mean total cost on Friday is 30.25.'],
	['the wrong statistic', 'The median total cost on Sunday is 30.25.'],
	['the wrong column', 'The mean tax on Sunday is 30.25.'],
	["a group's figure given as the whole table's", 'Overall, the mean total cost is 30.25.'],
	['the wrong winner', 'Friday has the highest mean.'],
	['a count given as a mean', 'The mean total cost is 7.'],
	['a count given as a percentage', '5% of note is missing.'],
	['a zero that contradicts the result', 'There are no missing values.'],
	['a zero that nothing looked for', "The table doesn't have any duplicates."],
	['a flaw on a column that has none', 'There are missing values in note and tax.'],
	['wrong working', 'The gap is 30.25 - 12.5 = 19.'],
	['a finding inside advice', 'You should drop note because over 90% is missing.'],
	['an invented date', 'The first order was on 2019-04-01.'],
])('holds back %s, and gives the tools their say', async (_, text) => {
	const { status, output, grounding, transcript } = await claim(text);
	expect(status).toBe('unverified');
	expect(output).not.toContain(text);
	expect(output).toContain('Sun: 30.25');
	expect(grounding.unverified).not.toEqual([]);
	expect(transcript.steps.map((step) => step.answer?.text)).toEqual([undefined, text, text]);
});

test("the question's figure may be denied, and never confirmed", async () => {
	const prompt = 'Is the mean on Sunday 9.99? Explain.';
	expect((await claim('No, it is 30.25, not 9.99.', prompt)).status).toBe('answered');
	expect((await claim('Yes, the mean is 9.99.', prompt)).status).toBe('unverified');
});

test('"no missing values" needs a call that looked at all of them', async () => {
	const text = 'There are no missing values.';
	const looked = (columns) => claim(text, 'Comment.', [{ missing_values: { columns } }]);
	expect((await claim(text, 'Comment.', [])).status).toBe('unverified');
	expect((await looked(['tax'])).status).toBe('unverified');
	const complete = shop.map(({ note: _, ...row }) => row);
	const replies = [{ calls: [{ missing_values: {} }], then: 'continue' }, { answer: text }];
	expect((await askAbout(complete, 'Comment.', (_, step) => replies[step])).output).toBe(text);
});

test('the model gets one chance to correct itself, and is told what the figure is', async () => {
	const replies = [
		{ calls, then: 'continue' },
		{ answer: 'The mean on Friday is 30.25.' },
		{ answer: 'The mean on Friday is 12.5.' },
	];
	const { output, grounding, requests } = await askAbout(shop, 'Comment.', (_, i) => replies[i]);
	expect(requests[2].messages.at(-1).content).toContain('is the mean of total_cost for Sun');
	expect(output).toBe('The mean on Friday is 12.5.');
	expect(grounding.figures).toMatchObject([{ text: '12.5', start: 22, source: 'call_1' }]);
});

test.each([
	['1,234.5', 1234.5],
	['1.234,5', 1234.5],
	['-$3.20', -3.2],
	['2.5 million', 2_500_000],
	['1.2e-4', 0.00012],
	['two hundred and forty-four', 244],
	['three point two six', 3.26],
])('reads %s', (text, value) => {
	expect(findFigures(text).map(({ readings }) => readings[0].value)).toEqual([
		expect.closeTo(value, 9),
	]);
});

test.each([
	'Which day has the highest mean tax?',
	'Are any taxes missing?',
	'What is the standard deviation of tax in the North?',
	'Which row in the South is the most expensive?',
	'How many rows have a note listed?',
])("a model that repeats the tool's sentence for '%s' is not held back", async (question) => {
	const echo = ({ format, messages }, step) =>
		step === 0
			? { ...firstChoice(format), then: 'continue' }
			: { answer: messages.at(-1).content.replace(/^Result of \w+: /, '') };
	const { status, output, results } = await askAbout(shop, question, echo);
	expect([status, output]).toEqual(['answered', results[0].sentence]);
});

test.each([
	[3, 'answered'],
	[2, 'unverified'],
])('%i missing values across all columns is %s', async (count, status) => {
	const rows = [
		{ price: null, pages: null },
		{ price: null, pages: 5 },
		{ price: 4, pages: 6 },
		{ price: 7, pages: 8 },
	];
	const reply = (_, step) =>
		step === 0
			? { calls: [{ missing_values: {} }], then: 'continue' }
			: { answer: `It has ${count} missing values across the table.` };
	expect((await askAbout(rows, 'Are values missing?', reply)).status).toBe(status);
});
