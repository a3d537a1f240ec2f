import type { Approval } from '../../agent/transcript';
import { isJsonObject, type Json } from '../../json';

const DECISION_FIELDS = ['approved', 'approve', 'decision'];
const MESSAGE_FIELDS = ['chatinput', 'text'];
// Where n8n's send-and-wait operations and its webhooks put a person's reply.
const ENVELOPES = ['data', 'body', 'query'];
const YES = /^(approved?|yes|true)[.!]?$/i;
const NO = /^(reject(ed)?|declined?|no|false)[.!]?$/i;

type Field = [name: string, value: Json];

/** Only a clear yes approves: there must be a reply in every item, and every reply must be yes. */
export function readDecision(items: object[]): Approval {
	const fields = items.map(fieldsOf);
	const replies = fields.map((own) => valuesOf(own, [...DECISION_FIELDS, ...MESSAGE_FIELDS]));
	const approved = items.length > 0 && fields.every(isClearYes);
	// "No smokers" would mean its opposite without the first word, so words are passed on whole.
	const words = replies.flat().filter((reply) => !YES.test(reply) && !NO.test(reply));
	const feedback = [...valuesOf(fields.flat(), ['feedback']), ...words].filter(Boolean).join(' ');
	return { approved, ...(feedback && { feedback }) };
}

/** The request that a decision names, if it names one. */
export function namedRequest(item: object): string | undefined {
	return valuesOf(fieldsOf(item), ['requestid']).find(Boolean);
}

function isClearYes(fields: Field[]): boolean {
	const messages = valuesOf(fields, MESSAGE_FIELDS).filter(Boolean);
	const replies = [...valuesOf(fields, DECISION_FIELDS), ...messages];
	return replies.length > 0 && replies.every((reply) => YES.test(reply));
}

function fieldsOf(item: object): Field[] {
	const own = Object.entries(item as Record<string, Json>);
	const wrapped = own.flatMap(([key, value]) =>
		ENVELOPES.includes(key) && isJsonObject(value) ? Object.entries(value) : [],
	);
	return [...own, ...wrapped].map(([key, value]) => [key.trim().toLowerCase(), value]);
}

function valuesOf(fields: Field[], names: string[]): string[] {
	return fields
		.filter(([key]) => names.includes(key))
		.map(([, value]) => (isJsonObject(value) ? JSON.stringify(value) : String(value ?? '').trim()));
}
