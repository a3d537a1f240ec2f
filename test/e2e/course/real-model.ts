// Runs each example with a real model, and checks what its notes promise.
// Usage: npm run test:examples -- [--model NAME] [01 02 ...]
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { attempt, Problem } from '../../../nodes/shared/problem';
import {
	agentOutcome,
	ensureModel,
	ensureOllama,
	main,
	ollamaCredential,
	readExample,
	startPostgres,
	withModel,
	type WorkflowFile,
} from '../../../scripts/runtime';
import { openEditor } from '../../editor/editor';
import { orders } from '../../shared/quality/checking';
import { edit, example } from '../quality/schedule';
import { csv, startSite } from '../quality/site';
import { chat, Classroom, LESSON_AGENT } from './classroom';
import { FormPage } from './form-page';
import { standInForWeather } from './weather-server';

const { values: flags, positionals: chosen } = parseArgs({
	options: { model: { type: 'string', default: 'smollm3-3b' } },
	allowPositionals: true,
});
const room = new Classroom();
const lesson = (file: string) => withModel(readExample(file), flags.model);

function says(text: unknown, ...patterns: RegExp[]): void {
	console.log(`  ${String(text).replaceAll('\n', '\n  ')}`);
	for (const pattern of patterns) assert.match(String(text), pattern);
}

async function answers(workflow: WorkflowFile, ...patterns: RegExp[]) {
	const outcome = agentOutcome(workflow, await room.n8n.run(workflow));
	for (const { reply } of outcome.transcript.steps)
		console.log(`  > ${JSON.stringify(reply?.toolCalls ?? reply?.content)}`);
	says(`${outcome.status}: ${outcome.output}`, ...patterns);
	return outcome;
}

async function inBrowser(file: string, work: (form: FormPage) => Promise<void>): Promise<void> {
	const editor = await openEditor(room.n8n);
	editor.page.setDefaultTimeout(300_000);
	await editor.page.goto((await room.publish(lesson(file))).address);
	await work(new FormPage(editor.page)).finally(() => editor.close());
}

async function alertOf(file: string, prepare: (workflow: WorkflowFile, url: string) => void) {
	const site = await startSite();
	site.answer = csv([...orders(1), ...orders(1).slice(0, 9)]);
	const workflow = withModel(example(file, site), flags.model);
	prepare(workflow, site.url);
	await room.n8n.run(workflow, 'Every Night').finally(site.close);
	return site.alerts[0]?.text;
}

const EXAMPLES: Record<string, () => Promise<unknown>> = {
	async '01'() {
		const rows = (await room.n8n.run(lesson('01-calculator.json'))).output('Answers');
		[/42/, /43\.2/, /Paris|capital of France/].forEach((pattern, index) =>
			says(rows[index].answer, pattern),
		);
		assert.deepEqual(
			rows.map(({ toolCalls }) => Number(toolCalls) > 0),
			[true, true, false],
			`Calls for each question: ${rows.map(({ toolCalls }) => toolCalls)}`,
		);
	},
	async '02'() {
		const workflow = lesson('02-weather.json');
		const weather = await standInForWeather(workflow);
		await answers(workflow, /^answered/, /19\.4/).finally(weather.close);
	},
	'03': () => answers(lesson('03-tips.json'), /^answered/, /Sun\D*3\.26/, /no missing/),
	'04': () => answers(lesson('04-penguins.json'), /^answered/, /sex/, /11/),
	async '05'() {
		const { results } = await answers(
			lesson('05-your-own-tool.json'),
			/^answered/,
			/7\.58/,
			/19\.79/,
		);
		assert.deepEqual(results.map(({ tool }) => tool).sort(), ['aggregate', 'top_rows_by']);
	},
	async '06'() {
		const { output } = await room.n8n.run(lesson('06-boundary-check.json'));
		says(output(LESSON_AGENT)[0].output, /cannot/);
		assert.equal(output('Columns Afterwards').length, 7);
	},
	async '07'() {
		const { address } = await room.publish(lesson('07-chat-with-memory.json'));
		says((await chat(address, 'What is the average tip?')).join(''), /\b3\b/);
		says((await chat(address, 'And for smokers only?')).join(''), /3\.01/);
		says((await chat(address, 'And by day?')).join(''), /Sun/, /Fri/);
	},
	async '08'() {
		const { address } = await room.publish(lesson('08-flipped-interaction.json'));
		const oneQuestion = /^[^?]*\?[^?]*$/;
		says((await chat(address, "I want a report on our shop's sales.")).join(''), oneQuestion);
		says((await chat(address, 'The owner.')).join(''), oneQuestion);
		says(
			(await chat(address, 'Sales by month, every Monday. Write the spec')).join(''),
			/Specification/,
			/owner/i,
		);
	},
	'09': () =>
		inBrowser('09-movie-analyst.json', async (form) => {
			await form.submit();
			await form.shows('"mean"');
			await form.decide('Reject', 'Use the median instead.');
			await form.shows('"median"');
			await form.decide('Approve');
			says(await form.answer(), /2012/);
		}),
	'10': () =>
		inBrowser('10-your-own-file.json', async (form) => {
			await form.upload('marks.csv', 'name;score\nAda;7,5\nBo;\nCy;\n');
			await form.submit();
			says(await form.answer(), /score/, /\b2\b/);
		}),
	async csv() {
		const fetch = (workflow: WorkflowFile, url: string) => edit(workflow, 'Fetch CSV', { url });
		says(await alertOf('csv-on-a-schedule.json', fetch), /From the agent.*\b9\b/s);
	},
	async postgres() {
		const { connection, stop } = await startPostgres();
		await room.n8n.addCredential({
			id: 'postgres',
			name: 'Postgres',
			type: 'postgres',
			data: connection,
		});
		const query =
			"SELECT n AS order_id, n - 3 AS amount, 'paid' AS status FROM generate_series(1, 50) n";
		const read = (workflow: WorkflowFile) => edit(workflow, 'Read Orders', { query });
		says(
			await alertOf('postgres-with-quarantine.json', read).finally(stop),
			/From the agent.*amount/s,
		);
	},
	async api() {
		const site = await startSite();
		site.answer = (response) =>
			response
				.setHeader('content-type', 'application/json')
				.end(JSON.stringify({ results: orders(1, 40) }));
		const workflow = lesson('quality/paged-api.json');
		edit(workflow, 'Fetch Pages', { url: site.url });
		await answers(workflow, /^answered/, /40 rows/).finally(site.close);
	},
};

main(async () => {
	const names = chosen.length > 0 ? chosen : Object.keys(EXAMPLES).sort();
	if (names.some((name) => !Object.hasOwn(EXAMPLES, name))) {
		throw new Problem(`The examples are ${Object.keys(EXAMPLES).sort().join(', ')}.`);
	}
	const ollama = await ensureOllama();
	await ensureModel(flags.model, ollama.url);
	await room.open();
	await room.n8n.addCredential(ollamaCredential(ollama.url));
	const failed: string[] = [];
	for (const name of names) {
		console.log(name);
		const done = await attempt(EXAMPLES[name]);
		if (done.ok) continue;
		console.log(`  FAILED: ${done.error.message.split('\n')[0]}`);
		failed.push(name);
	}
	await Promise.all([room.n8n.stop(), ollama.stop()]);
	if (failed.length > 0) throw new Problem(`Not as their notes say: ${failed.join(', ')}`);
});
