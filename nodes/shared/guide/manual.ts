import type { WorkedReply } from '../agent/guide';
import type { AnalysisTool } from '../analyses/analysis-tool';
import { CANNOT_FIND } from './refusals';

/** Each tool by worked examples, which small models follow better than schemas, in fewer tokens. */
export function manualFor(tools: AnalysisTool[], write: (reply: WorkedReply) => string): string {
	const lines = tools.flatMap((tool) => {
		const { analysis, name, description, parameters } = tool;
		const examples = analysis.examples.map(({ question, arguments: args }) => {
			const open = Object.entries(args).filter(([key]) => key in (parameters.properties ?? {}));
			return `${question} ${JSON.stringify({ [name]: Object.fromEntries(open) })}`;
		});
		const fixed =
			Object.keys(tool.fixed).length > 0 ? ` Always with ${JSON.stringify(tool.fixed)}.` : '';
		const isStock = name === analysis.toolName && description === analysis.description && !fixed;
		return isStock && examples.length > 0
			? examples
			: [`${name}: ${description}${fixed}`, ...examples];
	});
	const [first] = tools;
	const sample = { tool: first.name, arguments: { '...': '...' } };
	return [
		'Answer questions about a table by calling tools. Add "where" only for rows that the question names. Example calls, for a table of books with title, author, genre, price and pages:',
		...lines,
		`Reply ${write({ calls: [sample], then: 'report', reason: 'a short reason' })}`,
		`If no column holds what is asked, such as the books' weight, reply ${write({ cannot: CANNOT_FIND })}`,
	].join('\n');
}
