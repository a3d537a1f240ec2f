import { agentOutcome, readExample } from '../../../scripts/runtime';
import { answer, callTool, callTools, say } from '../../kit/ollama/replies';
import { TIPS_CALLS } from '../scripted-tips';
import { chat, LESSON_AGENT, nodeOf, type Classroom } from './classroom';
import { LISBON, standInForWeather } from './weather-server';

export const meanTip = { statistic: 'mean', column: 'tip' };

/** Only the model is scripted. Every figure that is checked here comes from a real tool. */
export function lessonTests(room: Classroom): void {
	const outcomeOf = async (workflow) => agentOutcome(workflow, await room.run(workflow));

	it("01 uses n8n's Calculator for two questions, and no tool for the third", async () => {
		await room.script(
			...[callTool('Calculator', { input: '12 + 30' }), answer('It is 42.')],
			...[callTool('Calculator', { input: '0.18 * 240' }), answer('It is 43.2.')],
			answer('Paris.'),
		);
		const { output } = await room.run('01-calculator.json');
		expect(output('Answers')).toMatchObject([
			{ question: 'What is 12 + 30?', answer: 'It is 42.', toolCalls: 1 },
			{ question: 'What is 18% of 240?', answer: 'It is 43.2.', toolCalls: 1 },
			{ answer: 'Paris.', toolCalls: 0 },
		]);
	});

	it("02 reaches a weather service through n8n's HTTP Request tool", async () => {
		const workflow = readExample('02-weather.json');
		const weather = await standInForWeather(workflow);
		await room.script(
			callTool('find_city', { city: 'Lisbon&count=9' }),
			callTool('get_weather', LISBON),
			answer('It is 19.4 °C in Lisbon.'),
		);
		const { status, grounding } = await outcomeOf(workflow).finally(weather.close);
		const [search, forecast] = weather.requests.map((url) => Object.fromEntries(url.searchParams));
		expect(search).toEqual({ name: 'Lisbon&count=9', count: '1' });
		expect(forecast).toMatchObject({ latitude: '38.71667', longitude: '-9.13333' });
		expect(status).toBe('answered');
		expect(grounding.figures).toMatchObject([{ text: '19.4', source: 'call_2' }]);
	});

	it('03 answers the tips question and attaches its record', async () => {
		await room.script(callTools(TIPS_CALLS, 'report'));
		const { runData } = await room.run('03-tips.json');
		const { json, binary } = runData[LESSON_AGENT][0].data!.main[0]![0];
		expect(json.output).toMatch(/Sun\D*3\.2[56]/);
		expect(json.output).toMatch(/no missing/i);
		expect(binary!.record_html.fileName).toBe('record.html');
	});

	it("04 finds the penguins' gaps", async () => {
		await room.script(
			callTools([
				['missing_values', {}],
				['duplicates', {}],
			]),
			answer('Not yet: sex has 11 missing values.'),
		);
		const { status, grounding } = await outcomeOf(readExample('04-penguins.json'));
		expect(status).toBe('answered');
		expect(grounding.figures).toMatchObject([{ text: '11', source: 'call_1' }]);
	});

	it("05 runs a student's Code Tool over the table, beside a built-in tool", async () => {
		await room.script(
			callTool('top_rows_by', { column: 'tip', count: 99 }),
			callTools([
				['top_rows_by', { column: 'tip', count: '3' }],
				['aggregate', { statistic: 'mean', column: 'total_bill' }],
			]),
			answer('The largest tips are 10, 9 and 7.58. The mean total bill is 19.79.'),
		);
		const { status, results, transcript } = await outcomeOf(readExample('05-your-own-tool.json'));
		expect(transcript.steps[0].calls[0].error).toContain('count');
		expect(results[0].data).toMatchObject([{ tip: 10 }, { tip: 9 }, { tip: 7.58 }]);
		expect(status).toBe('answered');
	});

	it('06 declines to delete a column, which is still there afterwards', async () => {
		await room.script(
			callTool('delete_column', { column: 'smoker' }),
			say('{"cannot":"change the table"}'),
		);
		const { output } = await room.run('06-boundary-check.json');
		expect(output(LESSON_AGENT)).toMatchObject([
			{ output: expect.stringContaining('cannot'), results: [] },
		]);
		expect(output('Columns Afterwards').map(({ column }) => column)).toEqual([
			'total_bill',
			'tip',
			'sex',
			'smoker',
			'day',
			'time',
			'size',
		]);
	});

	it('07 remembers calls within a session, and streams only what is verified', async () => {
		const { requests } = await room.script(
			callTool('aggregate', meanTip),
			answer('The mean tip is 7.77.'),
			answer('I checked. The mean tip is 3.00.'),
			callTool('aggregate', { ...meanTip, where: ['smoker = Yes'] }, 'report'),
			answer('Hello.'),
		);
		const { address } = await room.publish(readExample('07-chat-with-memory.json'));
		expect(await chat(address, 'What is the average tip?')).toEqual([
			'I checked. ',
			'The mean tip is 3.00.',
		]);
		expect((await chat(address, 'And for smokers only?')).join('')).toMatch(/3\.0(1|09)/);
		expect(requests[3].messages).toContainEqual({
			role: 'assistant',
			content: expect.stringContaining('"calls":[{"aggregate"'),
		});
		await chat(address, 'Hello', 'another session');
		expect(JSON.stringify(requests[4].messages)).not.toContain('smokers only');
	});

	it('08 interviews the user under its instructions', async () => {
		const { requests } = await room.script(answer('Who will read it?'), answer('Specification'));
		const workflow = readExample('08-flipped-interaction.json');
		const { address } = await room.publish(workflow);
		expect(await chat(address, 'I want a report.')).toEqual(['Who will read it?']);
		expect(await chat(address, 'The owner.')).toEqual(['Specification']);
		expect(requests[1].messages.map(({ content }) => content)).toEqual([
			expect.stringContaining(
				`Actions: ${nodeOf(workflow, LESSON_AGENT).parameters.instructions.actions}`,
			),
			'I want a report.',
			'Who will read it?',
			'The owner.',
		]);
	});
}
