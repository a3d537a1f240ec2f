import { isMeasure, type ColumnProfile } from '../profile';
import type { ColumnMention } from '../question/mention';
import { hasAny } from '../question/reading';
import type { Request } from '../request';
import { countedMentions } from '../roles';
import { datesOf, namesOf, oneOf, withWhere, type Form } from './form';
import { grouped } from './grouped';
import { intentOf, isGrouped, isShareOfTotal, periodsOf, picksOneRow } from './intent';
import { shareForms } from './share';

const COUNT: Form = { statistic: oneOf(['count']) };

export function aggregateForms(request: Request): Form[] {
	const isShare =
		intentOf(request) === 'share' && (!request.isMeasureNamed || isShareOfTotal(request));
	return isShare
		? shareForms(request)
		: withWhere(grouped(measureForms(request), request), request);
}

function measureForms(request: Request): Form[] {
	const { reading, isMeasureNamed, isFormula, subjects, groups, directions } = request;
	switch (intentOf(request)) {
		case 'statistic':
			return request.statistics.flatMap((statistic) => statisticForms(statistic, request));
		case 'share':
			return [of(request, 'mean')];
		case 'sum':
			// Ratios do not add up.
			return [of(request, isFormula && hasAny(reading, 'ratio') ? 'mean' : 'sum')];
		case 'most':
			return isMeasureNamed && !isRowNoun(request) ? [of(request, 'sum')] : [COUNT];
		case 'count':
			return countForms(request);
		case 'extreme': {
			if (isGrouped(request)) return ranksGroups(request) ? [typical(request)] : [];
			const isBare =
				isMeasureNamed &&
				groups.length === 0 &&
				subjects.every(({ name }) => isFormula || request.measures.includes(name)) &&
				!hasAny(reading, 'which') &&
				!request.limit &&
				!asksForRow(request);
			const ends = directions.map((end) => (end === 'highest' ? 'max' : 'min'));
			return isBare ? [of(request, ...ends)] : [];
		}
		case 'lookUp': {
			if (groups.length > 0 || periodsOf(reading.text).length > 0)
				return isMeasureNamed ? [typical(request)] : [COUNT, typical(request)];
			if (picksOneRow(request)) return isFormula ? [of(request, 'mean')] : [];
			const labelled = labelledIn(request);
			const listsValues = labelled.some(({ isUnique }) => !isUnique) && !isMeasureNamed;
			return [listsValues ? distinctOf(labelled) : typical(request)];
		}
	}
}

function of({ measures }: Request, ...statistics: string[]): Form {
	return { statistic: oneOf(statistics), column: oneOf(measures) };
}

function distinctOf(columns: ColumnProfile[]): Form {
	return { statistic: oneOf(['distinct']), column: oneOf(namesOf(columns)) };
}

function labelledIn({ subjects }: Request): ColumnProfile[] {
	return subjects.filter((column) => !isMeasure(column) || column.isYear);
}

function measuredIn({ reading, measures }: Request): ColumnProfile[] {
	return reading.profile.columns.filter(({ name }) => measures.includes(name));
}

function isAdditive(request: Request): boolean {
	const spends = /\b(spen[dt]s?|sold|sells?|brings?|money)\b/i.test(request.reading.text);
	return (
		spends || (request.isMeasureNamed && measuredIn(request).some((column) => column.isAdditive))
	);
}

/** The figure that stands for a group where the question names no statistic. */
function typical(request: Request): Form {
	return of(request, isAdditive(request) && !request.isFormula ? 'sum' : 'mean');
}

/** "The most bills" counts rows, although a column holds the amount of each bill. */
function isRowNoun(request: Request): boolean {
	const { reading, measures } = request;
	const mentions = reading.columns.filter(({ column }) => measures.includes(column.name));
	return (
		mentions.length > 0 &&
		mentions.every(
			({ end, column, isExact }) =>
				reading.text[end - 1] === 's' && !column.isWhole && !(isExact && column.isAdditive),
		)
	);
}

