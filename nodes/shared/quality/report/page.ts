import { formatNumber } from '../../analyses/wording/figures';
import { figure } from '../../table/wording';
import { type Html, html, type HtmlPart, htmlPage } from '../../markup/html';
import { mean } from '../history/forecast';
import { columnIn, type Run } from '../history/history';
import type { ColumnProfile } from '../history/profile';
import type { Inspection } from '../inspect';
import { comparison, type RunBar, runColumns, shareBars } from './charts';
import { type CheckResult, type Example, isProblem } from './report';
import { STYLE } from './style';

const MAX_CARDS = 50;

/** The report as one page that needs no other file. */
export function reportPage(inspection: Inspection): string {
	const { status, dataset, checkedAt, rows, checks, history, notes, definitions } =
		inspection.report;
	const title = dataset ? `Data quality: ${dataset}` : 'Data quality';
	const cards = checks.filter(isProblem).slice(0, MAX_CARDS);
	const tiles = [
		['Rows', rows.total],
		['Passed', rows.passed],
		['Failed', rows.failed],
		['Withheld', rows.withheld],
	] as const;
	const body = html`<h1>${title} ${badge(status)}</h1>
		<p>
			<small
				>${timeText(checkedAt)}. ${history.note}
				${history.canAccept && html`If this is normal, put <code>${history.runId}</code> in the node's Accept Run option.`}</small
			>
		</p>
		<div class="tiles">
			${tiles.map(([label, count]) => html`<div class="card"><small>${label}</small><strong>${figure(count)}</strong></div>`)}
		</div>
		${cards.length > 0 && html`<h2>Problems</h2>`} ${cards.map((check) => card(check, inspection))}
		<div class="grid">${rowHistory(inspection)}${missingShares(inspection)}</div>
		<h2>${cards.length > 0 ? 'Other checks' : 'Checks'}</h2>
		<div class="card">
			${table(
				['Status', 'Check', 'Expected', 'Observed'],
				checks
					.slice(cards.length)
					.map((check) => [badge(check.status), check.name, check.expected, check.observed]),
			)}
		</div>
		<footer>
			${list('How the table was read', notes)}${list('How things are counted', definitions)}
		</footer>`;
	return htmlPage({ title, style: STYLE, body });
}

function card(check: CheckResult, { profile, earlier }: Inspection): Html {
	const {
		status,
		name,
		type,
		column = '',
		expected,
		observed,
		amount,
		denominator,
		tolerance,
		failAbove,
	} = check;
	const now =
		['drift', 'scaleChange', 'newCategories'].includes(type ?? '') && columnIn(profile, column);
	const limits = `tolerance ${tolerance ?? 0}${failAbove === undefined ? '' : `, fails above ${failAbove}`}`;
	return html`<section class="card ${status}">
		<h3>${badge(status)} ${name}</h3>
		<dl>
			${
				expected &&
				html`<dt>Expected</dt>
					<dd>${expected}</dd>`
			}
			<dt>Observed</dt>
			<dd>${observed}</dd>
			${
				denominator &&
				html`<dt>Amount</dt>
					<dd>
						${formatNumber(amount ?? 0)} against ${formatNumber(denominator.value)}
						(${denominator.of}); ${limits}
					</dd>`
			}
		</dl>
		${now && comparison(now, columnsIn(earlier.runs, column))} ${exampleTable(check.examples)}
	</section>`;
}

function exampleTable(examples: readonly Example[]): HtmlPart {
	if (examples.length === 0) return undefined;
	// Items need not all have the same fields.
	const names = [...new Set(examples.flatMap(({ values }) => Object.keys(values)))];
	const rows = examples.map(({ row, values }) => [
		row,
		...names.map((name) =>
			Object.hasOwn(values, name) && values[name] !== null
				? String(values[name])
				: html`<small><i>missing</i></small>`,
		),
	]);
	return html`<div class="examples">${table(['Row', ...names], rows)}</div>`;
}

function rowHistory({ report, earlier }: Inspection): HtmlPart {
	if (earlier.runs.length === 0) return undefined;
	const past = [
		...earlier.runs,
		...earlier.setAside.filter(({ id }) => id !== report.history.runId),
	]
		.sort((a, b) => a.sequence - b.sequence)
		.map((run): RunBar => ({
			label: timeText(run.at),
			rows: run.rows,
			kind: earlier.runs.includes(run) ? 'usual' : 'aside',
		}));
	return html`<section class="card">
		<h3>Rows in each run</h3>
		${runColumns([...past, { label: 'This run', rows: report.rows.total, kind: 'now' }])}
		<small>Blue is this run. Grey runs are the baseline; amber ones were kept out of it.</small>
	</section>`;
}

function missingShares({ profile, earlier }: Inspection): HtmlPart {
	const gaps = profile.columns
		.filter(({ missing }) => missing > 0)
		.sort((a, b) => b.missing - a.missing);
	const bars = gaps.map(({ name, missing }) => {
		const shares = earlier.runs.flatMap((run) =>
			columnsIn([run], name).map((column) => column.missing / run.rows),
		);
		return {
			label: name,
			share: missing / profile.rows,
			usual: shares.length > 0 ? mean(shares) : undefined,
		};
	});
	return (
		gaps.length > 0 &&
		html`<section class="card">
			<h3>Most missing values</h3>
			${shareBars(bars)}
		</section>`
	);
}

function columnsIn(runs: readonly Run[], name: string): ColumnProfile[] {
	return runs.flatMap((run) => columnIn(run, name) ?? []);
}

function table(headings: readonly string[], rows: ReadonlyArray<readonly HtmlPart[]>): Html {
	const head = headings.map((heading) => html`<th>${heading}</th>`);
	const body = rows.map(
		(cells) =>
			html`<tr>
				${cells.map((cell) => html`<td>${cell}</td>`)}
			</tr>`,
	);
	return html`<div class="scroll">
		<table>
			<tr>
				${head}
			</tr>
			${body}
		</table>
	</div>`;
}

function list(heading: string, texts: readonly string[]): HtmlPart {
	return (
		texts.length > 0 &&
		html`<h2>${heading}</h2>
			<ul>
				${texts.map((text) => html`<li>${text}</li>`)}
			</ul>`
	);
}

function badge(status: CheckResult['status']): Html {
	return html`<span class="badge ${status}">${status}</span>`;
}

function timeText(iso: string): string {
	return `${iso.slice(0, 16).replace('T', ' ')} UTC`;
}
