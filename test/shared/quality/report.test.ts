import { reportMarkdown } from '../../../nodes/shared/quality/report/markdown';
import { reportPage } from '../../../nodes/shared/quality/report/page';
import { suggestChecks } from '../../../nodes/shared/quality/suggest';
import { tableFromRows } from '../../../nodes/shared/table/from-rows';
import { checkRows, orders, rowsOf } from './checking';

describe('a report', () => {
	const markup = '<b>[a](http://b.c) # d';
	const inspection = checkRows(
		rowsOf({ [markup]: [markup, 'ok', ''], ['__proto__']: [1, 2, 3] }),
		[{ type: 'allowedValues', column: markup, values: ['ok'], name: markup }],
		{ dataset: markup },
	);

	it('keeps names and values as text in the page, which needs no other file', async () => {
		const page = reportPage(await inspection);
		expect(page).toContain('&#60;b&#62;[a](http://b.c)');
		expect(page).not.toMatch(/<b>\[|<script|<link|src=/);
	});

	it('keeps them as text in Markdown', async () => {
		const markdown = reportMarkdown((await inspection).report);
		expect(markdown).toContain('row 1 (&lt;b&gt;\\[a\\](http\\://b.c) \\# d)');
		expect(markdown).not.toMatch(/<b>|:\/\/b.c\)\n|^#/m);
	});

	it('stays short in Markdown, however much is wrong', async () => {
		const blanks = Object.fromEntries(
			Array.from({ length: 300 }, (_, index) => [`c${index}`, ['']]),
		);
		const markdown = reportMarkdown((await checkRows(rowsOf({ a: [1], ...blanks }))).report);
		expect(markdown).toContain('and 292 more');
		expect(markdown.length).toBeLessThan(2000);
	});
});

describe('suggested checks', () => {
	const suite = suggestChecks(tableFromRows(orders(1)));

	it('cover keys, categories, formats, signs and gaps', async () => {
		expect((await suite).checks).toEqual(
			expect.arrayContaining([
				{ type: 'unique', columns: ['id'] },
				{ type: 'allowedValues', column: 'region', values: ['North', 'South', 'West'] },
				{ type: 'format', column: 'email', format: 'email' },
				{ type: 'range', column: 'price', min: 0 },
				{ type: 'missing', column: 'price' },
				{ type: 'missing', column: 'email', tolerance: expect.stringMatching(/%$/), level: 'warn' },
			]),
		);
	});

	it('pass their table and the next ones, after a round trip through text', async () => {
		const text = JSON.stringify(await suite);
		for (let day = 1; day <= 5; day++)
			expect((await checkRows(orders(day), text)).report.status).toBe('pass');
		expect((await checkRows(orders(6, 100), text)).report.status).toBe('fail');
	});

	it('pass an untidy table that they were made from', async () => {
		const rows = rowsOf({ a: [1, 1, 2, 3, '4 kg'], blank: ['', '', '', '', ''] });
		expect((await checkRows(rows, await suggestChecks(tableFromRows(rows)))).report.status).toBe(
			'pass',
		);
	});
});
