import { defineAnalysis } from './analysis';
import { pause } from '../table/pause';
import { missingTest } from './compute/rows';
import { Figures } from './wording/figures';
import { misfitsIn } from './wording/left-out';
import { sentences, shorten } from './wording/lists';

const MAX_LISTED = 10;

interface Gaps {
	name: string;
	missing: number;
	misfits: number;
}

export const missingValues = defineAnalysis({
	name: 'missingValues',
	toolName: 'missing_values',
	displayName: 'Missing Values',
	description: 'How many values are missing in each column, worst first',
	fields: {
		columns: {
			kind: 'columns',
			displayName: 'Columns',
			description: 'Columns to check; all if left out',
		},
		count: {
			kind: 'choice',
			displayName: 'Count',
			description: 'The missing values of each column, or the rows that have any',
			options: ['values', 'rows'],
			default: 'values',
		},
	},
	examples: [{ question: 'Which columns have gaps?', arguments: {} }],
	async run(table, { columns, count }, scope) {
		const { rowCount } = table;
		const figures = new Figures();
		const incomplete = new Uint8Array(rowCount);
		const gaps: Gaps[] = [];
		const misfits: string[] = [];
		for (const name of columns ?? table.columnNames) {
			const column = await table.column(name);
			const isMissing = missingTest(column);
			let missing = 0;
			for (let row = 0; row < rowCount; row++) if (isMissing(row)) missing += incomplete[row] = 1;
			gaps.push({ name, missing, misfits: column.misfits.length });
			if (column.misfits.length > 0 && misfits.length < 3) misfits.push(misfitsIn(column, figures));
			await pause();
		}
		gaps.sort((left, right) => right.missing - left.missing);

		const incompleteRows = incomplete.reduce((sum, flag) => sum + flag, 0);
		const withMisfits = gaps.filter((column) => column.misfits > 0).length;
		const among = columns && figures.list(columns.slice(0, MAX_LISTED), columns.length);
		const checked = { rowCount, incompleteRows, scope, among };
		const sentence = sentences(
			count === 'rows' ? rowsSentence(checked, figures) : gapsSentence(gaps, checked, figures),
			withMisfits > 0 && `Not counted as missing: ${figures.list(misfits, withMisfits)}.`,
		);
		if (count === 'rows') {
			const item = { rows: rowCount, incompleteRows, completeRows: rowCount - incompleteRows };
			return { items: [item], sentence, facts: figures.facts };
		}
		const items = gaps.map(({ name, missing, misfits: odd }) => ({
			column: name,
			missing,
			percent: rowCount === 0 ? null : (100 * missing) / rowCount,
			...(odd > 0 && { misfits: odd }),
			rows: rowCount,
			incompleteRows,
		}));
		return { items, sentence, facts: figures.facts };
	},
});

interface Checked {
	rowCount: number;
	incompleteRows: number;
	scope: string;
	/** The chosen columns in words. */
	among?: string;
}

function rowsSentence(
	{ rowCount, incompleteRows, scope, among }: Checked,
	figures: Figures,
): string {
	const rows = figures.number(incompleteRows, { statistic: 'incomplete rows' });
	const share = figures.percent(incompleteRows, rowCount);
	const complete = figures.number(rowCount - incompleteRows, { statistic: 'complete rows' });
	return `Rows with a missing value${among ? ` in ${among}` : ''}, of ${scope}: ${rows} (${share}). Complete rows: ${complete}.`;
}

function gapsSentence(gaps: Gaps[], checked: Checked, figures: Figures): string {
	const { rowCount, incompleteRows, scope, among } = checked;
	const affected = gaps.filter(({ missing }) => missing > 0);
	for (const { name } of gaps.slice(affected.length, affected.length + 30)) {
		figures.facts.push({ value: 0, statistic: 'missing', columns: [name] });
	}
	const total = affected.reduce((sum, { missing }) => sum + missing, 0);
	const values = figures.count(total, 'missing value', {
		statistic: 'missing',
		...(among && { columns: gaps.map(({ name }) => name) }),
	});
	const width = figures.count(gaps.length, 'column');
	if (total === 0)
		return `There are no missing values in ${among ?? `the ${width}`}, over ${scope}.`;

	const worst = affected.filter(({ missing }) => missing === affected[0].missing);
	const write = ({ name, missing }: Gaps): string => {
		const rank = gaps.length > 1 && missing === worst[0].missing ? 'highest' : undefined;
		const labels = { columns: [name], ...(rank && ({ rank } as const)) };
		const count = figures.number(missing, { statistic: 'missing', ...labels });
		return `${count} (${figures.percent(missing, rowCount, labels)})`;
	};
	if (gaps.length === 1)
		return `Missing values in ${shorten(gaps[0].name)}, over ${scope}: ${write(gaps[0])}.`;

	const names = figures.list(
		worst.slice(0, 5).map(({ name }) => shorten(name)),
		worst.length,
	);
	const [most] = worst.slice(0, 5).map(write);
	const others = affected.slice(worst.length);
	const listed = others
		.slice(0, MAX_LISTED)
		.map((column) => `${shorten(column.name)} with ${write(column)}`);
	const inColumns = figures.number(affected.length, { statistic: 'columns with missing values' });
	const rows = figures.count(incompleteRows, 'row', { statistic: 'incomplete rows' });
	const share = figures.percent(incompleteRows, rowCount);
	const complete = figures.number(rowCount - incompleteRows, { statistic: 'complete rows' });
	return sentences(
		`There ${total === 1 ? 'is' : 'are'} ${values}.`,
		`${names} ${worst.length > 1 ? `have the most, ${most} each` : `has the most, ${most}`}${
			others.length > 0 ? `. Then ${figures.list(listed, others.length)}` : ''
		}.`,
		`Checked: ${width}${among ? ` (${among})` : ''}, ${inColumns} with gaps, over ${scope}.`,
		`Incomplete: ${rows} (${share}); complete: ${complete}.`,
	);
}
