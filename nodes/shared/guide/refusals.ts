import { oneLine } from './description';
import type { Profile } from './profile';
import { NOTHING } from './question/glossary';
import type { Request } from './request';

const MAX_NAMES = 12;

// Code words each refusal, so that a model cannot claim to have done what no tool can do.

export function cannotChange(): Map<string, string> {
	const words =
		'I cannot do that. My tools only read the table: they cannot change, save or send it.';
	return new Map([['change the table', words]]);
}

export function cannotFind({ columns }: Profile): Map<string, string> {
	const names = columns.slice(0, MAX_NAMES).map(({ name }) => oneLine(name));
	const more = columns.length > MAX_NAMES ? ' and others' : '';
	const words = `I cannot answer that from this table. Its columns are ${names.join(', ')}${more}.`;
	return new Map([['find it', words]]);
}

/** Whether the model, asked about the very thing that the question wants, found no column for it. */
export function lacksSubject({
	reading,
	isMeasureNamed,
	groups,
	subjects,
	required,
}: Request): boolean {
	const hasNothingElse = subjects.length + groups.length + required.length === 0;
	return reading.unknown.some(({ role, meaning }) => {
		if (meaning === undefined) return false;
		if (role === 'measure') return !isMeasureNamed && subjects.length === 0;
		return (
			meaning.toLowerCase() === NOTHING && (role === 'group' ? groups.length === 0 : hasNothingElse)
		);
	});
}
