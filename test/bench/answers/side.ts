import type { IDataObject } from 'n8n-workflow';
import type { WorkflowFile } from '../../../scripts/runtime';
import type { Outcome } from './score';
import type { BenchTable } from './table';

export type SideName = 'ours' | 'peer';
export const AGENT = 'Agent';
export const QUESTION = "={{ $('Question').first().json.body.question }}";
/** Our agent's default. With the same size on both sides, Ollama does not reload the model. */
export const CONTEXT_SIZE = 4096;

/** One of the two agents, set up to answer questions about one table. */
export interface Contender {
	/** What follows the webhook named Question. Its first node gets the request. */
	workflow: Pick<WorkflowFile, 'nodes' | 'connections'>;
	/** Sent to the webhook beside `question`. */
	body: IDataObject;
	/** Reads the item that the node named AGENT sent out. */
	read(item: IDataObject): Outcome;
}

export interface Side {
	/** Changes whenever earlier answers no longer speak for this side. */
	revision(table: BenchTable): string;
	prepare(table: BenchTable): Promise<Contender>;
}

export function link(type: 'main' | 'ai_tool' | 'ai_languageModel', node: string) {
	return { [type]: [[{ node, type, index: 0 }]] };
}
