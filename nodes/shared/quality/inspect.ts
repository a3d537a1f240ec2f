import { watchColumns } from '../analyses/columns/watch-columns';
import { counted, figure } from '../table/wording';
import type { Table } from '../table/table';
import type { Suite } from './check';
import type { Baseline } from './history/history';
import { MAX_PROFILED_COLUMNS, type Profile, profileOf } from './history/profile';
import { type HistorySource, openSession } from './history/session';
import { plan } from './plan';
import {
	type CheckResult,
	DEFINITIONS,
	isProblem,
	type Report,
	REPORT_VERSION,
} from './report/report';
import { type RowVerdicts, sortRows } from './row-verdicts';
import { brokenOutcome, type Outcome, runPlanned } from './run-check';

export interface InspectOptions {
	suite?: Suite;
	/** Whether the automatic checks run beside the suite. They do unless this is false. */
	automatic?: boolean;
	allowEmpty?: boolean;
	/** Whether rows with no fault of their own pass even where the table as a whole fails. */
	passRowsAnyway?: boolean;
	dataset?: string;
	now?: number;
	timeZone?: string;
	history?: HistorySource;
	otherTable?(nodeName: string): Promise<Table>;
}

export interface Inspection {
	report: Report;
	/** In the order of `report.checks`. */
	outcomes: Outcome[];
	rows: RowVerdicts;
	profile: Profile;
	earlier: Baseline;
	/** The dataset's history with this run in it, where there is one to save. */
	stored?: string;
}

const WORST_FIRST: ReadonlyArray<CheckResult['status']> = [
	'fail',
	'error',
	'warn',
	'pass',
	'skipped',
];
const MAX_NOTES = 20;

export async function inspect(source: Table, options: InspectOptions = {}): Promise<Inspection> {
	const { suite = [], dataset = '', now = Date.now(), timeZone = 'UTC' } = options;
	const { otherTable = (name) => Promise.reject(new Error(`There is no table "${name}"`)) } =
		options;
	const automatic = options.automatic !== false;
	const notes = new Set(source.notes);
	const table = watchColumns(source, notes);
	// A profile types every column, which a few checks on a wide table have no need of.
	const profile =
		automatic || options.history
			? await profileOf(table)
			: { rows: table.rowCount, repeats: 0, columns: [] };
	if (options.history && table.columnNames.length > MAX_PROFILED_COLUMNS) {
		notes.add(
			`Only the first ${figure(MAX_PROFILED_COLUMNS)} columns are compared with earlier runs.`,
		);
	}
	const session = await openSession(options.history, profile, now);
	const setting = { table, profile, baseline: session.baseline, now, timeZone, otherTable };

	const outcomes = [emptiness(table, options.allowEmpty === true)];
	if (session.broken) outcomes.push(brokenOutcome(session.broken));
	for (const planned of plan(suite, table.columnNames, automatic)) {
		outcomes.push(
			...('broken' in planned ? [brokenOutcome(planned)] : await runPlanned(planned, setting)),
		);
	}
	const {
		report: history,
		stored,
		warning,
	} = await session.close(outcomes.map(({ result }) => result));
	if (warning) outcomes.push(brokenOutcome({ name: 'History', broken: warning }, 'warn'));
	outcomes.sort(
		(a, b) => WORST_FIRST.indexOf(a.result.status) - WORST_FIRST.indexOf(b.result.status),
	);

	const checks = outcomes.map(({ result }) => result);
	const worst = checks[0].status;
	const rows = sortRows(table.rowCount, outcomes, options.passRowsAnyway === true);
	const report: Report = {
		version: REPORT_VERSION,
		status: worst === 'warn' || worst === 'pass' ? worst : 'fail',
		summary: summaryOf(checks, table.rowCount),
		dataset,
		checkedAt: new Date(now).toISOString(),
		rows: rows.counts,
		checks,
		columns: profile.columns.map(({ name, type, missing }) => ({ name, type, missing })),
		history,
		notes: [...notes].slice(0, MAX_NOTES),
		definitions: DEFINITIONS,
	};
	return { report, outcomes, rows, profile, earlier: session.baseline, stored };
}

function emptiness({ rowCount }: Table, allowEmpty: boolean): Outcome {
	const amount = rowCount === 0 && !allowEmpty ? 1 : 0;
	const result: CheckResult = {
		name: 'Table Has Rows',
		type: 'notEmpty',
		scope: 'table',
		automatic: true,
		status: amount > 0 ? 'fail' : 'pass',
		expected: allowEmpty ? 'any number of rows' : 'at least 1 row',
		observed: rowCount === 0 ? 'the table is empty' : `the row count is ${figure(rowCount)}`,
		amount,
		denominator: { value: 1, of: 'tables' },
		percent: 100 * amount,
		examples: [],
	};
	return { result, facts: [] };
}

function summaryOf(checks: readonly CheckResult[], rowCount: number): string {
	const ran = checks.filter(({ status }) => status !== 'skipped');
	const problems = ran.filter(isProblem);
	const scope = `${counted(ran.length, 'check')} on ${counted(rowCount, 'row')}`;
	if (problems.length === 0) return `${scope} passed.`;
	const first = problems.slice(0, 3).map(findingOf);
	const more =
		problems.length > first.length ? `; and ${figure(problems.length - first.length)} more` : '';
	return `${counted(problems.length, 'problem')} in ${scope}: ${first.join('; ')}${more}.`;
}

/** What a check found, as a clause. */
export function findingOf({ status, name, observed }: CheckResult): string {
	const clause = observed.replace(/\.$/, '');
	return status === 'error' ? `"${name}" could not run (${clause})` : clause;
}
