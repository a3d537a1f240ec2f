import type { JsonObject } from '../../json';
import type { ColumnType } from '../../table/table';
import type { CheckType } from '../catalog';
import type { Levels } from '../check';
import type { Verdict } from '../levels';

export const REPORT_VERSION = 1;

export type Example = {
	/** Counted from 1, without the header. */
	row: number;
	/** The columns that the check is about come first. */
	values: JsonObject;
};

export type CheckResult = Levels & {
	name: string;
	type?: CheckType | 'notEmpty';
	column?: string;
	status: Verdict | 'error' | 'skipped';
	scope: 'rows' | 'table';
	automatic: boolean;
	expected: string;
	/** For an error, what is broken. */
	observed: string;
	/** How much is wrong, which the tolerance and the levels are compared with. */
	amount: number | null;
	denominator: { value: number; of: string } | null;
	/** `amount` as a percentage of the denominator. */
	percent: number | null;
	examples: Example[];
};

export type HistoryReport = {
	/** How many earlier runs this one was compared with. */
	earlierRuns: number;
	saved: boolean;
	/** Whether later runs are compared with this one. */
	inBaseline: boolean;
	runId: string | null;
	/** Whether something changed that Accept Run could declare normal. */
	canAccept: boolean;
	note: string;
};

export type Report = {
	version: typeof REPORT_VERSION;
	status: Verdict;
	summary: string;
	dataset: string;
	checkedAt: string;
	/** Withheld rows broke no check themselves, but their table failed as a whole. */
	rows: { total: number; passed: number; failed: number; withheld: number };
	/** Worst first. */
	checks: CheckResult[];
	/** Empty where both the automatic checks and history are off. */
	columns: Array<{ name: string; type: ColumnType | null; missing: number }>;
	history: HistoryReport;
	/** How the table was read. */
	notes: string[];
	definitions: string[];
};

/** Tools disagree on these, so each report states ours. */
export const DEFINITIONS = [
	'A percentage is of all checked rows, with or without a value, unless its denominator says otherwise.',
	'A missing value breaks only checks on missing values. Blank text is missing; 0 and false are not.',
	'Duplicates count the repeats: 1, 2, 3, 3, 3 has 2. The first of the equal rows passes.',
	'A row fails where it breaks a check that warns or fails. Within the tolerance, it passes.',
];

export function isProblem({ status }: Pick<CheckResult, 'status'>): boolean {
	return status === 'warn' || status === 'fail' || status === 'error';
}
