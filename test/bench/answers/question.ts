import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export type Half = 'tune' | 'report';
export type Rank = 'highest' | 'lowest';

/** The ways to write one category or column. The first is how the table writes it. */
export type Spellings = string[];

/** A percent is 12.5, not 0.125. With `of`, the figure must stand beside that group's name. */
export type NumberPart = {
	number: number;
	unit?: 'count' | 'percent';
	of?: string;
	among?: string;
};
/** `among` names the candidates in the file's `labels`, or is "dates". */
export type LabelPart = { label: string; among: string; rank?: Rank };
export type Part = NumberPart | LabelPart | { decline: true };

export interface Question {
	id: string;
	table: string;
	kind: string;
	question: string;
	/** An answer is right when it has every part of any one of these lists. */
	accept: Part[][];
	labels: Record<string, Spellings[]>;
}

/** The questions of one half, with those of each table together. */
export function loadQuestions(half: Half): Question[] {
	const file = JSON.parse(readFileSync(join(__dirname, 'questions', `${half}.json`), 'utf8')) as {
		questions: Array<Omit<Question, 'labels'>>;
		labels: Question['labels'];
	};
	return file.questions.map((question) => ({ ...question, labels: file.labels }));
}
