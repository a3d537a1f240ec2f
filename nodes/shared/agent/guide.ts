import type { Fact } from '../fact';
import type { JsonObject, JsonSchema } from '../json';
import type { Transcript } from './transcript';

/** What a family of tools knows beyond its definitions. It lets a small model choose well. */
export interface Guide {
	/** The tools that this guide speaks for. */
	tools: ReadonlySet<string>;
	/** How to use them, for the structured protocol. The same for every table and question. */
	manual(write: (example: WorkedReply) => string): string;
	/** The description of the data. */
	context: string;
	/** The figures in that description. */
	facts: Fact[];
	/** Names that an answer may put a figure on. */
	labels: { columns: string[]; groups: string[] };
	/** What the description had no room for and this prompt needs. Usually empty. */
	note(prompt: string): string;
	/** The model's sensible next moves, given the question and the run so far. */
	offer(transcript: Transcript): Offer;
	/** Something that the question names and no call used, worded for the model and the reader. */
	overlooked(transcript: Transcript): string | undefined;
}

export interface Offer {
	/** Words of the question that the model must first match to the data. Then nothing else is offered. */
	glossary?: { question: string; terms: string[] };
	/** One call is due for each place, such as each part of the question. */
	places: CallChoices[];
	/** How many calls may come on top of those. */
	extraCalls: number;
	/** What may follow the calls. */
	then: readonly Then[];
	/** Whether the model may answer in its own words now. */
	answer: boolean;
	/** Grounds on which the model may decline, each with the words that the reader gets. */
	refusals: ReadonlyMap<string, string>;
}

/** Narrowed parameters by tool name. A guided tool that is left out is not offered. */
export type CallChoices = ReadonlyMap<string, JsonSchema>;

export type Then = 'report' | 'continue';

export type WorkedReply = {
	calls: { tool: string; arguments: JsonObject }[];
	then: Then;
	reason: string;
};
