import { indexesWhere } from '../analyses/compute/rows';
import { Figures } from '../analyses/wording/figures';
import { listOf, shorten } from '../analyses/wording/lists';
import { counted } from '../table/wording';
import type { Fact } from '../fact';
import { attempt, explainError } from '../problem';
import { pause } from '../table/pause';
import type { Table } from '../table/table';
import { CATALOG } from './catalog';
import type { BrokenCheck, Check } from './check';
import type { Measurement, Subject } from './checks/measurement';
import { MEASURES } from './checks/measures';
import { readRule } from './checks/rule';
import { examplesOf } from './examples';
import { judge, levelsOf } from './levels';
import type { Planned } from './plan';
import { type CheckResult, isProblem } from './report/report';

export type Setting = Omit<Subject, 'automatic' | 'figures'>;

export interface Outcome {
	result: CheckResult;
	/** The figures in `result.observed`. */
	facts: Fact[];
	/** The rows that fail because of this check. */
	failed?: { rows: Uint32Array; reason: string };
}

const UNMEASURED = { expected: '', amount: null, denominator: null, percent: null, examples: [] };

export function brokenOutcome(
	{ name, broken }: BrokenCheck,
	status: 'error' | 'warn' = 'error',
): Outcome {
	const result = { name, scope: 'table', automatic: false, ...UNMEASURED } as const;
	return { result: { ...result, examples: [], status, observed: broken }, facts: [] };
}

/** A check on every column gives one result for each column at fault, or one for all. */
export async function runPlanned(
	{ check, automatic, columns }: Planned,
	setting: Setting,
): Promise<Outcome[]> {
	const outcomes: Outcome[] = [];
	for (const one of columns?.map((column) => ({ ...check, column })) ?? [check]) {
		outcomes.push(await runCheck(one, automatic, setting));
		await pause();
	}
	const judged = outcomes.filter(({ result }) => result.status !== 'skipped');
	const problems = judged.filter(({ result }) => isProblem(result));
	if (problems.length > 0) return problems;
	if (judged.length === 0) return automatic ? [] : outcomes.slice(0, 1);
	if (!columns) return judged;
	const result: CheckResult = {
		...labelsOf(check, automatic),
		status: 'pass',
		expected: CATALOG[check.type].description.replace(/^./, (first) => first.toLowerCase()),
		observed: `${counted(judged.length, 'column')} checked, none at fault`,
		amount: 0,
		denominator: { value: judged.length, of: 'columns' },
		percent: 0,
		examples: [],
	};
	return [{ result, facts: [] }];
}

async function runCheck(check: Check, automatic: boolean, setting: Setting): Promise<Outcome> {
	const labels = labelsOf(check, automatic);
	const figures = new Figures();
	const measured = await attempt(() => measure(check, { ...setting, automatic, figures }));
	if (!measured.ok) {
		const observed = explainError(measured.error);
		return { result: { ...labels, status: 'error', ...UNMEASURED, observed }, facts: [] };
	}
	if (typeof measured.value === 'string') {
		return {
			result: { ...labels, status: 'skipped', ...UNMEASURED, observed: measured.value },
			facts: [],
		};
	}

	const { expected, observed, amount, denominator, rows, fault } = measured.value;
	const status = judge(amount, denominator.value, levelsOf(check));
	const result: CheckResult = {
		...labels,
		status,
		expected,
		observed,
		amount,
		denominator,
		percent: denominator.value > 0 ? (100 * amount) / denominator.value : null,
		examples: await examplesOf(setting.table, measured.value),
	};
	if (status === 'pass' || !rows || !fault) return { result, facts: figures.facts };
	const reason = `${check.name ? `${check.name}: ` : ''}${fault} (expected: ${expected})`;
	return { result, facts: figures.facts, failed: { rows, reason } };
}

/** The measurement, with rows counted in the whole table, or the reason that there is none. */
async function measure(check: Check, subject: Subject): Promise<Measurement | string> {
	const { table } = subject;
	if (table.rowCount === 0 && check.type !== 'rowCount') return 'The table has no rows.';
	if (!check.where || table.rowCount === 0) {
		return (
			(await MEASURES[check.type](check, subject)) ?? 'Earlier runs give nothing to compare with.'
		);
	}
	const where = `where ${check.where.map((condition) => shorten(condition)).join(' and ')}`;
	const chosen = await rowsWhere(table, check.where);
	if (chosen.length === 0 && CATALOG[check.type].scope === 'rows')
		return `There are no rows ${where}.`;
	const found = await MEASURES[check.type](check, { ...subject, table: table.select(chosen) });
	if (!found) return `There is nothing to judge ${where}.`;
	return {
		...found,
		expected: `${found.expected}, ${where}`,
		observed: `${found.observed}, ${where}`,
		rows: found.rows?.map((row) => chosen[row]),
	};
}

async function rowsWhere(table: Table, conditions: readonly string[]): Promise<Uint32Array> {
	const rules = await Promise.all(conditions.map(async (text) => await readRule(table, text)));
	return indexesWhere(table.rowCount, (row) => rules.every(({ holds }) => holds(row)));
}

function labelsOf(
	check: Check,
	automatic: boolean,
): Pick<CheckResult, 'name' | 'type' | 'column' | 'scope' | 'automatic'> {
	const { type, column, columns = [], rule } = check;
	const { displayName, scope } = CATALOG[type];
	const about = shorten(column ?? rule ?? listOf(columns));
	const name = check.name ?? (about ? `${displayName} (${about})` : displayName);
	return {
		name,
		type,
		...(column !== undefined && { column }),
		scope,
		automatic,
		...levelsOf(check),
	};
}
