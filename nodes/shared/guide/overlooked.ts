import { standingResults } from '../agent/judge';
import type { Transcript } from '../agent/transcript';
import { restrictionsOf } from './conditions';
import type { Workbench } from './offer';
import { read } from './question/reading';

const LONGEST_CHECKED = 300;

/** A true figure for the wrong question shows as a value or column that no call used. */
export function overlookedIn(benches: Workbench[], transcript: Transcript): string | undefined {
	const { prompt } = transcript;
	const results = standingResults(transcript);
	const guided = new Set(benches.flatMap(({ tools }) => tools.map(({ name }) => name)));
	// Another tool may have used it under any name, and the user may have asked for a change.
	const isSteered = transcript.steps.some(({ calls }) =>
		calls.some((call) => call.approval?.feedback),
	);
	if (prompt.length > LONGEST_CHECKED || isSteered || results.some(({ tool }) => !guided.has(tool)))
		return undefined;
	const used = results
		.map(({ arguments: args, result }) => `${JSON.stringify(args)} ${result.sentence}`)
		.join('\n');
	const isUsed = (name: string): boolean =>
		used.includes(name) || used.includes(JSON.stringify(name).slice(1, -1));
	const grouped = results.flatMap(({ arguments: args = {} }) =>
		[args.groupBy, args.by, args.column].flat(),
	);

	const missed = benches.map(({ profile }) => {
		const reading = read(prompt, profile);
		const restrictions = restrictionsOf(reading).filter(({ isCertain }) => isCertain);
		const values = restrictions.filter(
			({ options, columns }) =>
				!options.some(isUsed) &&
				!columns.some(
					({ name, type }) =>
						(grouped.includes(name) && type !== 'number') || (isUsed(name) && columns[0].isFlag),
				),
		);
		const names = reading.columns.filter(
			({ isExact, column, start }) =>
				isExact && !isUsed(column.name) && !reading.values.some((value) => value.start === start),
		);
		return [...values, ...names].map(({ start, end }) => `"${prompt.slice(start, end)}"`);
	});
	const words = [...new Set(missed[0])].filter((word) =>
		missed.every((list) => list.includes(word)),
	);
	return words.length > 0
		? `The question names ${words.join(' and ')}, which no call used.`
		: undefined;
}