function countForms(request: Request): Form[] {
	const { reading, required, isMeasureNamed } = request;
	const heads = countedMentions(reading);
	// "How many genres" counts the values of a column that repeats them, and not the rows.
	const repeating = labelledIn(request).filter(
		(column) =>
			!column.isUnique &&
			column.type !== 'date' &&
			(required.length === 0 || heads.some((head) => head.column === column)),
	);
	if (repeating.length > 0 && !hasAny(reading, 'commonness')) {
		const isSure =
			required.length === 0 ||
			heads.some(({ isExact, column }) => isExact && repeating.includes(column));
		return isSure ? [distinctOf(repeating)] : [COUNT, distinctOf(repeating)];
	}
	if (!isMeasureNamed) return [COUNT];
	// "How many pages" adds up a column that counts them already.
	const isTally = ({ column }: ColumnMention): boolean =>
		request.measures.includes(column.name) &&
		column.type === 'number' &&
		(column.isWhole || (column.isAdditive && !isRowNoun(request) && !/sale/i.test(column.name)));
	const tallies = heads.filter(isTally).map(({ column }) => column.name);
	if (tallies.length > 0) return [of({ ...request, measures: tallies }, 'sum')];
	if (picksOneRow(request)) return [of(request, 'sum')];
	const mayAdd = heads.length === 0 && isAdditive(request);
	return mayAdd ? [COUNT, of(request, 'sum')] : [COUNT];
}

/** "What is the longest book?" wants the book, and "how long is it?" the figure. */
function asksForRow(request: Request): boolean {
	const { text, columns } = request.reading;
	return (
		asksForCell(request) || (columns.some(({ direction }) => direction) && !/^\W*how\b/i.test(text))
	);
}

/** "The cover of the longest book" asks for a cell, in a word that only the model knows. */
export function asksForCell({ reading, isMeasureNamed }: Request): boolean {
	const { text, unknown } = reading;
	const owner = text.search(/\b(of|on|for) the (most|least|\w+est)\b/i);
	return (
		unknown.some(({ end }) => end < owner) ||
		(/^\W*(how|what (do|does|did))\b/i.test(text) && !isMeasureNamed)
	);
}

/** "Which genre is the longest?" compares groups. "Which genre has the longest book?" finds a row. */
export function ranksGroups(request: Request): boolean {
	const { reading, groups, limit } = request;
	const { text, profile, columns } = reading;
	const [cue] = reading.cues.get('superlative') ?? [];
	const after = text
		.slice(cue?.end)
		.replace(/^(?<=) \w+/, (word) =>
			/^(most|least)$/i.test(text.slice(cue.start, cue.end)) && !/^ (in|on|of|at)$/.test(word)
				? ''
				: word,
		);
	const next = columns.find(({ start }) => start === text.length - after.length + 1);
	const isPredicate =
		/^(\W*$|\W* (in|on|of|at|for|among|overall|between|from|year|month|week|quarter)\b)/.test(
			after,
		) ||
		(next !== undefined && groups.includes(next.column));
	if (isPredicate || limit !== undefined) return true;
	// Where each group has a row for each year, their sum means nothing.
	const isYearly = profile.columns.some(
		({ isYear, distinct }) =>
			isYear &&
			!request.required.some((r) => r.columns.some((c) => c.isYear)) &&
			groups.some((group) => profile.rowCount <= 1.2 * distinct * group.distinct),
	);
	return (
		next !== undefined &&
		isMeasure(next.column) &&
		isAdditive(request) &&
		!isYearly &&
		!/\b(single|daily|one)\b/i.test(text)
	);
}

function statisticForms(statistic: string, request: Request): Form[] {
	const { reading, measures, subjects, isMeasureNamed } = request;
	const name = oneOf([statistic]);
	if (statistic === 'distinct') {
		return [
			{
				statistic: name,
				column: oneOf(namesOf(subjects.length > 0 ? subjects : reading.profile.columns)),
			},
		];
	}
	if (statistic === 'quantile') {
		const percentile = reading.quantities.find(({ role }) => role === 'percentile');
		const quantile = oneOf(percentile ? [Number(percentile.value) / 100] : [0.25, 0.5, 0.75]);
		return [{ statistic: name, column: oneOf(measures), quantile }];
	}
	const dates = isMeasureNamed || statistic !== 'range' ? [] : datesOf(request);
	return [{ statistic: name, column: oneOf([...measures, ...dates]) }];
}
