import { answer, callTool, callTools, faults, say } from '../kit';
import {
	ask,
	callsOf,
	echo,
	lastWords,
	outlast,
	PROTOCOLS,
	tool,
	withSkippableTime,
} from './fixtures';

const done = answer('Done');

withSkippableTime();

describe.each(PROTOCOLS)('calls under the %s protocol', (protocol) => {
	test('several calls in one reply all run, in order, though one fails', async () => {
		const broken = tool('broken', {}, () => Promise.reject(new Error('The disk is full')));
		const script = [
			callTools([
				['echo', { word: 'a' }],
				['broken', {}],
				['echo', { word: 'b' }],
			]),
			done,
		];
		const { result, requests } = await ask({ protocol, tools: [echo(), broken], script });
		expect(JSON.stringify(requests[1].messages)).toMatch(/said a.*The disk is full.*said b/);
		expect(result).toMatchObject({ status: 'answered', usage: { toolCalls: 3 } });
	});

	test.each(['plot_chart', 'constructor', '__proto__'])(
		'%s is no tool, and the real ones are listed',
		async (name) => {
			const { result, requests } = await ask({
				protocol,
				tools: [echo()],
				script: [callTool(name), done],
			});
			expect(lastWords(requests[1])).toContain(`no tool named ${name}. The tools are: echo`);
			expect(result.transcript.steps).toHaveLength(2);
		},
	);

	test('a missing argument is named, the run goes on, and both raw calls are kept', async () => {
		const group = tool(
			'group_by',
			{ by: { type: 'array', items: { type: 'string' } } },
			undefined,
			['by'],
		);
		const script = [callTool('group_by', {}), callTool('group_by', { by: ['city'] }), done];
		const { result, requests } = await ask({ protocol, tools: [group], script });
		expect(lastWords(requests[1])).toMatch(/Error.*\bby\b/);
		expect(lastWords(requests[1]).length).toBeLessThan(200);
		expect(callsOf(result).map((call) => call.rawArguments)).toEqual([{}, { by: ['city'] }]);
		expect(group.calls).toEqual([{ by: ['city'] }]);
	});

	test('numbers and booleans that come as text are read, and words are not', async () => {
		const top = tool('top', { limit: { type: 'integer' }, descending: { type: 'boolean' } });
		const script = [
			callTool('top', { limit: 'five' }),
			callTool('top', { limit: '5', descending: 'false' }),
			done,
		];
		const [refused, repaired] = callsOf((await ask({ protocol, tools: [top], script })).result);
		expect(refused.error).toContain('limit');
		expect(repaired.repairs).toHaveLength(2);
		expect(top.calls).toEqual([{ limit: 5, descending: false }]);
	});

	test('a call that fails in the same way again and again ends the run as repeated', async () => {
		const script = () => callTool('echo', { word: { not: 'text' } });
		const { result } = await ask({ protocol, tools: [echo()], script });
		expect(result.status).toBe('repeated_calls');
	});

	test('an action that timed out may have happened, so the same call does not run again', async () => {
		const send = tool('send', {}, outlast);
		const script = [callTool('send'), callTool('send'), done];
		await ask({ protocol, tools: [send], script });
		expect(send.calls).toHaveLength(1);
	});

	test.each([undefined, '', null])(
		'a tool that returns %j gives the model something to read',
		async (nothing) => {
			const tools = [tool('quiet', {}, () => nothing)];
			const { result } = await ask({ protocol, tools, script: [callTool('quiet'), done] });
			expect(callsOf(result)[0].observation).not.toBe('');
			expect(result.status).toBe('answered');
		},
	);

	test('a long identifier in JSON text reaches the model with every digit', async () => {
		const tools = [tool('order', {}, () => '{"id":12345678901234567891}')];
		const { requests } = await ask({ protocol, tools, script: [callTool('order'), done] });
		expect(lastWords(requests[1])).toContain('12345678901234567891');
	});

	test('a tool that hangs is given up on, and the model is told', async () => {
		const tools = [tool('hang', {}, outlast)];
		const { requests } = await ask({ protocol, tools, script: [callTool('hang'), done] });
		expect(lastWords(requests[1])).toContain('time limit');
	});

	test.each(['bare', 'fenced', 'tagged'])(
		'a call written as %s text runs, marked as recovered',
		async (style) => {
			const script = [faults.callAsText('echo', { word: 'a' }, style), done];
			const [call] = callsOf((await ask({ protocol, tools: [echo()], script })).result);
			expect(call.result.data).toBe('said a');
			expect(call.repairs.join()).toContain('recovered');
		},
	);

	test('prose that quotes a call does not run it', async () => {
		const tools = [echo()];
		const prose = 'You could send {"name":"echo","arguments":{"word":"a"}} to it.';
		expect((await ask({ protocol, tools, script: [say(prose)] })).result.output).toBe(prose);
		expect(tools[0].calls).toEqual([]);
	});

	test('leaked thinking stays in the transcript and out of the answer', async () => {
		const tools = [tool('gaps', {}, () => '3 values are missing')];
		const script = [callTool('gaps'), faults.thinkTags('Perhaps 99?', '3 values are missing.')];
		const { result } = await ask({ protocol, tools, script });
		expect(result.output).toBe('3 values are missing.');
		expect(result.transcript.steps[1].reply.content).toContain('Perhaps 99?');
	});

	test('a result too large for the context is shortened to valid JSON, with counts and a warning', async () => {
		const groups = Array.from({ length: 5000 }, (_, id) => ({ group: `g${id}`, mean: id / 7 }));
		const tools = [tool('groups', {}, () => JSON.stringify(groups))];
		const options = { contextSize: 2048 };
		const { result, requests } = await ask({
			protocol,
			tools,
			options,
			script: [callTool('groups'), done],
		});
		const [{ observation }] = callsOf(result);
		const seen = JSON.parse(observation);
		expect(requests[1].options.num_ctx).toBe(2048);
		expect(lastWords(requests[1])).toContain(observation);
		expect(seen).toMatchObject({ total: 5000, shown: seen.items.length });
		expect(result.transcript.warnings.join()).toContain('shortened');
	});
});

test('arguments that come as JSON text run, and go back to Ollama as an object', async () => {
	const script = [faults.argumentsAsText('echo', { word: 'a' }), done];
	const { requests, result } = await ask({ tools: [echo()], script });
	expect(requests[1].messages.at(-2).tool_calls[0].function.arguments).toEqual({ word: 'a' });
	expect(result.results[0].data).toBe('said a');
});
