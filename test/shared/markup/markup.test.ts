import { html, htmlPage } from '../../../nodes/shared/markup/html';
import { markdownBlock, markdownText } from '../../../nodes/shared/markup/markdown';

describe('html', () => {
	it('keeps a value as text in an element and in an attribute', () => {
		const value = `"><b>&'`;
		const escaped = '&#34;&#62;&#60;b&#62;&#38;&#39;';
		expect(html`<p title="${value}">${value}</p>`.source).toBe(
			`<p title="${escaped}">${escaped}</p>`,
		);
	});

	it('nests templates and lists, keeps zero and drops what is absent', () => {
		const parts = [html`<i>${'<'}</i>`, 0, false, null, undefined];
		expect(html`<p>${parts}</p>`.source).toBe('<p><i>&#60;</i>0</p>');
	});

	it('makes a page whose title is text and that may load nothing', () => {
		const page = htmlPage({ title: '</title>', style: 'a>b{}', body: html`<p>x</p>` });
		expect(page).toContain('<title>&#60;/title&#62;</title>');
		expect(page).toContain('<style>a>b{}</style>');
		expect(page).toContain('default-src &#39;none&#39;');
	});
});

describe('markdownText', () => {
	it.each([
		['order_id rose 5% (to 3.2)', 'order_id rose 5% (to 3.2)'],
		['![x](https://a.example)', '!\\[x\\](https\\://a.example)'],
		['www.a.example', 'www\\.a.example'],
		['<!channel> @here', '&lt;!channel&gt; \\@here'],
		['a\n\n# b | c', 'a \\# b \\| c'],
		['_a_ *b* `c`', '\\_a\\_ \\*b\\* \\`c\\`'],
		['- a', '\\- a'],
		['1. a', '1\\. a'],
		['1.5 kg', '1.5 kg'],
	])('writes %j as %j', (text, expected) => {
		expect(markdownText(text)).toBe(expected);
	});
});

describe('markdownBlock', () => {
	it('uses a longer fence than any in the text', () => {
		expect(markdownBlock('a\n```\nb', 'text')).toBe('````text\na\n```\nb\n````');
	});
});
