import { aggregate } from './aggregate';
import type { Analysis } from './analysis';
import { chart } from './chart';
import { correlation } from './correlation';
import { describe } from './describe';
import { duplicates } from './duplicates';
import { findRows } from './find-rows';
import { missingValues } from './missing-values';
import { outliers } from './outliers';
import { statisticalTest } from './statistical-test';
import { valueCounts } from './value-counts';

/** Every analysis. Each is an operation of Analyze Table. */
export const analyses: readonly Analysis[] = [
	describe,
	missingValues,
	aggregate,
	valueCounts,
	findRows,
	duplicates,
	outliers,
	correlation,
	statisticalTest,
	chart,
];
