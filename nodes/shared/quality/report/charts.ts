import { formatNumber } from '../../analyses/wording/figures';
import { shorten } from '../../analyses/wording/lists';
import { figure } from '../../table/wording';
import { type Html, html } from '../../markup/html';
import { poolCategories, total } from '../history/distance';
import type { ColumnProfile } from '../history/profile';

export interface Bar {
	label: string;
	/** From 0 to 1. */
	share: number;
	/** The share in earlier runs, drawn as a tick. */
	usual?: number;
}

export interface RunBar {
	label: string;
	rows: number;
	kind: 'usual' | 'aside' | 'now';
}

const MAX_BARS = 12;
const percent = (share: number): string => `${Math.round(1000 * share) / 10}%`;

export function shareBars(bars: readonly Bar[]): Html {
	const rows = bars.slice(0, MAX_BARS).map(
		({ label, share, usual }) =>
			html`<span class="label">${shorten(label, 32)}</span>
				<span class="track">
					<i class="now" style="width:${percent(share)}"></i>
					${usual !== undefined && html`<b style="left:${percent(usual)}"></b>`}
				</span>
				<span class="figure"
					>${percent(share)}${usual !== undefined && html` <small>usually ${percent(usual)}</small>`}</span
				>`,
	);
	return html`<div class="bars">${rows}</div>`;
}

export function runColumns(runs: readonly RunBar[]): Html {
	const most = Math.max(1, ...runs.map(({ rows }) => rows));
	const columns = runs.map(
		({ label, rows, kind }) =>
			html`<i
				class="${kind}"
				style="height:${percent(rows / most)}"
				title="${label}: ${figure(rows)} rows"
			></i>`,
	);
	return html`<div class="runs" role="img" aria-label="Rows in each run">
		<small>${figure(most)}</small>${columns}
	</div>`;
}

/** A column now, beside the same column in earlier runs. */
export function comparison(
	now: ColumnProfile,
	earlier: readonly ColumnProfile[],
): Html | undefined {
	const pooled = earlier.flatMap(({ quantiles = [] }) => quantiles).sort((a, b) => a - b);
	if (now.quantiles && pooled.length > 0)
		return boxes([
			['Earlier', pooled],
			['Now', now.quantiles],
		]);
	const [own, usual] = [poolCategories([now]), poolCategories(earlier)];
	if (own.size === 0 || usual.size === 0) return undefined;
	const bars = [...new Set([...own.keys(), ...usual.keys()])].map((label) => ({
		label,
		share: (own.get(label) ?? 0) / total(own),
		usual: (usual.get(label) ?? 0) / total(usual),
	}));
	return shareBars(bars.sort((a, b) => Math.abs(b.share - b.usual) - Math.abs(a.share - a.usual)));
}

/** The middle half of each sorted list as a box, on one axis. */
function boxes(lists: ReadonlyArray<[string, readonly number[]]>): Html {
	const low = Math.min(...lists.map(([, values]) => values[0]));
	const span = Math.max(...lists.map(([, values]) => values[values.length - 1])) - low || 1;
	const rows = lists.map(([label, values], index) => {
		const at = (share: number): number => values[Math.round(share * (values.length - 1))];
		const stretch = (from: number, to: number): string =>
			`left:${percent((at(from) - low) / span)};width:${percent((at(to) - at(from)) / span)}`;
		const kind = index === 0 ? 'usual' : 'now';
		return html`<span class="label">${label}</span>
			<span class="track">
				<i class="${kind} whisker" style="${stretch(0, 1)}"></i>
				<i class="${kind} box" style="${stretch(2 / 9, 7 / 9)}"></i>
			</span>
			<span class="figure">median ${formatNumber(at(0.5))}</span>`;
	});
	return html`<div class="bars">${rows}</div>`;
}
