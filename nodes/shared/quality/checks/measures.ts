import type { CheckType } from '../catalog';
import { drift, missingChange, scaleChange } from './column-changes';
import { newCategories } from './new-categories';
import { duplicates, emptyColumn, type, unique } from './flaws';
import { freshness } from './freshness';
import type { Measure } from './measurement';
import { outliers } from './outliers';
import { format, pattern } from './patterns';
import { rule } from './rule';
import { aggregate, rowCount, schema } from './shape';
import { newColumns, rowCountChange, schemaChange } from './table-changes';
import { allowedValues, length, missing, range, reference } from './values';

export const MEASURES: Readonly<Record<CheckType, Measure>> = {
	missing,
	unique,
	duplicates,
	allowedValues,
	range,
	pattern,
	format,
	length,
	type,
	rule,
	reference,
	outliers,
	schema,
	rowCount,
	freshness,
	aggregate,
	emptyColumn,
	rowCountChange,
	schemaChange,
	newColumns,
	missingChange,
	newCategories,
	scaleChange,
	drift,
};
