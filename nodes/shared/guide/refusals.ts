import { oneLine } from './description';
import { isPeriod, type ColumnProfile, type Profile } from './profile';
import type { Term } from './question/terms';
import { hasAny, type Reading } from './question/reading';
import { namesOneRow, namesRow } from './forms/scope';
import type { Request } from './request';

const MAX_NAMES = 12;
const PLACE = /country|nation|state|city|town|region|county|province|continent|island|location/i;

// Code words each refusal, so that a model cannot claim to have done what no tool can do.

export function cannotChange(): Map<string, string> {
	const words =
		'I cannot do that. My tools only read the table: they cannot change, save or send it.';
	return new Map([['change the table', words]]);
}

export function cannotForecast(): Map<string, string> {
	return new Map([
		['predict', 'I cannot predict that. My tools only describe what is in the table.'],
	]);
}

export function cannotFind({ columns }: Profile, lacking?: string): Map<string, string> {
	const names = columns.slice(0, MAX_NAMES).map(({ name }) => oneLine(name));
	const more = columns.length > MAX_NAMES ? ' and others' : '';
	const why = lacking ? `: I found nothing in it for "${oneLine(lacking)}"` : '';
	const words = `I cannot answer that from this table${why}. Its columns are ${names.join(', ')}${more}.`;
	return new Map([['find it', words]]);
}

/** The words that the answer hangs on, and for which neither code nor the model found anything. */
export function lackingIn(request: Request): string | undefined {
	const { reading } = request;
	return reading.unknown.find((term) => isVital(term, request))?.text ?? absentYear(request);
}

function isVital({ role, isAbsent, start, end }: Term, request: Request): boolean {
	const { reading, isMeasureNamed, groups, statistics } = request;
	const { columns } = reading.profile;
	if (!isAbsent) return false;
	switch (role) {
		case 'measure':
			return (
				namesNoFigure(request) || holdsSomethingElse(reading) || picksAmongColumns(end, request)
			);
		case 'group':
			return groups.length === 0 && !namesRow(request);
		case 'name':
			return columns.some((column) => holdsNames(column, reading.text.slice(0, start)));
		case 'predicate':
			return hasAny(reading, 'count', 'share') && !isMeasureNamed;
		case 'quality':
			return !isMeasureNamed;
		case 'counted':
			return namesOneRow(request) && !isMeasureNamed;
		default:
			return (
				(/\bamong $/i.test(reading.text.slice(0, start)) && /^,/.test(reading.text.slice(end))) ||
				(statistics.length > 0 && namesNoFigure(request))
			);
	}
}

function namesNoFigure({ isMeasureNamed, subjects }: Request): boolean {
	return !isMeasureNamed && subjects.length === 0;
}

/** In "the science score", only "science" could say which of several scores is meant. */
function picksAmongColumns(end: number, { reading, measures }: Request): boolean {
	return measures.length > 1 && reading.columns.some(({ start }) => start === end + 1);
}

/** A table with a column for each year often says in every row what its numbers are. */
function holdsSomethingElse({ profile, values }: Reading): boolean {
	const isCaption = ({ type, distinct }: ColumnProfile): boolean =>
		type === 'text' && distinct === 1;
	const isMentioned = values.some((mention) =>
		mention.values.some(({ column }) => isCaption(column)),
	);
	return profile.columns.some(isCaption) && hasColumnPerYear(profile) && !isMentioned;
}

/** Elsewhere, a name that is not in the table is likely to be what the whole table is about. */
function holdsNames({ name, labels, categories }: ColumnProfile, before: string): boolean {
	if (PLACE.test(name)) return labels.length > 1;
	const wantsPlace = /\b(in|at|from) $/.test(before);
	return labels.length > 2 && /^\p{Lu}./u.test(labels[0]) && !(wantsPlace && categories);
}

function absentYear({ reading: { profile, quantities } }: Request): string | undefined {
	if (!hasColumnPerYear(profile)) return undefined;
	return quantities.find(({ value, operators }) => /^(1[89]|2[01])\d\d$/.test(value) && !operators)
		?.value;
}

function hasColumnPerYear({ columns }: Profile): boolean {
	return columns.filter(isPeriod).length > 2 && !columns.some(({ isYear }) => isYear);
}
