import { standingResults } from '../agent/judge';
import { allCalls, type SettledCall, type Transcript } from '../agent/transcript';
import { overlaps } from './question/mention';
import { read, wordsBetween, type Reading } from './question/reading';
import { requestOf } from './request';
import { countedMentions } from './roles';
import { LONGEST_QUESTION, meaningsIn, type Workbench } from './workbench';

/** A true figure for the wrong question shows as a value or a column that no call used. */
export function overlookedIn(benches: Workbench[], transcript: Transcript): string | undefined {
	const { prompt } = transcript;
	const results = standingResults(transcript);
	const guided = new Set(benches.flatMap(({ tools }) => tools.map(({ name }) => name)));
	// Another tool may have used it under any name, and a person's feedback may have replaced it.
	const isSteered = allCalls(transcript).some((call) => call.approval?.feedback);
	if (
		prompt.length > LONGEST_QUESTION ||
		isSteered ||
		results.some(({ tool }) => !guided.has(tool))
	)
		return undefined;
	const [missed, ...elsewhere] = benches.map(({ profile }) =>
		unusedIn(read(prompt, profile, meaningsIn(transcript)), results),
	);
	const words = [...new Set(missed)].filter((word) =>
		elsewhere.every((list) => list.includes(word)),
	);
	return words.length > 0
		? `The question names "${words.join('" and "')}", which no call used.`
		: undefined;
}

function unusedIn(reading: Reading, results: SettledCall[]): string[] {
	const args = results
		.flatMap((call) => Object.values(call.arguments ?? {}))
		.flat()
		.map(String);
	const said = [...args, ...results.map(({ result }) => result.sentence ?? '')];
	// A number that was compared with the figures of groups picks no rows.
	const bounds = results
		.flatMap((call) => call.arguments?.having ?? [])
		.map((text) => String(text).split(' ').at(-1));
	const isUsed = (name: string): boolean => said.some((text) => text.includes(name));
	const { required, subjects, groups } = requestOf(reading);
	// Grouping by a column covers each of its values.
	const values = required.filter(
		({ options, columns }) =>
			!bounds.includes(options[0].split(' ').at(-1)) &&
			// A list of values comes back from the tool as one condition for each.
			!options.some((option) => isUsed(option.replace(/is one of ([^,]*).*/, '= $1'))) &&
			!columns.some(
				({ name, categories, type }) => args.includes(name) && (type === 'text' || categories),
			),
	);
	const isBareCount = args.join() === 'count';
	const nouns = countedMentions(reading);
	const columns = reading.columns.filter((mention) => {
		const { column, isExact } = mention;
		// "Author" in "the mean author age", or in "how many authors", may only name the rows.
		const isPassing =
			subjects.includes(column) &&
			column.type === 'text' &&
			(!column.categories ||
				reading.columns.some(
					(other) => other !== mention && wordsBetween(reading, other, mention) === 0,
				));
		// A loose match counts only where it names an amount, and a plain count leaves it out.
		const isMeant =
			isExact ||
			(isBareCount && column.type === 'number' && !nouns.some((noun) => overlaps(noun, mention)));
		const isTaken = reading.columns.some(
			(one) => overlaps(one, mention) && isUsed(one.column.name),
		);
		return isMeant && [...subjects, ...groups].includes(column) && !isPassing && !isTaken;
	});
	return [...values, ...columns].map(({ start, end }) => reading.text.slice(start, end));
}
