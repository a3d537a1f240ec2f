import type { Attachment } from '../fact';
import { markdownBlock, markdownText } from '../markup/markdown';
import type { Entry } from './entries';
import type { Grid } from './grid';
import {
	anchorOf,
	FIGURES,
	SYSTEM_MESSAGE,
	type Chapter,
	type Citation,
	type Story,
} from './story';

/** Charts are linked by file name, so they show when they are saved beside the record. */
export function markdownRecord(story: Story): string {
	const { question, status, isAnswered, summary, answer, structured, cautions } = story;
	const { earlier, steps, citations, settings, system, tools } = story;
	const figures = citations.map((cited) => [
		...[cited.text, cited.value, cited.meaning].map(markdownText),
		link(cited.source, cited),
	]);
	const blocks = [
		'# Agent run',
		[status, ...summary].map(markdownText).join(' · '),
		'## Question',
		lines(question),
		isAnswered ? '## Answer' : '## No answer',
		...answer.map(answerLine),
		structured && markdownBlock(structured, 'json'),
		...cautions.map((text) => `> ${markdownText(text)}`),
		...(earlier.length > 0 ? ['## Earlier in the conversation', ...earlier.flatMap(chapter)] : []),
		'## Steps',
		...steps.flatMap(chapter),
		...(figures.length > 0
			? [`## ${FIGURES}`, table(['In the answer', 'Computed', 'What it is', 'Source'], figures)]
			: []),
		'## Settings',
		table(
			['Setting', 'Value'],
			settings.map((row) => row.map(markdownText)),
		),
		`## ${SYSTEM_MESSAGE}`,
		markdownBlock(system),
		'## Tools',
		...tools.map((tool) => markdownBlock(JSON.stringify(tool, null, 2), 'json')),
	];
	return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function lines(text: string): string {
	return text.split('\n').map(markdownText).filter(Boolean).join('  \n');
}

function answerLine(pieces: (string | Citation)[]): string {
	// markdownText trims, and an exclamation mark would turn the link after it into an image.
	const words = (text: string): string =>
		text
			.replace(/\s+/g, ' ')
			.replace(/\S(?:.*\S)?/, markdownText)
			.replace(/!$/, '\\!');
	return pieces
		.map((piece) => (typeof piece === 'string' ? words(piece) : link(piece.text, piece)))
		.join('')
		.trim();
}

function link(text: string, { heading }: Citation): string {
	return `[${markdownText(text)}](#${anchorOf(heading)})`;
}

function chapter({ title, aside, entries }: Chapter): string[] {
	return [`### ${title}`, markdownText(aside), ...entries.flatMap(entry)];
}

function entry({ label, call, text = '', code, notes = [], grid, files = [] }: Entry): string[] {
	return [
		call ? `#### ${call}` : '',
		`**${label}:** ${lines(text)}`.trim(),
		code ? markdownBlock(code) : '',
		...notes.map(markdownText),
		...files.map(file),
		...(grid ? gridBlocks(grid) : []),
	];
}

function file({ fileName, mimeType }: Attachment): string {
	const mark = mimeType.startsWith('image/') ? '!' : '';
	return `${mark}[${markdownText(fileName)}](<${encodeURIComponent(fileName)}>)`;
}

function gridBlocks({ columns, rows, note = '' }: Grid): string[] {
	const names = columns.map(({ name }) => markdownText(name));
	const rules = columns.map(({ isNumeric }) => (isNumeric ? '--:' : '---'));
	return [
		table(
			names,
			rows.map((row) => row.map(markdownText)),
			rules,
		),
		note,
	];
}

function table(names: string[], rows: string[][], rules = names.map(() => '---')): string {
	return [names, rules, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
