import { answer, callTool, runAgent, say } from '../kit';
import { bills, lastTold } from './fixtures';

const answerExample = '{ "day": "Mon", "meanTip": 1 }';
const byDay = callTool(
	'aggregate',
	{ statistic: 'mean', column: 'tip', groupBy: ['day'] },
	'report',
);
const object = (value) => say(JSON.stringify(value));

function ask(options, replies): Promise<any> {
	return runAgent({
		prompt: 'What is the mean tip by day?',
		items: bills,
		tools: ['toolAggregate'],
		parameters: { options },
		script: [byDay, ...replies],
	});
}

it('gives the answer in words and as an object like the example', async () => {
	const { result, requests } = await ask({ answerExample }, [object({ day: 'Sun', meanTip: 3.5 })]);
	expect(result).toMatchObject({ status: 'answered', output: expect.stringContaining('3.5') });
	expect(result.structured).toEqual({ day: 'Sun', meanTip: 3.5 });
	expect(requests[1].format.required).toEqual(['day', 'meanTip']);
});

it('checks the object against the whole schema, and says what to mend', async () => {
	const answerSchema = JSON.stringify({
		type: 'object',
		properties: { day: { type: 'string', pattern: '^[A-Z][a-z]{2}$' } },
	});
	const { result, requests } = await ask({ answerSchema }, [
		object({ day: 'sunday' }),
		object({ day: 'Sun' }),
	]);
	expect(lastTold(requests[2])).toMatch(/day.*pattern/);
	expect(result.structured).toEqual({ day: 'Sun' });
});

it.each([
	['an invented figure', { day: 'Sun', meanTip: 9.99 }, 'unverified'],
	["another group's figure", { day: 'Sat', meanTip: 3.5 }, 'unverified'],
	['a missing key', { day: 'Sun' }, 'no_answer'],
])('gives no object that has %s', async (_, value, status) => {
	const { result } = await ask({ answerExample }, [object(value), object(value)]);
	expect(result.status).toBe(status);
	expect(result).not.toHaveProperty('structured');
});

it.each([
	[{ answerSchema: '{ "type": ' }, 'not valid JSON'],
	[{ answerSchema: '[1]' }, 'not a JSON Schema'],
	[{ answerSchema: '{}', answerExample }, 'Both'],
])('refuses %j before it asks the model', async (options, message) => {
	await expect(runAgent({ prompt: 'Hello', parameters: { options } })).rejects.toThrow(message);
});

const withText = (text, rest = {}) => ({ type: 'object', properties: { text }, ...rest });

function hello(schema, script): Promise<any> {
	return runAgent({
		prompt: 'Hello',
		parameters: { options: { answerSchema: JSON.stringify(schema) } },
		script,
	});
}

it.each([
	['a pattern that is no grammar', withText({ type: 'string', pattern: '(?=H)\\w+\\b' })],
	['huge bounds', withText({ type: 'string', maxLength: 1e9 }, { maxProperties: 1e9 })],
	['a huge list', { type: 'object', properties: { list: { type: 'array', minItems: 1e6 } } }],
	['recursion', { type: 'object', properties: { left: { $ref: '#' }, right: { $ref: '#' } } }],
	['boolean schemas', { type: 'object', properties: { text: true, never: false } }],
	['a huge enum', withText({ enum: ['Hi', ...Array.from({ length: 5000 }, (_, i) => `v${i}`)] })],
	['an odd format', withText({ type: ['string', 'null'], format: 'no-such-format' })],
])('sends Ollama a plain schema in place of %s', async (_, schema) => {
	const { result, requests } = await hello(schema, [answer('Hi'), object({ text: 'Hi' })]);
	const sent = JSON.stringify(requests[1].format);
	expect(sent).not.toMatch(/"(pattern|format|\$ref|m(in|ax)[A-Z]\w+)":|:(true|false)/);
	expect(sent.length).toBeLessThan(100_000);
	expect(result.structured).toEqual({ text: 'Hi' });
});

it.each([
	['a reference to nothing', withText({ $ref: '#/nowhere' })],
	['a reference to itself', { $ref: '#' }],
	['a broken pattern', withText({ type: 'string', pattern: '(' })],
])('names Answer Schema as the cause when it holds %s', async (_, schema) => {
	const run = hello(schema, [answer('Hi'), object({ text: 'Hi' })]);
	await expect(run).rejects.toThrow('Answer Schema');
});
