import { isMeasure, type ColumnProfile } from '../profile';
import type { Request } from '../request';
import { namesOf, oneOf, type Form } from './form';

const ADDING_VERB = /\b(spen[dt]s?|sold|sells?|brings?|money)\b/i;

export const COUNT: Form = { statistic: oneOf(['count']) };

export function statisticOf(
	{ measures }: Pick<Request, 'measures'>,
	...statistics: string[]
): Form {
	return { statistic: oneOf(statistics), column: oneOf(measures) };
}

export function distinctOf(columns: readonly ColumnProfile[]): Form {
	return { statistic: oneOf(['distinct']), column: oneOf(namesOf(columns)) };
}

/** The subjects whose values are names, and not amounts. */
export function labelledIn({ subjects }: Request): ColumnProfile[] {
	return subjects.filter((column) => !isMeasure(column) || column.isYear);
}

export function isAdditive({ reading, measures, isMeasureNamed }: Request): boolean {
	const measured = reading.profile.columns.filter(({ name }) => measures.includes(name));
	return (
		ADDING_VERB.test(reading.text) || (isMeasureNamed && measured.some((one) => one.isAdditive))
	);
}

/** The figure that stands for a group where the question names no statistic. */
export function typical(request: Request): Form {
	return statisticOf(request, isAdditive(request) && !request.isFormula ? 'sum' : 'mean');
}
