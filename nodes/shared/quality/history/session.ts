import { sentences, shorten } from '../../analyses/wording/lists';
import { counted } from '../../table/wording';
import { attempt, explainError } from '../../problem';
import { CATALOG } from '../catalog';
import type { BrokenCheck } from '../check';
import { type CheckResult, type HistoryReport, isProblem } from '../report/report';
import {
	accept,
	type Acceptance,
	type Baseline,
	baselineFor,
	isGood,
	remember,
	runOf,
} from './history';
import type { Profile } from './profile';
import { readHistory, writeHistory } from './stored';

export type SavedRun = { sequence: number; runId: string };

export interface HistorySource {
	/** What was saved last time, or undefined before the first run. */
	load(): unknown;
	execution: string;
	isRetry: boolean;
	acceptance?: Acceptance;
	/** Why this run will not be saved, as a sentence. */
	unsaved?: string;
	/** Takes the history with this run in it. Returns a warning where saves are getting lost. */
	save?(stored: string, run: SavedRun): Promise<string | undefined>;
}

/** One run's use of a dataset's history: first to compare, then to record. */
export interface Session {
	baseline: Baseline;
	broken?: BrokenCheck;
	/** `stored` is the history with this run in it, unless the run is not to be saved. */
	close(
		results: readonly CheckResult[],
	): Promise<{ report: HistoryReport; stored?: string; warning?: string }>;
}

export async function openSession(
	source: HistorySource | undefined,
	profile: Profile,
	now: number,
): Promise<Session> {
	if (!source) return without('History is off, so nothing is compared with earlier runs.');
	if (profile.rows === 0)
		return without('An empty table is not compared with earlier runs, and is not saved.');
	const read = await attempt(async () => await readHistory(await source.load()));
	if (!read.ok) {
		const broken = { name: 'History', broken: explainError(read.error) };
		return { ...without('The history could not be read, and was left as it is.'), broken };
	}

	const { acceptance, unsaved } = source;
	const current = runOf(profile, read.value, now, source.execution);
	const accepted = acceptance && accept(read.value, current, acceptance);
	const history = accepted ?? read.value;
	const baseline = baselineFor(history, current, source.isRetry);
	const earlierRuns = baseline.runs.length;

	const close: Session['close'] = async (results) => {
		const problems = results.filter(isProblem);
		const run = {
			...current,
			sequence: baseline.sequence,
			warnings: problems.map(({ name }) => name),
		};
		const good = isGood(
			run,
			problems.some(({ status }) => status !== 'warn'),
			baseline,
		);
		const canAccept = problems.some(
			({ automatic, type }) => automatic || (type && type !== 'notEmpty' && CATALOG[type].change),
		);
		const note = sentences(
			acceptance &&
				!accepted &&
				`Accept Run names ${shorten(acceptance.runId)}, which is not a recent run of this dataset.`,
			acceptance &&
				accepted &&
				accepted !== read.value &&
				`Run ${acceptance.runId} is accepted as normal.`,
			earlierRuns > 0
				? `Compared with ${counted(earlierRuns, 'earlier run')}.`
				: history.sequence === 0 || history.runs.length > 0
					? 'This is the first run, so there is nothing to compare it with.'
					: 'No earlier run was good, so there is nothing to compare this one with.',
			unsaved ?? (!good && 'This run is kept out of the baseline.'),
		);
		const next = remember(history, run, good);
		const stored = unsaved ? undefined : writeHistory(next);
		const changed = stored !== undefined && next !== read.value;
		return {
			report: {
				earlierRuns,
				saved: !unsaved,
				inBaseline: good && !unsaved,
				runId: run.id,
				canAccept,
				note,
			},
			stored,
			warning: changed
				? await source.save?.(stored, { sequence: next.sequence, runId: run.id })
				: undefined,
		};
	};
	return { baseline, close };
}

function without(note: string): Session {
	const report = {
		earlierRuns: 0,
		saved: false,
		inBaseline: false,
		runId: null,
		canAccept: false,
		note,
	};
	return { baseline: { runs: [], setAside: [], sequence: 1 }, close: async () => ({ report }) };
}
