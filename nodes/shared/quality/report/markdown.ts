import { listOf, shorten } from '../../analyses/wording/lists';
import { counted, figure } from '../../table/wording';
import { markdownText } from '../../markup/markdown';
import { type CheckResult, isProblem, type Report } from './report';

const MAX_PROBLEMS = 8;
const MAX_EXAMPLES = 3;

/** Short enough for a chat message: the verdict, what is wrong, and where. */
export function reportMarkdown(report: Report): string {
	const { status, dataset, rows, checks, history } = report;
	const problems = checks.filter(isProblem);
	const passed = checks.filter((check) => check.status === 'pass').length;
	const hidden = problems.length - MAX_PROBLEMS;
	const counts = [
		counted(rows.total, 'row'),
		rows.failed > 0 && `${figure(rows.failed)} failed`,
		rows.withheld > 0 && `${figure(rows.withheld)} withheld`,
	].filter(Boolean);
	const accept =
		history.canAccept && `If this is normal, put ${history.runId} in the node's Accept Run option.`;
	return [
		`**Data quality: ${status.toUpperCase()}**${dataset && ` for ${markdownText(shorten(dataset))}`}`,
		`${counts.join(', ')}. ${figure(passed)} of ${counted(passed + problems.length, 'check')} passed.`,
		[
			...problems.slice(0, MAX_PROBLEMS).map(lineOf),
			...(hidden > 0 ? [`- and ${figure(hidden)} more`] : []),
		].join('\n'),
		[markdownText(history.note), accept].filter(Boolean).join(' '),
	]
		.filter(Boolean)
		.join('\n\n');
}

function lineOf({ status, name, observed, expected, examples, column }: CheckResult): string {
	const shown = examples.slice(0, MAX_EXAMPLES).map(({ row, values }) => {
		const value = column !== undefined && Object.hasOwn(values, column) ? values[column] : null;
		return value === null ? `row ${row}` : `row ${row} (${shorten(String(value), 30)})`;
	});
	const parts = [
		`${shorten(name, 80)}: ${shorten(observed, 240).replace(/\.$/, '')}.`,
		expected && `Expected: ${shorten(expected, 120)}.`,
		shown.length > 0 && `See ${listOf(shown)}.`,
	];
	return `- **${status.toUpperCase()}** ${markdownText(parts.filter(Boolean).join(' '))}`;
}
