import { recordFiles } from '../../../nodes/shared/record/record';
import { bills, meanTip, reasoned, spyTool } from '../../course/fixtures';
import { answer, attachment, callTool, runAgent } from '../../kit';

const HOSTILE =
	'</pre><script>alert(1)</script><img src=x onerror=alert(1)>"\n```\n# Forged\n![x](http://a.test) | cell';

function texts(outcome, formats, files: any[] = []): Record<string, string> {
	return Object.fromEntries(
		recordFiles(outcome, files, formats).map(({ fileName, content }) => [
			fileName,
			Buffer.from(content).toString(),
		]),
	);
}

function withoutCode(markdown: string): string {
	return markdown.replace(/^(`{3,})\w*\n[\s\S]*?\n\1$/gm, '');
}

let run, outcome;
beforeAll(async () => {
	run = await runAgent({
		prompt: 'What is the mean tip by day?',
		items: bills,
		tools: ['toolAggregate'],
		parameters: { options: { reasons: true, record: ['html', 'markdown', 'files'] } },
		script: [
			reasoned('Check the column.', 'aggregate', { ...meanTip, column: 'gratuity' }),
			reasoned('Group by day.', 'aggregate', { ...meanTip, groupBy: ['day'] }),
			answer('Sun has a mean tip of 3.5.\nSat has a mean tip of 2.'),
		],
	});
	outcome = run.result;
});

it('attaches each format that was asked for, and nothing unasked', () => {
	const [item] = run.outputs[0];
	expect(Object.values(item.binary).map(({ fileName }: any) => fileName)).toEqual([
		'record.html',
		'record.md',
		'goal.txt',
		'prompt.txt',
		'tools.json',
		'trace.json',
		'settings.json',
		'answer.txt',
	]);
	expect(JSON.parse(attachment(item, 'trace_json').toString()).steps).toEqual(
		outcome.transcript.steps,
	);
	expect(attachment(item, 'answer_txt').toString()).toBe(`${outcome.output}\n`);
	expect(recordFiles(outcome, [], [])).toEqual([]);
});

it('reads Thought, Action, Observation, with results as tables', () => {
	const markdown = texts(outcome, ['markdown'])['record.md'];
	expect(markdown.match(/(?<=^\*\*)\w+/gm)).toEqual([
		'Thought',
		'Action',
		'Error',
		'Thought',
		'Action',
		'Observation',
		'Answer',
	]);
	expect(markdown).toContain('| Sun | 3.5 |');
});

it('links each figure of the answer to its call', () => {
	const { 'record.html': page, 'record.md': markdown } = texts(outcome, ['html', 'markdown']);
	expect(markdown).toContain(
		'Sun has a mean tip of [3.5](#call-2).\n\nSat has a mean tip of [2](#call-2).',
	);
	expect(markdown).toContain('#### Call 2');
	expect(page).toMatch(/<a href="#call-2" title="mean of tip for Sun[^>]*>3\.5<\/a>/);
	expect(page).toContain('id="call-2"');
});

it('holds a chart inside the page, and links it from Markdown', () => {
	const charted = structuredClone(outcome);
	charted.transcript.steps[1].calls[0].result.files = ['call_2-chart.png'];
	const chart = {
		fileName: 'call_2-chart.png',
		mimeType: 'image/png',
		content: Buffer.from('PNG'),
	};
	const { 'record.html': page, 'record.md': markdown } = texts(
		charted,
		['html', 'markdown'],
		[chart],
	);
	expect(page).toContain('src="data:image/png;base64,UE5H"');
	expect(page).not.toMatch(/(src|href)="(?!#|data:)/);
	expect(markdown).toContain('![call_2-chart.png](<call_2-chart.png>)');
});

it('says how much of a long result it shows', () => {
	const long = structuredClone(outcome);
	long.transcript.steps[1].calls[0].result.data = Array.from({ length: 5000 }, (_, id) => ({ id }));
	expect(texts(long, ['html'])['record.html']).toContain('Showing 50 of 5000 rows.');
});

it('shows an answer that was held back as no answer', async () => {
	const invented = answer('The mean tip is 9.99.');
	const { result } = await runAgent({
		prompt: 'What is the mean tip?',
		items: bills,
		tools: ['toolAggregate'],
		script: [invented, invented],
	});
	const markdown = texts(result, ['markdown'])['record.md'];
	expect(markdown).toContain('## No answer');
	expect(markdown).toContain('**Held back:** The mean tip is 9.99.');
});

it('keeps text from the user, a cell, a tool and the model as text', async () => {
	const { result } = await runAgent({
		prompt: HOSTILE,
		items: [{ note: HOSTILE, [HOSTILE]: 1 }],
		tools: ['toolFindRows', { ...spyTool('look', [{ [HOSTILE]: HOSTILE }]), description: HOSTILE }],
		parameters: { options: { systemMessage: HOSTILE } },
		script: [
			callTool('find_rows'),
			reasoned(HOSTILE, 'look', { to: HOSTILE }),
			callTool(HOSTILE),
			...Array(3).fill(answer(HOSTILE)),
		],
	});
	const { 'record.html': page, 'record.md': markdown } = texts(result, ['html', 'markdown']);
	expect(page).toContain('&#60;script&#62;');
	expect(page).not.toMatch(/<script|<img/);
	expect(markdown).toContain('&lt;script&gt;');
	expect(withoutCode(markdown)).not.toMatch(/<|^# Forged|!\[|http:\/\/|[^\\]\| cell/m);
});

it('does not let an exclamation mark turn a figure into an image', () => {
	const [figure] = outcome.grounding.figures;
	const loud = {
		...outcome,
		output: 'Wow!3.5',
		grounding: { ...outcome.grounding, figures: [{ ...figure, start: 4 }] },
	};
	expect(texts(loud, ['markdown'])['record.md']).toContain('Wow\\![3.5](#call-2)');
});
