import type { INodeExecutionData } from 'n8n-workflow';
import { Problem } from '../problem';

const NOT_TABLES: Array<{ what: string; keys: string[] }> = [
	{ what: 'a chat message', keys: ['chatInput'] },
	{ what: "a form's fields", keys: ['submittedAt', 'formMode'] },
	{ what: "an agent's answer", keys: ['output', 'status', 'transcript'] },
	{ what: 'a quality report', keys: ['status', 'checks'] },
];

/** Several such items are a log, which is a table; one is a sign of a wrong Source. */
export function refuseNonTable(items: INodeExecutionData[]): void {
	if (items.length !== 1) return;
	const { json } = items[0];
	const found = NOT_TABLES.find(({ keys }) => keys.every((key) => Object.hasOwn(json, key)));
	if (!found || (found.keys.includes('checks') && !Array.isArray(json.checks))) return;
	throw new Problem(
		`The source is ${found.what}, not a table`,
		'Set Source to "Earlier Node" and name the node that puts out the table. To use this item as a row all the same, set Reading > Read From to "Items".',
	);
}
