import type { Transcript } from '../agent/transcript';
import { oneLine } from './description';
import { hasAny, type Reading } from './question/reading';

const MAX_NAMES = 12;

export const CANNOT_CHANGE = 'change the table';
export const CANNOT_FIND = 'find that in the table';

/** Code words a refusal, so that a model cannot claim to have done what no tool can do. */
export function refusalsFor(reading: Reading, { steps }: Transcript): Map<string, string> {
	const refusals = new Map<string, string>();
	if (hasAny(reading, 'change')) {
		refusals.set(
			CANNOT_CHANGE,
			'I cannot do that. My tools only read the table: they cannot change, save or send it.',
		);
	}
	const hasFailed = steps.some((step) => step.calls.some((call) => call.error));
	if (refusals.size === 0 && (reading.unknown.length > 0 || hasFailed)) {
		const { columns } = reading.profile;
		const names = columns.slice(0, MAX_NAMES).map(({ name }) => oneLine(name));
		const more = columns.length > MAX_NAMES ? ' and others' : '';
		refusals.set(
			CANNOT_FIND,
			`I cannot answer that from this table. Its columns are ${names.join(', ')}${more}.`,
		);
	}
	return refusals;
}
