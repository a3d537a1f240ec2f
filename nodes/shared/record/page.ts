import type { Attachment } from '../fact';
import { html, htmlPage, type Html, type HtmlPart } from '../markup/html';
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
import { STYLE } from './style';

const LONGEST_HEADLINE = 200;

/** One page that needs no other file and no network. */
export function recordPage(story: Story): string {
	const { question, status, isAnswered, summary, citations, earlier, steps } = story;
	const body = html`<main>
		<header>
			<p class="kind">
				Agent run <span class="status ${isAnswered ? 'good' : 'bad'}">${status}</span>
			</p>
			<h1 class="text ${question.length > LONGEST_HEADLINE && 'long'}" dir="auto">${question}</h1>
			<ul class="summary">
				${summary.map((fact) => html`<li>${fact}</li>`)}
			</ul>
		</header>
		${answerSection(story)}
		${
			earlier.length > 0 &&
			html`<h2>Earlier in the conversation</h2>
				${earlier.map(chapter)}`
		}
		<h2>Steps</h2>
		${steps.map(chapter)} ${citations.length > 0 && figuresSection(citations)}
		${setupSection(story)}
	</main>`;
	return htmlPage({ title: question.slice(0, LONGEST_HEADLINE), style: STYLE, body });
}

function answerSection({ answer, isAnswered, structured, cautions, steps }: Story): Html {
	const piece = (part: string | Citation): HtmlPart =>
		typeof part === 'string'
			? part
			: link(part, part.text, `${part.meaning}: ${part.value} (${part.source})`);
	const images = steps
		.flatMap(({ entries }) => entries.flatMap(({ files = [] }) => files))
		.filter(isImage);
	return html`<section class="answer ${isAnswered ? 'good' : 'bad'}">
		<h2>${isAnswered ? 'Answer' : 'No answer'}</h2>
		${answer.map((line) => html`<p class="text" dir="auto">${line.map(piece)}</p>`)}
		${structured && html`<pre>${structured}</pre>`}
		${images.length > 0 && html`<p class="note">${images.length === 1 ? 'The chart is' : 'The charts are'} in the steps below.</p>`}
		${cautions.map((text) => html`<p class="caution">${text}</p>`)}
	</section>`;
}

function link({ heading }: Citation, text: string, title = heading): Html {
	return html`<a href="#${anchorOf(heading)}" title="${title}">${text}</a>`;
}

function chapter({ title, aside, entries }: Chapter): Html {
	return html`<section class="step">
		<h3>${title} <small>${aside}</small></h3>
		${entries.map(entry)}
	</section>`;
}

function entry({ label, tone, call, text, code, notes = [], grid, files = [] }: Entry): Html {
	return html`<div class="entry ${tone}" ${call && html`id="${anchorOf(call)}"`}>
		<div class="label">${label}${call && html`<small>${call}</small>`}</div>
		<div class="content">
			${code && html`<pre>${code}</pre>`} ${text && html`<p class="text" dir="auto">${text}</p>`}
			${notes.map((note) => html`<p class="note">${note}</p>`)} ${files.map(file)}
			${grid && table(grid)}
		</div>
	</div>`;
}

function isImage({ mimeType }: Attachment): boolean {
	return mimeType === 'image/png';
}

function file(attachment: Attachment): Html {
	const { fileName, content } = attachment;
	if (!isImage(attachment)) return html`<p class="note">Attached: ${fileName}</p>`;
	return html`<img
		alt="${fileName}"
		src="data:image/png;base64,${Buffer.from(content).toString('base64')}"
	/>`;
}

function table({ columns, rows, note }: Omit<Grid, 'rows'> & { rows: HtmlPart[][] }): Html {
	const align = (index: number): string => (columns[index].isNumeric ? 'number' : '');
	return html`<div class="scroll">
			<table>
				<thead>
					<tr>
						${columns.map(({ name }, i) => html`<th class="${align(i)}">${name}</th>`)}
					</tr>
				</thead>
				<tbody>
					${rows.map(
						(row) =>
							html`<tr>
								${row.map((cell, i) => html`<td class="${align(i)}">${cell}</td>`)}
							</tr>`,
					)}
				</tbody>
			</table>
		</div>
		${note && html`<p class="note">${note}</p>`}`;
}

function figuresSection(citations: Citation[]): Html {
	const columns = ['In the answer', 'Computed', 'What it is', 'Source'].map((name, index) => ({
		name,
		isNumeric: index < 2,
	}));
	const rows = citations.map((cited) => [
		cited.text,
		cited.value,
		cited.meaning,
		link(cited, cited.source),
	]);
	return html`<h2 id="${anchorOf(FIGURES)}">${FIGURES}</h2>
		${table({ columns, rows })}`;
}

function setupSection({ settings, system, tools }: Story): Html {
	const columns = ['Setting', 'Value'].map((name) => ({ name, isNumeric: false }));
	return html`<h2>Setup</h2>
		<details>
			<summary>Settings</summary>
			${table({ columns, rows: settings })}
		</details>
		<details>
			<summary>${SYSTEM_MESSAGE}</summary>
			<pre id="${anchorOf(SYSTEM_MESSAGE)}">${system || '(none)'}</pre>
		</details>
		${tools.map(
			({ name, description, parameters }) =>
				html`<details>
					<summary>Tool <code>${name}</code></summary>
					<p class="text">${description}</p>
					<pre>${JSON.stringify(parameters, null, 2)}</pre>
				</details>`,
		)}`;
}
