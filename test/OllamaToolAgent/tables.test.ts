import { answer, callTool, callTools, file } from '../kit';
import { ask, callsOf, failureOf, lastWords, meanFareByCity, PROTOCOLS, trips } from './fixtures';

const tools = ['toolDescribe', 'toolAggregate', 'toolMissingValues'];
const prompt = 'What is the mean fare by city?';
const done = answer('Done');

async function firstCall(name, args, items = trips) {
	const { result } = await ask({
		protocol: 'native',
		tools,
		items,
		script: [callTool(name, args), done],
	});
	return callsOf(result)[0];
}
const described = (call) => call.result.data.items.map(({ column }) => column);

describe('what the model is told', () => {
	test('with data tools it gets a grammar of the real columns, and worked examples', async () => {
		const script = [callTool('aggregate', meanFareByCity, 'report')];
		const { requests, result } = await ask({ prompt, tools, script });
		const [{ format, tools: native, messages }] = requests;
		expect(native).toBeUndefined();
		expect(JSON.stringify(format)).toMatch(/"enum":\[[^\]]*"fare"/);
		expect(messages[0].content).toContain('{"aggregate":{"statistic"');
		expect(result).toMatchObject({ status: 'answered', usage: { modelCalls: 1 } });
		expect(result.output).toMatch(/Rome\D+40.*Oslo\D+15/s);
	});

	test.each(PROTOCOLS)(
		'%s: the true row count, the columns and small categories, but no rows',
		async (protocol) => {
			const items = Array.from({ length: 137 }, (_, n) => ({
				...trips[n % 3],
				note: `remark ${n}`,
			}));
			const { requests, result, hints } = await ask({
				protocol,
				items,
				tools,
				script: [answer('137 rows.')],
			});
			const system = requests[0].messages[0].content;
			for (const word of ['137', 'fare', 'Numbers', 'Oslo', 'Rome']) expect(system).toContain(word);
			expect(JSON.stringify(result)).not.toContain('remark 77');
			expect(result.grounding.withoutTools).toBe(true);
			expect(hints[0].message).toContain('without using a tool');
		},
	);

	test.each(PROTOCOLS)(
		'%s: each request extends the last, so that the cache serves it',
		async (protocol) => {
			const script = [callTool('missing_values'), callTool('aggregate', meanFareByCity), done];
			const { requests } = await ask({ protocol, prompt, tools, script });
			for (const [index, { messages, tools }] of requests.slice(0, -1).entries()) {
				expect(requests[index + 1].messages.slice(0, messages.length)).toEqual(messages);
				expect(requests[index + 1].tools).toEqual(tools);
			}
		},
	);
});

describe.each(PROTOCOLS)('answers under the %s protocol', (protocol) => {
	const calls = callTools([
		['aggregate', meanFareByCity],
		['missing_values', {}],
	]);

	test('each figure is traced to its call, and each call is a run of its node', async () => {
		const text = 'The mean fare is 40 in Rome and 15 in Oslo.';
		const { result, toolRuns } = await ask({
			protocol,
			prompt,
			tools,
			script: [calls, answer(text)],
		});
		expect(result).toMatchObject({ status: 'answered', output: text });
		expect(result.grounding.figures).toMatchObject([
			{ text: '40', source: 'call_1' },
			{ text: '15', source: 'call_1' },
		]);
		expect(toolRuns.map(({ node }) => node)).toEqual(['Aggregate', 'Missing Values']);
	});

	test.each(['The mean fare in Rome is 41.7.', 'The mean fare in Oslo is 40.'])(
		'%j never reaches the output',
		async (text) => {
			const { result } = await ask({
				protocol,
				prompt,
				tools,
				script: [calls, answer(text), answer(text)],
			});
			expect(result.status).toBe('unverified');
			expect(result.output).not.toContain(text);
			expect(result.output).toMatch(/Rome\D+40/);
		},
	);
});

