import type { CallChoices, Offer } from '../agent/guide';
import { allCalls, type Transcript } from '../agent/transcript';
import type { JsonSchema } from '../json';
import { schemaOf } from './forms/form';
import { knownConditions, openForm } from './forms/open';
import { asksForAnalysis } from './question/parts';
import { read, type Reading } from './question/reading';
import { cannotFind } from './refusals';
import type { Workbench } from './workbench';

const EXTRA_CALLS = 3;

export interface Situation {
	reading: Reading;
	/** The answer has to be in the model's words, and not the tools'. */
	needsWords: boolean;
	/** No other tool or table could hold what this table lacks. */
	isAlone: boolean;
}

/** Every tool with every argument, for a question or a turn of events that has no plan. */
export function openOffer(
	benches: Workbench[],
	transcript: Transcript,
	{ reading, needsWords, isAlone }: Situation,
): Offer {
	const calls = allCalls(transcript);
	const isAboutData =
		asksForAnalysis(reading) || reading.columns.length + reading.values.length > 0;
	const seemsAbsent =
		calls.length > 0
			? calls.every((call) => call.error)
			: reading.unknown.length > 0 && !isAboutData;
	return {
		places: [openChoices(benches, reading, transcript)],
		extraCalls: EXTRA_CALLS,
		then: needsWords ? ['continue'] : ['report', 'continue'],
		answer: calls.length > 0 || !isAboutData || (transcript.history.length > 0 && needsWords),
		refusals: isAlone && !needsWords && seemsAbsent ? cannotFind(reading.profile) : new Map(),
	};
}

function openChoices(benches: Workbench[], reading: Reading, transcript: Transcript): CallChoices {
	const entries = benches.flatMap(({ profile, tools }) => {
		const own = profile === reading.profile ? reading : read(reading.text, profile);
		const conditions = knownConditions(own, transcript);
		return tools.flatMap(({ name, parameters }): [string, JsonSchema][] => {
			const schema = schemaOf([openForm(parameters, conditions)], parameters);
			return schema ? [[name, schema]] : [];
		});
	});
	return new Map(entries);
}
