import type { Direction } from '../analyses/compute/order';
import { wordsOf } from '../words';
import type { ColumnMention } from './question/mention';
import type { Reading } from './question/reading';
import { sensesOf } from './question/thesaurus';

const ENDS: Direction[] = ['highest', 'lowest'];
// More of these is worse.
const HARM =
	/\b(mortality|death|delay|loss|damage|error|cost|price|poverty|crime|pollution|unemploy|debt)/i;

/** The end that a superlative asks for. Where no word settles it, the model does. */
export function directionsOf({ text, cues }: Reading, measured: ColumnMention[]): Direction[] {
	const said = ENDS.filter((end) => cues.has(end));
	const unsettled = said.length > 0 ? said : ENDS;
	const [cue, ...others] = cues.get('superlative') ?? [];
	if (!cue) return unsettled;
	const pointing = new Set([...said, ...measured.flatMap(({ direction }) => direction ?? [])]);
	if (others.length > 0) return pointing.size === 2 ? ENDS : unsettled;

	const [word, next] = wordsOf(text.slice(cue.start));
	const isHarm = HARM.test(text.slice(cue.start));
	if (word.stem === 'best') return [isHarm ? 'lowest' : 'highest'];
	if (word.stem === 'worst') return isHarm ? ['highest'] : ENDS;

	const adjective = /^(most|least)$/.test(word.stem) ? (next ?? word) : word;
	const linked = measured.filter(({ start }) => start === cue.start + adjective.start);
	const pointed = [...linked, ...sensesOf(adjective)].find(({ direction }) => direction)?.direction;
	// "The most profitable" has the most profit, and "the least cheap" the highest price.
	const direction = pointed ?? (adjective !== word ? 'highest' : undefined);
	if (!direction) return unsettled;
	return word.stem === 'least' ? ENDS.filter((end) => end !== direction) : [direction];
}
