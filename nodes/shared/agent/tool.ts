import type { Attachment, Fact } from '../fact';
import type { Json, JsonObject, JsonSchema } from '../json';

export interface ToolResult {
	/** The result as data. It goes into the transcript, so a tool keeps it small. */
	data: Json;
	/** The result in words that can stand as an answer: what was computed, and on which rows. */
	sentence?: string;
	facts?: Fact[];
	attachments?: Attachment[];
}

export interface CheckedArguments {
	arguments: JsonObject;
	/** One sentence for each change that was made. */
	repairs: string[];
}

export interface AgentTool {
	name: string;
	description: string;
	/** `enum` or `examples` list a text argument's known values, which argument repair respects. */
	parameters: JsonSchema;
	/** The node on the canvas that supplies the tool. */
	nodeName?: string;
	/** True for a tool that changes nothing, so that running it again is safe. */
	readOnly?: boolean;
	/** Throws a Problem that tells the model how to mend the call. */
	check(args: JsonObject): Promise<CheckedArguments>;
	invoke(args: JsonObject): Promise<ToolResult>;
}
