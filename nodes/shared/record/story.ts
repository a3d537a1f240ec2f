import type { Outcome } from '../agent/outcome';
import { allCalls, type TracedFigure, type Transcript } from '../agent/transcript';
import type { Attachment, Fact } from '../fact';
import { stepEntries, turnEntries, type Entry } from './entries';
import { cellText } from './grid';

/** The heading above what the model was told, which includes the table's description. */
export const SYSTEM_MESSAGE = 'System message';
export const FIGURES = 'Figures';

/** What a record says, in no format yet. */
export interface Story {
	question: string;
	status: string;
	isAnswered: boolean;
	summary: string[];
	/** The answer's lines, each cut into words and traced figures. */
	answer: (string | Citation)[][];
	structured?: string;
	citations: Citation[];
	cautions: string[];
	earlier: Chapter[];
	steps: Chapter[];
	settings: [name: string, value: string][];
	system: string;
	tools: Transcript['tools'];
}

export interface Chapter {
	title: string;
	aside: string;
	entries: Entry[];
}

export interface Citation {
	text: string;
	value: string;
	meaning: string;
	source: string;
	/** The heading that the figure links to. */
	heading: string;
}

/** The anchor that Markdown viewers make of a heading. */
export function anchorOf(heading: string): string {
	return heading.toLowerCase().replaceAll(' ', '-');
}

export function storyOf(outcome: Outcome, attachments: Attachment[]): Story {
	const { output, status, structured, grounding, transcript } = outcome;
	const { prompt, history, steps, settings, table, warnings, system, tools } = transcript;
	const callNames = new Map([
		...history
			.flatMap((turn) => turn.calls)
			.map(({ id }, i) => [id, `Earlier call ${i + 1}`] as const),
		...allCalls(transcript).map(({ id }, i) => [id, `Call ${i + 1}`] as const),
	]);
	const cast = { callNames, attachments };
	const answer = cutAtFigures(output, grounding.figures, callNames);
	return {
		question: prompt,
		status,
		isAnswered: status === 'answered',
		summary: summaryOf(outcome),
		answer,
		structured: structured === undefined ? undefined : JSON.stringify(structured, null, 2),
		citations: answer.flat().filter((piece) => typeof piece !== 'string'),
		cautions: [
			...(status === 'answered' && grounding.withoutTools
				? ['No tool was used for this answer.']
				: []),
			...grounding.unverified.map(({ text, reason }) => `Held back: "${text}" ${reason}.`),
			...warnings,
		],
		earlier: history.map((turn, i) => ({
			title: `Turn ${i + 1}`,
			aside: 'from memory',
			entries: turnEntries(turn, cast),
		})),
		steps: steps.map((step, i) => ({
			title: `Step ${i + 1}`,
			aside: `${step.model}, ${seconds(step.ms)}`,
			entries: stepEntries(step, cast),
		})),
		settings: Object.entries({
			...settings,
			tableColumns: table?.columns.join(', '),
			tableFingerprint: table?.fingerprint,
		})
			.filter(([, value]) => value !== undefined && value !== null)
			.map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)]),
		system,
		tools,
	};
}

function summaryOf({ usage, transcript: { settings, table } }: Outcome): string[] {
	return [
		settings.model,
		...(table
			? [`${counted(table.rows, 'row')} × ${counted(table.columns.length, 'column')}`]
			: []),
		counted(usage.modelCalls, 'step'),
		counted(usage.toolCalls, 'tool call'),
		counted(usage.totalTokens, 'token'),
		seconds(usage.ms),
	];
}

function cutAtFigures(
	text: string,
	figures: TracedFigure[],
	callNames: Map<string, string>,
): Story['answer'] {
	const lines: Story['answer'] = [[]];
	let position = 0;
	const addWords = (end?: number): void => {
		const [first, ...rest] = text.slice(position, end).split(/\r\n?|\n/);
		lines[lines.length - 1].push(first);
		lines.push(...rest.map((line) => [line]));
	};
	for (const figure of figures.toSorted((a, b) => a.start - b.start)) {
		if (figure.start < position || !text.startsWith(figure.text, figure.start)) continue;
		addWords(figure.start);
		lines[lines.length - 1].push(cite(figure, callNames.get(figure.source)));
		position = figure.start + figure.text.length;
	}
	addWords();
	return lines.filter((line) => line.some((piece) => typeof piece !== 'string' || piece.trim()));
}

function cite({ text, source, fact }: TracedFigure, callName?: string): Citation {
	const figure = { text, value: cellText(fact.value), meaning: meaningOf(fact) };
	if (callName) return { ...figure, source: callName, heading: callName };
	if (source === 'table')
		return { ...figure, source: "The table's description", heading: SYSTEM_MESSAGE };
	return { ...figure, source: 'Arithmetic shown in the answer', heading: FIGURES };
}

function meaningOf({ statistic, columns = [], group = [], rank }: Fact): string {
	return [
		statistic,
		columns.length > 0 && `of ${columns.join(', ')}`,
		group.length > 0 && `for ${group.join(', ')}`,
		rank && `(the ${rank})`,
	]
		.filter(Boolean)
		.join(' ');
}

function counted(count: number, noun: string): string {
	return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

function seconds(ms: number): string {
	return `${(ms / 1000).toFixed(1)} s`;
}
