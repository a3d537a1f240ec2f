import { fencesOf } from '../../analyses/compute/fences';
import { indexesWhere } from '../../analyses/compute/rows';
import { formatNumber } from '../../analyses/wording/figures';
import { asType, columnOrFormula, type Measure, rowsAtFault } from './measurement';

export const outliers: Measure = async ({ column, method = 'iqr', threshold }, subject) => {
	const read = await columnOrFormula(subject.table, column);
	const { name, values } = asType(read, ['number'], 'a check on outliers');
	const { lower, upper } = await fencesOf(values, method, threshold);
	const rows = indexesWhere(values.length, (row) => values[row] < lower || values[row] > upper);
	const fences = `${name} is between ${formatNumber(lower)} and ${formatNumber(upper)} (${method})`;
	return rowsAtFault(subject, rows, {
		expected: Number.isNaN(lower) ? `${name} has no outliers` : fences,
		fault: `an outlier in ${name}`,
		columns: [name],
	});
};
