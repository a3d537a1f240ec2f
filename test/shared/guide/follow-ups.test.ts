import { askAbout, firstChoice, shop } from './shop';

const blindly = ({ format }) => firstChoice(format);
const before = { statistic: 'mean', column: 'tax', where: ['region = North'] };
const call = {
	id: 'earlier',
	tool: 'aggregate',
	rawArguments: before,
	arguments: before,
	repairs: [],
	ms: 0,
};
const history = [{ prompt: 'Mean tax in the North?', calls: [call], answer: '2.38' }];

test.each([
	['And for members only?', { where: ['region = North', 'member = Yes'] }],
	['What about the South?', { where: ['region = South'] }],
	['And the median?', { statistic: 'median' }],
	['And for items?', { column: 'items' }],
	['And by day?', { groupBy: ['day'] }],
	['Now by region', { groupBy: ['region'], where: undefined }],
	['And how many?', { statistic: 'count', column: undefined }],
])('"%s" changes only what it names', async (prompt, change) => {
	const { results, status } = await askAbout(shop, prompt, blindly, { history });
	expect(results.map(({ args }) => args)).toEqual([{ ...before, ...change }]);
	expect(status).toBe('answered');
});

test('a whole new question keeps nothing of the turn before', async () => {
	const { results } = await askAbout(shop, 'What is the total tax?', blindly, { history });
	expect(results[0].args).toEqual({ statistic: 'sum', column: 'tax' });
});

test("a rejection's feedback changes the call that was rejected", async () => {
	const gate = ({ arguments: args }) =>
		args.statistic === 'mean'
			? { approved: false, feedback: 'Use the median instead.' }
			: { approved: true };
	const { results } = await askAbout(shop, 'Which day has the highest mean tax?', blindly, {
		gate,
	});
	expect(results[0].args).toEqual({
		statistic: 'median',
		column: 'tax',
		groupBy: ['day'],
		show: 'highest',
	});
});

test('with no Data Quality tool, a verdict rests on the three basic checks', async () => {
	const reply = (request, step) => (step === 0 ? blindly(request) : { answer: 'Nearly.' });
	const { results } = await askAbout(shop, 'Is this ready for analysis?', reply);
	expect(results.map(({ tool }) => tool)).toEqual(['missing_values', 'duplicates', 'outliers']);
});

test('an answer that stops at a colon is asked for again', async () => {
	const replies = [{ answer: 'I can do this:' }, { answer: 'I can describe the table.' }];
	expect((await askAbout(shop, 'Hello', (_, step) => replies[step])).output).toBe(
		replies[1].answer,
	);
});
