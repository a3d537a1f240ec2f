import { Problem } from '../problem';
import { quotedList } from './wording';

const MOST_LISTED = 30;

/** Shows the name in full and lists the real ones; in a wide table, those most like it. */
export function unknownColumn(name: string, columnNames: readonly string[]): Problem {
	const listed = columnNames.length > MOST_LISTED ? byLikeness(name, columnNames) : columnNames;
	return new Problem(
		`There is no column "${name}"`,
		listed.length > 0
			? `The columns are ${quotedList(listed, MOST_LISTED)}.`
			: 'The table has no columns.',
	);
}

function byLikeness(name: string, candidates: readonly string[]): string[] {
	const wanted = letterPairs(name);
	const likeness = (candidate: string): number => {
		const pairs = letterPairs(candidate);
		return [...pairs].filter((pair) => wanted.has(pair)).length / (pairs.size + wanted.size);
	};
	return candidates
		.map((candidate) => ({ candidate, score: likeness(candidate) }))
		.sort((a, b) => b.score - a.score)
		.map(({ candidate }) => candidate);
}

function letterPairs(name: string): Set<string> {
	const padded = ` ${name.toLowerCase()} `;
	return new Set(Array.from({ length: padded.length - 1 }, (_, at) => padded.slice(at, at + 2)));
}
