import { wordsOf, type Span } from '../../words';
import { GROUPING_LEAD, MEASURE_LEAD } from './cues';
import { isTelling, overlaps, type Mentions } from './mention';

/** A run of words that match nothing in the table: a synonym, a name for the rows, or absent. */
export interface Term extends Span {
	text: string;
	/** A `quality` is an adjective after "most", which the choice of a column to sort by settles. */
	role: 'measure' | 'group' | 'quality' | 'counted' | 'name' | 'predicate' | 'unit' | 'other';
	/** The model was asked, and found nothing for it either. */
	isAbsent?: boolean;
}

const STATED = /\b(is|are|was|were|got|with(out)?|ha(ve|s|d))( an?| any| no)? $/i;

export const ADJECTIVE = /^\w+(ive|ful|ent|ant|ous|ble|al|ed|ly|ic|ar|se)$/;

export function termsOf(text: string, known: Span[], { values }: Mentions): Term[] {
	const spans: Span[] = [];
	for (const word of wordsOf(text)) {
		if (!isTelling(word) || known.some((span) => overlaps(span, word))) continue;
		const last = spans.at(-1);
		const isVerb = /^\p{Ll}{2,}ed$/u.test(word.text);
		if (last && !isVerb && /^[ -]?$/.test(text.slice(last.end, word.start))) last.end = word.end;
		else spans.push({ start: word.start, end: word.end });
	}
	// In "poetry books" the value says which rows, and the noun only names them.
	const namesRows = ({ start }: Span): boolean =>
		values.some(({ end }) => text.slice(end, start) === ' ' && end < start);
	return spans
		.filter((span) => !namesRows(span))
		.map((span) => {
			const words = text.slice(span.start, span.end);
			return {
				...span,
				text: words,
				role: roleOf(words, text.slice(0, span.start), text.slice(span.end)),
			};
		});
}

function roleOf(words: string, before: string, after: string): Term['role'] {
	const isAdjective =
		/\b(most|least|more|less) $/i.test(before) && ADJECTIVE.test(words.split(' ')[0]);
	// After "heaviest" comes the name of a row. After "highest" comes the name of a measure.
	if (
		isAdjective ||
		/^\w+est\b/.test(words) ||
		(/\west $/i.test(before) && !MEASURE_LEAD.test(before) && !/fewest $/i.test(before))
	)
		return 'quality';
	if (MEASURE_LEAD.test(before) || /^ rates?\b/i.test(after)) return 'measure';
	if (GROUPING_LEAD.test(before)) return 'group';
	if (/^\p{Lu}/u.test(words) && /\b(in|from|for|at|of|does|did) $/.test(before)) return 'name';
	if (/\b(how many|number of) $/i.test(before)) return 'counted';
	// In "a 3 volume set", the word says what the number is of.
	if (
		/(?<!\b(top|bottom|first|last|which|the|than|over|under|least|most) )(?<![\d.,])\d{1,2}[ -]$/i.test(
			before,
		)
	)
		return 'unit';
	const isStated = STATED.test(before) || /^\w+ed$/.test(words);
	return isStated && /^\W*$/.test(after) ? 'predicate' : 'other';
}
