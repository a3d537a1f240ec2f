import type { Json, JsonObject } from '../json';
import { resultText } from './context';
import type { Ending, Status } from './ending';
import { quoteResults } from './grounding/ground';
import { acceptedAnswer, standingResults } from './judge';
import { shorten } from './shorten';
import { usageOf, type Grounding, type Transcript, type Usage } from './transcript';

const LONGEST_QUOTED_RESULT = 1500;

export type Result = {
	call: string;
	tool: string;
	/** n8n's expressions refuse a field called "arguments". */
	args: JsonObject;
	sentence?: string;
	data: Json;
};

/** The agent's output item. */
export type Outcome = {
	output: string;
	status: Status;
	/** The answer as an object, where a shape was asked for. */
	structured?: Json;
	results: Result[];
	/** `withoutTools` marks an answer for which no tool gave a result. */
	grounding: Grounding & { withoutTools: boolean };
	usage: Usage;
	transcript: Transcript;
};

export function outcomeOf(transcript: Transcript, ending: Ending): Outcome {
	const results = standingResults(transcript);
	const last = transcript.steps.findLast((step) => step.answer)?.answer;
	const answer = ending.status === 'answered' ? acceptedAnswer(transcript) : undefined;
	const { text, grounding } =
		answer ?? quoteResults(results, excuse(ending, results.length), quote);
	return {
		output: text,
		status: ending.status,
		...(answer && last?.object !== undefined && { structured: last.object }),
		results: results.map(({ id, tool, arguments: args = {}, result: { sentence, data } }) => {
			return { call: id, tool, args, sentence, data };
		}),
		grounding: {
			figures: grounding.figures,
			unverified: last?.grounding.unverified ?? [],
			withoutTools: results.length === 0,
		},
		usage: usageOf(transcript),
		transcript,
	};
}

function excuse({ reason, advice }: Ending, resultCount: number): string {
	return resultCount > 0 ? `${reason} The tools found:\n` : `${reason} ${advice ?? ''}`.trim();
}

const quote: Parameters<typeof quoteResults>[2] = ({ tool, result }) =>
	result.sentence ?? `${tool}: ${shorten(resultText(result), LONGEST_QUOTED_RESULT)}`;
