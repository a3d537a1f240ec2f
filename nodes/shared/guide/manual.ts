import type { WorkedReply } from '../agent/guide';
import type { AnalysisTool } from '../analyses/analysis-tool';
import { ALL_ROWS, NOTHING } from './question/glossary';

const GLOSSARY_EXAMPLES: [string, Record<string, string>][] = [
	['Which writer has the most novels?', { writer: 'author', novels: 'genre = Fiction' }],
	['Mean weight of the books?', { weight: NOTHING, books: ALL_ROWS }],
	['Total cost by publisher?', { cost: 'price', publisher: NOTHING }],
];

/** Each tool by worked examples, which small models follow better than schemas, in fewer tokens. */
export function manualFor(tools: AnalysisTool[], write: (reply: WorkedReply) => string): string {
	return [
		'Answer questions about a table by calling tools. Examples, for a table of books with title, author, genre (Fiction, Poetry), price and pages:',
		...tools.flatMap(linesFor),
		`Reply ${write({ calls: [{ tool: tools[0].name, arguments: {} }], then: 'report', reason: 'a short reason' })}`,
		`First match other words to a column or value, or to ${NOTHING}:`,
		...GLOSSARY_EXAMPLES.map(([question, meanings]) => `${question} ${write({ meanings })}`),
	].join('\n');
}

function linesFor({ analysis, name, description, parameters, fixed }: AnalysisTool): string[] {
	const examples = analysis.examples.map(({ question, arguments: args }) => {
		const open = Object.entries(args).filter(([key]) => key in (parameters.properties ?? {}));
		return `${question} ${JSON.stringify({ [name]: Object.fromEntries(open) })}`;
	});
	const always = Object.keys(fixed).length > 0 ? ` Always with ${JSON.stringify(fixed)}.` : '';
	const isStock = name === analysis.toolName && description === analysis.description && !always;
	return isStock && examples.length > 0
		? examples
		: [`${name}: ${description}${always}`, ...examples];
}
