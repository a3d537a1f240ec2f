import { hasAny } from '../question/reading';
import type { Request } from '../request';
import { amountForm, countForms } from './count';
import { extremeFigureForms } from './extreme';
import { datesOf, oneOf, withWhere, type Form } from './form';
import { grouped } from './grouped';
import { havingForms } from './having';
import { intentOf, isShareOfTotal } from './intent';
import { COUNT, distinctOf, labelledIn, statisticOf, typical } from './measure';
import { namesOneRow, periodsOf, picksOneRow } from './scope';
import { shareForms } from './share';

export function aggregateForms(request: Request): Form[] {
	const having = havingForms(request);
	if (having) return having;
	const isShare =
		intentOf(request) === 'share' && (!request.isMeasureNamed || isShareOfTotal(request));
	return isShare
		? shareForms(request)
		: withWhere(grouped(measureForms(request), request), request);
}

function measureForms(request: Request): Form[] {
	const { reading, statistics, isFormula } = request;
	switch (intentOf(request)) {
		case 'statistic':
			return statistics.map((statistic) => statisticForm(statistic, request));
		case 'share':
			return [statisticOf(request, 'mean')];
		case 'sum':
			// Ratios do not add up.
			return [statisticOf(request, isFormula && hasAny(reading, 'ratio') ? 'mean' : 'sum')];
		case 'most':
			return [amountForm(request)];
		case 'count':
			return countForms(request);
		case 'extreme':
			return extremeFigureForms(request);
		case 'lookUp':
			return lookUpForms(request);
	}
}

function statisticForm(statistic: string, request: Request): Form {
	const { reading, measures, subjects, isMeasureNamed } = request;
	if (statistic === 'distinct')
		return distinctOf(subjects.length > 0 ? subjects : reading.profile.columns);
	const dates = statistic === 'range' && !isMeasureNamed ? datesOf(request) : [];
	const form = statisticOf({ measures: [...dates, ...measures] }, statistic);
	if (statistic !== 'quantile') return form;
	const percentile = reading.quantities.find(({ role }) => role === 'percentile');
	return {
		...form,
		quantile: oneOf(percentile ? [Number(percentile.value) / 100] : [0.25, 0.5, 0.75]),
	};
}

/** The question names no statistic, and may still be about many rows. */
function lookUpForms(request: Request): Form[] {
	const { reading, groups, isMeasureNamed, isFormula } = request;
	if (groups.length > 0 || (periodsOf(reading.text).length > 0 && !namesOneRow(request))) {
		return isMeasureNamed ? [typical(request)] : [COUNT, typical(request)];
	}
	if (picksOneRow(request)) return isFormula ? [typical(request)] : [];
	const labelled = labelledIn(request);
	const listsValues = labelled.some(({ isUnique }) => !isUnique) && !isMeasureNamed;
	if (listsValues) return [distinctOf(labelled)];
	return !isMeasureNamed && (labelled.length > 0 || hasAny(reading, 'which'))
		? []
		: [asksForTotal(request) ? statisticOf(request, 'sum') : typical(request)];
}

/** "How much paper was used?" adds up, and "how much does a book weigh?" does not. */
function asksForTotal({ reading: { text }, isFormula }: Request): boolean {
	return (
		!isFormula && /^\W*how much (\w+ ){0,2}(was|were|did|fell|ha[sd]|have)\b(?! an? )/i.test(text)
	);
}
