import { stemOf, wordsOf, type Span } from '../../words';
import { isMeasure, type Profile } from '../profile';
import { GROUPING_LEAD, MEASURE_LEAD } from './cues';
import { abbreviated } from './find-values';
import { isTelling, overlaps, type Mentions } from './mention';
import { findMentions } from './mentions';

/** What the model says that each term means, in its own words. */
export type Meanings = Readonly<Record<string, string>>;

/** A run of words that match nothing in the table: a synonym, a name for the rows, or absent. */
export interface Term extends Span {
	text: string;
	/** A `quality` is an adjective after "most", which the choice of a column to sort by settles. */
	role: 'measure' | 'group' | 'quality' | 'counted' | 'name' | 'predicate' | 'other';
	/** The model was asked, and found nothing for it either. */
	isAbsent?: boolean;
}

const STATED = /\b(is|are|was|were|got|ha(ve|s|d))( an?| any)? $/i;
const COUNTING = /\b(how many|percent|share|fraction|proportion)/i;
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
	const isStated = STATED.test(before) || /^\w+ed$/.test(words);
	return isStated && COUNTING.test(before) && /^\W*$/.test(after) ? 'predicate' : 'other';
}

/**
 * Turns each term into a mention of what its meaning names. Small models give good synonyms in free
 * text and pick badly from a list, so the text is matched as the question itself is.
 */
export function applyMeanings(
	terms: Term[],
	meanings: Meanings,
	spelled: Mentions,
	profile: Profile,
): Mentions & { unknown: Term[] } {
	const found = {
		columns: [...spelled.columns],
		values: [...spelled.values],
		unknown: [] as Term[],
	};
	for (const term of terms) {
		const isAsked = Object.hasOwn(meanings, term.text);
		// A table may well have a category called None.
		const meaning = isAsked ? meanings[term.text].replace(/^(none|no|true|false|\d+)$/i, '') : '';
		const { start, end, role } = term;
		const named = findMentions(meaning, profile);
		const values =
			role === 'measure' || role === 'group' ? [] : meantValues(meaning, named, spelled, profile);
		const columns = named.columns.filter(({ column, isExact }) => {
			// The name of the rows is often matched to a column that names them, which is no subject.
			const fits =
				role === 'group'
					? !isMeasure(column) || column.categories
					: role === 'measure' || (isMeasure(column) && role !== 'name');
			// A model that finds no column tends to write the term again, dressed up as one.
			const isEcho = !isExact && wordsOf(meaning).some(({ stem }) => stem === stemOf(term.text));
			return fits && !isEcho;
		});
		const codes =
			start > 0 && /^\p{Lu}/u.test(term.text)
				? abbreviated(term.text, profile).filter(({ label }) => label.length > 1)
				: [];
		if (codes.length > 0) found.values.push({ start, end, values: codes, isCertain: true });
		else if (values.length === 1) found.values.push({ start, end, values, isCertain: true });
		else if (columns.length > 0) {
			found.columns.push(...columns.map(({ column }) => ({ start, end, column, isExact: false })));
		} else found.unknown.push({ ...term, isAbsent: isAsked });
	}
	return found;
}

function meantValues(
	meaning: string,
	named: Mentions,
	spelled: Mentions,
	profile: Profile,
): Mentions['values'][number]['values'] {
	const stated = profile.columns.flatMap((column) =>
		(column.categories ?? [])
			.filter((label) => meaning.trim() === `${column.name} = ${label}`)
			.map((label) => ({ column, label })),
	);
	const written = named.values.filter(({ isCertain }) => isCertain).flatMap(({ values }) => values);
	const values =
		[stated, written, abbreviated(meaning, profile)].find((list) => list.length > 0) ?? [];
	const isSpelled = ({ column, label }: (typeof values)[number]): boolean =>
		spelled.values.some((mention) =>
			mention.values.some((value) => value.column === column && value.label === label),
		);
	return values.filter((value) => !isSpelled(value));
}
