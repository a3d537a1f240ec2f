import type { Page } from 'playwright-core';
import { agentOutcome, readExample } from '../../../scripts/runtime';
import { reasoned } from '../../course/fixtures';
import { openEditor, type Editor } from '../../editor/editor';
import { answer, callTool, callTools } from '../../kit/ollama/replies';
import { LESSON_AGENT, type Classroom } from './classroom';
import { FormPage } from './form-page';

const HOSTILE = '<img src=x><b id="forged">{{ 6 * 7 }}</b>';

/** The lessons that start with a form, as a student goes through them in Chromium. */
export function formTests(room: Classroom): void {
	let editor: Editor;
	let page: Page;
	let form: FormPage;
	beforeAll(async () => {
		editor = await openEditor(room.n8n);
		page = editor.page;
		form = new FormPage(page);
	});
	afterAll(() => editor.close());

	it('09 takes a rejection, a restart of n8n and an approval to a right answer', async () => {
		const byYear = (statistic, column = 'budget') => ({
			statistic,
			column,
			groupBy: ['year'],
			show: 'highest',
		});
		const { requests } = await room.script(
			reasoned('A first try.', 'aggregate', byYear('mean', 'stars')),
			reasoned(HOSTILE, 'aggregate', byYear('mean')),
			callTools(
				[
					['aggregate', byYear('median')],
					['chart', { type: 'bar', x: 'year', y: 'budget', statistic: 'median' }],
				],
				'report',
			),
		);
		const workflow = readExample('09-movie-analyst.json');
		const { id, address } = await room.publish(workflow);
		await page.goto(address);
		await form.submit();

		await form.shows(HOSTILE);
		await form.shows('"mean"');
		await form.decide('Reject', 'Use the median instead.');
		await form.shows('"median"');
		expect(requests[2].messages.at(-1)!.content).toContain('Use the median instead.');
		expect((await room.lastExecution(id)).runData).not.toHaveProperty('Aggregate');

		const waitingPage = page.url();
		await page.goto('about:blank');
		await room.n8n.restart();
		await page.goto(waitingPage);
		const requestId = await page.locator('input[type=hidden]').inputValue();
		await form.decide('Approve');
		await form.shows('"bar"');

		// The approval that was just used arrives a second time, as from a browser's Back button.
		const replayed = new FormData();
		['["Approve"]', '', requestId].forEach((value, index) => replayed.set(`field-${index}`, value));
		await fetch(page.url(), { method: 'POST', body: replayed });
		const { runData, status } = await room.lastExecution(id);
		expect(status).toBe('waiting');
		expect(runData[LESSON_AGENT]).toHaveLength(4);
		expect(runData.Aggregate).toHaveLength(1);
		expect(runData).not.toHaveProperty('Chart');

		await page.reload();
		await form.decide('Approve');
		expect(await form.answer()).toMatch(/2012\D+43,?250,?000/);
		expect(
			await page.locator('.step img').evaluate((image: any) => image.naturalWidth),
		).toBeGreaterThan(0);
		expect(await page.locator('#forged').count()).toBe(0);
		const { results, usage } = agentOutcome(workflow, await room.lastExecution(id));
		expect(results.map(({ data }: any) => data.rows)).toEqual([438, 438]);
		expect(usage.modelCalls).toBe(3);
	});

	it('10 answers from an uploaded file, and links the figure to its call', async () => {
		await room.script(callTool('missing_values'), answer('The column score has 2 missing values.'));
		const { address } = await room.publish(readExample('10-your-own-file.json'));
		await page.goto(address);
		await form.upload('marks.csv', 'name;score\nAda;7,5\nBo;\nCy;\n');
		await form.submit();
		await page.locator('.answer').getByRole('link', { name: '2' }).click();
		expect(await page.locator(':target').innerText()).toContain('missing_values');
	});
}
