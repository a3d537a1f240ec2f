import type { WorkedReply } from '../agent/guide';
import type { AnalysisTool } from '../analyses/analysis-tool';

const GLOSSARY_EXAMPLES = {
	writer: 'author',
	weight: 'none',
	novels: 'Fiction',
	publisher: 'none',
};

/** Asked without the question, which a small model would try to answer instead. */
export function glossaryQuestion(terms: string[]): string {
	return `What does the table call ${terms.map((term) => JSON.stringify(term)).join(' and ')}?`;
}

/** Each tool by worked examples, which small models follow better than schemas, in fewer tokens. */
export function manualFor(tools: AnalysisTool[], write: (reply: WorkedReply) => string): string {
	return [
		'Answer questions about a table by calling tools. Examples, for a table of books with title, author, genre (Fiction, Poetry), price and pages:',
		...tools.flatMap(linesFor),
		`Reply ${write({ calls: [{ tool: tools[0].name, arguments: {} }], then: 'report', reason: 'a short reason' })}`,
		...Object.entries(GLOSSARY_EXAMPLES).map(
			([term, meaning]) => `${glossaryQuestion([term])} ${JSON.stringify({ [term]: meaning })}`,
		),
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
