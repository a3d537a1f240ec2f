import type { OutlierMethod } from '../analyses/compute/fences';
import type { Statistic } from '../analyses/compute/statistics';
import type { ColumnType } from '../table/table';
import type { CheckType } from './catalog';

/** A count such as 3, or a share of the check's denominator such as "5%". */
export type Amount = number | `${number}%`;

export type Levels = {
	/** Up to this much wrong, the check passes. */
	tolerance?: Amount;
	/** What more than the tolerance leads to. */
	level?: 'fail' | 'warn' | 'off';
	/** Beyond this, a warning becomes a failure. */
	failAbove?: Amount;
};

export type Settings = {
	column?: string;
	columns?: string[];
	values?: string[];
	min?: string | number;
	max?: string | number;
	pattern?: string;
	format?: string;
	dataType?: ColumnType;
	types?: Record<string, ColumnType | 'any'>;
	exact?: boolean;
	maxAgeHours?: number;
	node?: string;
	nodeColumn?: string;
	statistic?: Statistic;
	rule?: string;
	margin?: number;
	method?: OutlierMethod;
	threshold?: number;
	/** Conditions that a row must all meet to be checked. */
	where?: string[];
};

export type Check = Settings & Levels & { type: CheckType; name?: string };

/** It keeps its place in the suite, so that it is reported and hides no other check. */
export type BrokenCheck = { name: string; broken: string };

export type Suite = ReadonlyArray<Check | BrokenCheck>;

export const SUITE_VERSION = 1;
