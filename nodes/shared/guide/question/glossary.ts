import { wordsOf } from '../../words';
import { isMeasure, type ColumnProfile, type Profile } from '../profile';
import { CUES } from './cues';
import { abbreviated } from './find-values';
import type { Mentions, Value } from './mention';
import { findMentions } from './mentions';
import type { Term } from './terms';
import { sensesOf } from './thesaurus';

/** What the model says that the table calls each term, in its own words. */
export type Meanings = Readonly<Record<string, string>>;

// A table may well have a category called None, or a column called 0.
const DENIAL = /^\s*(none|no|true|false|\d+)\s*$/i;

/**
 * Turns each term into a mention of what its meaning names. Small models give good synonyms in free
 * text and pick badly from a list, so the text is matched as the question itself is.
 */
export function applyMeanings(
	text: string,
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
		const { start, end } = term;
		const isAsked = Object.hasOwn(meanings, term.text);
		const named = findMentions(isAsked ? meanings[term.text].replace(DENIAL, '') : '', profile);
		// "The refund rate" may be the share of a value.
		const isRate = /^ rates?\b/i.test(text.slice(end));
		const values = meantValues(isRate ? { ...term, role: 'other' } : term, named, spelled, profile);
		const columns = meantColumns(term, named, spelled, text);
		if (values.length > 0) found.values.push({ start, end, values, isCertain: true });
		else if (columns.length > 0)
			found.columns.push(...columns.map((column) => ({ start, end, column, isExact: false })));
		else found.unknown.push({ ...term, isAbsent: isAsked });
	}
	return found;
}

function meantValues(term: Term, named: Mentions, spelled: Mentions, profile: Profile): Value[] {
	// A single letter could stand for any name, unless the model points to its column.
	const codes = abbreviated(term.text, profile).filter(
		({ label, column }) => label.length > 1 || named.columns.some((one) => one.column === column),
	);
	if (term.start > 0 && /^\p{Lu}/u.test(term.text) && codes.length > 0) return codes;
	if (term.role === 'measure' || term.role === 'group') return [];
	const values = named.values
		.flatMap((mention) => (mention.isCertain ? mention.values : []))
		.filter(({ column }) => !isPicked(column, spelled));
	return values.length === 1 ? values : [];
}

function meantColumns(
	{ role, text }: Term,
	named: Mentions,
	spelled: Mentions,
	question: string,
): ColumnProfile[] {
	const words = wordsOf(text);
	// The thesaurus knows what such a column would be called, so any other is the model's guess.
	if (role !== 'group' && sensesOf(words[words.length - 1]).length > 0) return [];
	const hasMeasure = spelled.columns.some(({ column }) => isMeasure(column) && !column.isCalendar);
	const fits = (column: ColumnProfile): boolean => {
		if (isPicked(column, spelled) || column.isId || role === 'name') return false;
		if (role === 'measure') return true;
		if (role === 'group') return !isMeasure(column) || column.categories !== undefined;
		if (role === 'other' && CUES.distinct.test(question))
			return column.type === 'text' && spelled.columns.length === 0;
		// A share of rows has no gap for an amount.
		if (role === 'other' && CUES.share.test(question) && spelled.values.length > 1) return false;
		if (role === 'unit') return column.type === 'number' && column.isWhole && !column.isFlag;
		if (column.isFlag) return role === 'predicate';
		// A model matches even the name of the rows to some column, so it needs a gap to fill.
		const isAmount = column.type === 'number' && !column.isCalendar;
		return isAmount && !hasMeasure && (role !== 'counted' || column.isAdditive);
	};
	return named.columns.map(({ column }) => column).filter(fits);
}

function isPicked(column: ColumnProfile, { values }: Mentions): boolean {
	return values.some((mention) => mention.values.some((value) => value.column === column));
}
