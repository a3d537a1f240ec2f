/** Markup that is already safe. Everything else that reaches a page is text. */
export class Html {
	constructor(readonly source: string) {}
}

/** false, null and undefined leave nothing, so that `condition && html` works. */
export type HtmlPart = Html | string | number | false | null | undefined | readonly HtmlPart[];

/** A template whose values stay text, in an element or in a quoted attribute. */
export function html(literals: TemplateStringsArray, ...parts: HtmlPart[]): Html {
	return new Html(literals.reduce((source, next, i) => source + render(parts[i - 1]) + next));
}

/** A whole page that can load nothing and run nothing. `style` is this pack's own CSS. */
export function htmlPage(page: { title: string; style: string; body: Html }): string {
	const policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
	return html`<!doctype html>
		<html lang="en">
			<head>
				<meta charset="utf-8" />
				<meta name="viewport" content="width=device-width, initial-scale=1" />
				<meta http-equiv="Content-Security-Policy" content="${policy}" />
				<title>${page.title}</title>
				${new Html(`<style>${page.style}</style>`)}
			</head>
			<body>
				${page.body}
			</body>
		</html>`.source;
}

function render(part: HtmlPart): string {
	if (part instanceof Html) return part.source;
	if (part === false || part === null || part === undefined) return '';
	if (typeof part === 'object') return part.map(render).join('');
	return String(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
