import { stemOf, wordsOf } from '../../words';
import type { Quantity } from '../question/quantities';
import { hasAny } from '../question/reading';
import type { Request } from '../request';
import { condition } from '../restriction';
import { eachOf, exactly, withWhere, type Form } from './form';
import { COUNT, statisticOf } from './measure';

const ASKS_FOR_GROUPS = /\b(which|what|how many|number of|list|show( me)?)( the| all)? $/i;
const CLAUSE_BREAK = /\b(for|in|on|among|with|where|when|that|who|is|was)\b|,/i;

/** "Which genres have a mean price over 20?" and "how many authors have 3 or more books?" */
export function havingForms(request: Request): Form[] | undefined {
	const { reading, required } = request;
	const { text, columns } = reading;
	const group = columns.find(
		({ column, start }) =>
			!column.isUnique &&
			(column.type === 'text' || column.isCalendar) &&
			ASKS_FOR_GROUPS.test(text.slice(0, start)),
	);
	const bounds = reading.quantities.filter(
		({ operators, start }) =>
			group && operators?.length === 1 && start > group.end && !isOnCalendar(start, request),
	);
	if (!group || bounds.length === 0 || hasAny(reading, 'superlative', 'share')) return undefined;
	const measure = measureBefore(bounds[0], group.end, request);
	if (!measure) return undefined;
	const having = bounds.map(({ operators = [], value }) => [
		condition(measure.statistic, operators[0], value),
	]);
	const form = { ...measure.form, groupBy: exactly([group.column.name]), having: eachOf(having) };
	const rest = required.filter(({ start }) => !bounds.some((bound) => bound.start === start));
	return withWhere([form], { required: rest, optional: [] });
}

function isOnCalendar(at: number, { required }: Request): boolean {
	return required.some(
		({ start, columns }) =>
			start === at && columns.every(({ isYear, type }) => isYear || type === 'date'),
	);
}

function measureBefore(
	bound: Quantity,
	from: number,
	{ reading, required }: Request,
): { statistic: string; form: Form } | undefined {
	const { text, cues, columns } = reading;
	const statistic = (['mean', 'median', 'sum'] as const).find((cue) =>
		cues
			.get(cue)
			?.some(
				(span) =>
					span.start >= from &&
					!columns.some(({ start, isExact }) => isExact && start === span.start) &&
					!CLAUSE_BREAK.test(text.slice(span.end, bound.start)),
			),
	);
	const compared = required.find(({ start }) => start === bound.start)?.columns ?? [];
	// "Over 50 bills" counts rows, although a column holds the amount of each bill.
	const isNamed = columns.some(
		({ column, start, end }) =>
			compared.includes(column) &&
			!(
				start > bound.end &&
				text[end - 1] === 's' &&
				!column.isWhole &&
				!column.isAdditive &&
				wordsOf(column.name).at(-1)?.stem === stemOf(text.slice(start, end))
			),
	);
	if (statistic && isNamed)
		return {
			statistic,
			form: statisticOf({ measures: compared.map(({ name }) => name) }, statistic),
		};
	// The noun after the number is no column, so it names the rows.
	const countsRows = !isNamed && /^( or \w+)? (\w+s|times)\b/.test(text.slice(bound.end));
	return countsRows ? { statistic: 'count', form: COUNT } : undefined;
}