describe('arguments as small models write them', () => {
	test('a column in list brackets, and a list as text', async () => {
		const one = await firstCall('aggregate', { statistic: 'max', column: '["age"]' });
		expect(one.result.data.items).toEqual([{ max: 50 }]);
		expect(described(await firstCall('describe', { columns: '["age","fare"]' }))).toEqual([
			'age',
			'fare',
		]);
	});

	test('a real column with brackets in its name wins', async () => {
		const items = [{ age: 1, '["age"]': 7 }];
		const call = await firstCall('aggregate', { statistic: 'max', column: '["age"]' }, items);
		expect(call.result.data.items).toEqual([{ max: 7 }]);
	});

	test.each([{ columns: '' }, { columns: null }, { columns: 'None' }, null])(
		'%j means all columns',
		async (args) => {
			expect(described(await firstCall('describe', args))).toEqual(['city', 'fare', 'age']);
		},
	);

	test('a real column called None still resolves', async () => {
		const call = await firstCall('describe', { columns: 'None' }, [{ None: 1, other: 2 }]);
		expect(described(call)).toEqual(['None']);
	});

	test('a misspelt column is shown in full, beside the real ones', async () => {
		const items = [{ region: 'north', sales: 1 }];
		const script = [callTool('aggregate', { statistic: 'count', groupBy: ['regoin'] }), done];
		const { requests } = await ask({ items, tools, script });
		expect(lastWords(requests[1])).toMatch(/regoin.*region.*sales/s);
	});
});

describe('where the table comes from', () => {
	const script = [callTool('aggregate', meanFareByCity, 'report')];
	const means = ({ results }) =>
		Object.fromEntries(results[0].data.items.map(({ city, mean }) => [city, mean]));

	test('an attached file gives what items give', async () => {
		const items = [file('trips.csv', 'city;fare\r\nOslo;10,0\r\nOslo;20,0\r\nRome;40,0\r\n')];
		const fromFile = await ask({ prompt, tools, script, items });
		expect(means(fromFile.result)).toEqual(means((await ask({ prompt, tools, script })).result));
	});

	test('a chat message is no table, and meets one through a named earlier node', async () => {
		const items = [{ sessionId: 's', action: 'sendMessage', chatInput: prompt }];
		const chat = { prompt: '', tools, script, items, earlier: { Trips: trips } };
		const error = await failureOf(ask(chat));
		expect(`${error.message} ${error.description}`).toContain('Source');
		const { result } = await ask({ ...chat, parameters: { source: 'node', sourceNode: 'Trips' } });
		expect(result.transcript.prompt).toBe(prompt);
		expect(means(result)).toEqual({ Oslo: 15, Rome: 40 });
	});

	test('a tool that names its own table reads that one, beside a tool on the input', async () => {
		const parameters = { source: 'node', sourceNode: 'Buses' };
		const both = ['toolDescribe', { node: 'toolDescribe', name: 'Describe Buses', parameters }];
		const script = (request, index) =>
			index ? done : callTools(request.tools.map((tool) => [tool.function.name, {}]));
		const { result } = await ask({
			protocol: 'native',
			tools: both,
			script,
			earlier: { Buses: [{ seats: 9 }] },
		});
		expect(result.results.map(({ data }) => data.rows)).toEqual([3, 1]);
	});

	test('runs that overlap each see their own table, and leave it as it was', async () => {
		const script = [callTool('aggregate', { statistic: 'sum', column: 'fare' }, 'report')];
		const tables = [1, 2, 3].map((fare) => [Object.freeze({ fare: `${fare}` })]);
		const runs = await Promise.all(
			tables.map((items) => ask({ prompt: 'Total fare?', tools, script, items })),
		);
		expect(runs.map(({ result }) => result.results[0].data.items[0].sum)).toEqual([1, 2, 3]);
	});

	test('one empty item is a table of no rows, and gives no made-up figure', async () => {
		const { result } = await ask({
			tools,
			items: [{}],
			script: () => answer('The mean fare is 12.'),
		});
		expect(result.transcript.table.rows).toBe(0);
		expect(result.output).not.toContain('12');
	});

	test('200,000 rows by 10 columns give a small output', async () => {
		const items = Array.from({ length: 200_000 }, (_, n) => {
			return {
				a: n,
				b: n % 7,
				c: n / 3,
				d: -n,
				e: 1,
				f: 2,
				g: 3,
				h: 4,
				kind: n % 2 ? 'odd' : 'even',
				ok: true,
			};
		});
		const calls = [['a'], ['b', 'c'], ['kind']].map((columns) => callTool('describe', { columns }));
		const { result } = await ask({ items, tools, script: [...calls, done] });
		expect(result.results.map(({ data }) => data.rows)).toEqual([200_000, 200_000, 200_000]);
		expect(JSON.stringify(result).length).toBeLessThan(30_000);
	});
});
