const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

// An underscore inside a word (order_id) is not emphasis, and reads better left alone.
const INLINE_SYNTAX = /[\\`*[\]|~$@#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|:(?=\/\/)|(?<=www)\./giu;
const BLOCK_SYNTAX = /^[-+=]|(?<=^\d+)[.)](?= |$)/;

/** The text on one line, such that it makes no link, image, mention, tag, list or table cell. */
export function markdownText(text: string): string {
	return text
		.replace(/\s+/g, ' ')
		.trim()
		.replace(INLINE_SYNTAX, '\\$&')
		.replace(BLOCK_SYNTAX, '\\$&')
		.replace(/[&<>]/g, (character) => ENTITIES[character]);
}

/** A fenced block that no text inside it can close. */
export function markdownBlock(text: string, language = ''): string {
	const runs: string[] = text.match(/`+/g) ?? [];
	const fence = '`'.repeat(runs.reduce((longest, run) => Math.max(longest, run.length + 1), 3));
	return `${fence}${language}\n${text}\n${fence}`;
}
