import type { Approval } from '../../agent/transcript';
import { isJsonObject, type Json } from '../../json';

const DECISION_FIELDS = ['approved', 'approve', 'decision'];
const MESSAGE_FIELDS = ['chatinput', 'text'];
// Where n8n's send-and-wait operations and its webhooks put a person's reply.
const ENVELOPES = ['data', 'body', 'query'];
const YES = /^(approved?|yes|true)[.!]?$/i;
const NO = /^(reject(ed)?|decline[d]?|no|false)\b[\s.,:!-]*/i;

/** Only a clear yes approves: every decision in every item must be one, and there must be one. */
export function readDecision(items: object[]): Approval {
	const replies = items.map(fieldsOf);
	const approved = replies.length > 0 && replies.every(isClearYes);
	const fields = replies.flat();
	const messages = valuesOf(fields, MESSAGE_FIELDS).filter((text) => !YES.test(text));
	const words = [
		...valuesOf(fields, ['feedback']),
		...messages.map((text) => text.replace(NO, '')),
	];
	const feedback = words.filter(Boolean).join(' ');
	return { approved, ...(feedback && { feedback }) };
}

/** The request that a decision names, if it names one. */
export function namedRequest(item: object): string | undefined {
	return valuesOf(fieldsOf(item), ['requestid'])[0];
}

function isClearYes(fields: [string, Json][]): boolean {
	const stated = valuesOf(fields, DECISION_FIELDS);
	const decisions = stated.length > 0 ? stated : valuesOf(fields, MESSAGE_FIELDS);
	return decisions.length > 0 && decisions.every((decision) => YES.test(decision));
}

function fieldsOf(item: object): [string, Json][] {
	const own = Object.entries(item as Record<string, Json>);
	const wrapped = own.flatMap(([key, value]) =>
		ENVELOPES.includes(key) && isJsonObject(value) ? Object.entries(value) : [],
	);
	return [...own, ...wrapped].map(([key, value]) => [key.trim().toLowerCase(), value]);
}

function valuesOf(fields: [string, Json][], names: string[]): string[] {
	return fields
		.filter(([key]) => names.includes(key))
		.map(([, value]) => (isJsonObject(value) ? JSON.stringify(value) : String(value ?? '').trim()));
}
