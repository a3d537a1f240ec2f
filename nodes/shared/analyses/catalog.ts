import { aggregate } from './aggregate';
import type { Analysis } from './analysis';
import { describe } from './describe';
import { findRows } from './find-rows';
import { missingValues } from './missing-values';
import { valueCounts } from './value-counts';

/** Every analysis. Each is an operation of Analyze Table. */
export const analyses: readonly Analysis[] = [
	describe,
	missingValues,
	aggregate,
	valueCounts,
	findRows,
];
