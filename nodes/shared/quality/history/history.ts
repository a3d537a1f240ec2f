import { createHash } from 'node:crypto';
import type { ColumnProfile, Profile } from './profile';

export const HISTORY_VERSION = 1;
/** Four of each weekday, for a daily feed. */
const MAX_RUNS = 28;
const MAX_SET_ASIDE = 7;
const MAX_ACCEPTED = 10;

export type Run = Profile & {
	/** A digest of the profile, so the same table has the same ID in the editor and in production. */
	id: string;
	sequence: number;
	at: string;
	execution: string;
	/** The checks that warned. */
	warnings: string[];
	accepted?: true;
};

/** One dataset's past. Lists run from old to new. */
export type History = {
	version: typeof HISTORY_VERSION;
	/** How many runs there have been, good or bad. */
	sequence: number;
	/** The baseline. */
	runs: Run[];
	/** Bad runs, kept only so that one can be accepted later. */
	setAside: Run[];
	/** The IDs of runs that were accepted, so that none is accepted twice. */
	accepted: string[];
};

export const EMPTY_HISTORY: History = {
	version: HISTORY_VERSION,
	sequence: 0,
	runs: [],
	setAside: [],
	accepted: [],
};

/** What a run is compared with. */
export interface Baseline {
	runs: readonly Run[];
	setAside: readonly Run[];
	/** The number of the run that is being checked. */
	sequence: number;
}

export interface Acceptance {
	runId: string;
	/** Whether the earlier runs stay normal too, as weekdays do beside a quiet Sunday. */
	keepEarlier: boolean;
}

export function runOf(profile: Profile, history: History, now: number, execution: string): Run {
	const id = createHash('sha256').update(JSON.stringify(profile)).digest('hex').slice(0, 8);
	const at = new Date(now).toISOString();
	return { id, sequence: history.sequence + 1, at, execution, warnings: [], ...profile };
}

/** A second attempt is judged as the first was, and so not against the first. */
export function baselineFor(history: History, run: Run, isRetry: boolean): Baseline {
	const isFirstAttempt = (other: Run): boolean =>
		other.id === run.id && (isRetry || other.execution === run.execution);
	const first = [...history.runs, ...history.setAside].findLast(isFirstAttempt);
	const sequence = first && !first.accepted ? first.sequence : run.sequence;
	const runs = history.runs.filter((other) => other.sequence < sequence || other.accepted);
	return { runs, setAside: history.setAside, sequence };
}

/** The history with the run in its baseline, or undefined where no run has that ID. */
export function accept(
	history: History,
	current: Run,
	acceptance: Acceptance,
): History | undefined {
	const { runId, keepEarlier } = acceptance;
	if (history.accepted.includes(runId)) return history;
	const found = [current, ...history.runs, ...history.setAside].findLast(({ id }) => id === runId);
	if (!found) return undefined;
	const others = history.runs.filter((run) => keepEarlier && run.id !== runId);
	const runs = [...others, { ...found, accepted: true as const }].sort(
		(a, b) => a.sequence - b.sequence,
	);
	return {
		...history,
		sequence: Math.max(history.sequence, found.sequence),
		runs: runs.slice(-MAX_RUNS),
		setAside: history.setAside.filter(({ id }) => id !== runId),
		accepted: [...history.accepted, runId].slice(-MAX_ACCEPTED),
	};
}

/**
 * A failure or a new warning keeps a run out of the baseline. A warning that the dataset has had
 * from its first run does not, or such a dataset would never get a history.
 */
export function isGood(run: Run, failed: boolean, { runs }: Baseline): boolean {
	const standing = new Set(runs.flatMap(({ warnings }) => warnings));
	return !failed && (runs.length === 0 || run.warnings.every((name) => standing.has(name)));
}

export function remember(history: History, run: Run, good: boolean): History {
	const list = good ? history.runs : history.setAside;
	if (list.some(({ id }) => id === run.id)) return history;
	const next = { ...history, sequence: Math.max(history.sequence, run.sequence) };
	return good
		? { ...next, runs: [...list, run].slice(-MAX_RUNS) }
		: { ...next, setAside: [...list, run].slice(-MAX_SET_ASIDE) };
}

export interface ColumnInRun extends ColumnProfile {
	run: Run;
}

const columnsByRun = new WeakMap<Profile, Map<string, ColumnProfile>>();

export function columnIn(profile: Profile, name: string): ColumnProfile | undefined {
	const known = columnsByRun.get(profile) ?? new Map(profile.columns.map((one) => [one.name, one]));
	columnsByRun.set(profile, known);
	return known.get(name);
}

/** The column in each earlier run that had it. */
export function columnHistory({ runs }: Baseline, name: string): ColumnInRun[] {
	return runs.flatMap((run) => {
		const column = columnIn(run, name);
		return column ? [{ ...column, run }] : [];
	});
}
