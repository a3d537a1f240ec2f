import type { Profile } from '../profile';
import { CUES, type Cue } from './cues';
import type { Meanings } from './glossary';
import { hasAny, likeliest, read, type Reading } from './reading';

/** Parts that can be answered at once. Each later stage needs a result of the stage before. */
export type Stage = Reading[];

const ASKS =
	'what|which|who|how|is|are|do|does|did|tell|show|give|find|list|summari[sz]e|describe|plot|draw|count|check';
const BOUNDARY = new RegExp(
	String.raw`(?<=[?!;]|\w\w\.)\s+(?:also,? |then |and )?|,? (?:and|then|and then|and also) (?=(?:${ASKS})\b)`,
	'i',
);
const REFERS_BACK =
	/\b(its?|their|them|they|(that|those) (?!is|are|has|have|was|were)|(?<!\b(is|are|was|were) )there(?! (is|are|was|were)))\b/i;
const INNER_WINNER =
	/\b(?:for|of|in|on|among|within|from|at|summari[sz]e|describe|plot) (?<inner>the (?<noun>\w+(?: \w+)?) (?:(?:with|that ha[sd]|which ha[sd]|having) the|of the(?= top| most| least| \w+est)) [^,?.]+?|the (?:most|least) (?:common|frequent|popular) \w+(?: \w+)??)(?=[,?.]|$)/i;
const INNER_CENTRE =
	/\b(?<=than|above|below|over|under) (?<inner>(?:the )?(?:overall )?(?:average|mean|median)\b[^,?.]*)/i;
// A winner of one year is looked up again in another.
const YEAR = /\b\d{4}\b/;
const MEASURING: Cue[] = [
	'mean',
	'median',
	'std',
	'variance',
	'range',
	'iqr',
	'quantile',
	'distinct',
	'sum',
	'share',
	'superlative',
	'describe',
	'missingValues',
	'duplicates',
	'outliers',
	'correlation',
	'statisticalTest',
	'chart',
	'dataQuality',
];

export function asksForAnalysis(reading: Reading): boolean {
	return hasAny(reading, 'count', 'commonness', ...MEASURING);
}

export function stagesOf(question: string, profile: Profile, meanings: Meanings): Stage[] {
	const stages: Stage[] = [[]];
	for (const text of question.split(BOUNDARY).filter((part) => part.trim())) {
		const stage = stages[stages.length - 1];
		const previous = stage.at(-1);
		const reading = read(text, profile, meanings);
		const isRanked = previous !== undefined && hasAny(previous, 'superlative');
		const followsWinner = isRanked && REFERS_BACK.test(text);
		const isOwnQuestion =
			asksForAnalysis(reading) || (text.endsWith('?') && reading.values.length > 0);
		// "... and how many did it have?" is answered along with the winner.
		const isAside =
			isRanked &&
			!hasAny(reading, ...MEASURING) &&
			reading.columns.length + reading.values.length === 0;
		if (isAside || (previous && CUES.advice.test(text))) continue;
		const followsCentre =
			previous !== undefined &&
			hasAny(previous, 'mean', 'median') &&
			/\b(than|above|below) (that|it|this)\b/i.test(text);
		const isFurther =
			followsCentre ||
			(asksForAnalysis(reading) && followsWinner && !repeatsMeasure(reading, previous)) ||
			(followsWinner && YEAR.test(text) && YEAR.test(previous.text));
		if (isFurther) stages.push([reading]);
		else if (previous && (followsWinner || !isOwnQuestion || !asksForAnalysis(previous))) {
			stage[stage.length - 1] = read(
				`${previous.text.replace(/\W+$/, '')}, ${text.replace(/how many|average|mean|total/i, followsWinner ? '' : '$&')}`,
				profile,
				meanings,
			);
		} else stage.push(reading);
	}
	return stages.flat().length === 1 ? unfold(stages[0][0]) : stages;
}

/** "Which genre has the highest mean price, and what is that mean?" asks for nothing new. */
function repeatsMeasure(reading: Reading, previous: Reading): boolean {
	const cues = MEASURING.filter((cue) => hasAny(reading, cue));
	const isKnown = reading.columns.every(({ column }) =>
		previous.columns.some((other) => other.column === column),
	);
	return (
		isKnown &&
		reading.values.length === 0 &&
		cues.every((cue) => hasAny(previous, cue)) &&
		reading.unknown.length === 0
	);
}

/** "The mean price of the genre with the most books" is two questions, the inner one first. */
function unfold(reading: Reading): Stage[] {
	const { text, profile, meanings } = reading;
	const again = (part: string): Reading => read(part, profile, meanings);
	// "How many are older than Ada" needs Ada's age first.
	const rival =
		hasAny(reading, 'count', 'share') &&
		reading.values.find(
			({ start, values, isCertain }) =>
				isCertain &&
				text.slice(0, start).endsWith(' than ') &&
				values.every(({ column }) => column.isUnique),
		);
	const centre = rival ? text.slice(rival.start) : INNER_CENTRE.exec(text)?.groups?.inner;
	if (centre) {
		const numbers = likeliest(reading.columns).filter(({ type }) => type === 'number');
		const named = again(centre).columns.length > 0 ? '' : numbers.map(({ name }) => name).join(' ');
		const outer = reading.columns.reduceRight(
			(rest, { start, end, column, direction }) =>
				column.type === 'number' && !direction ? rest.slice(0, start) + rest.slice(end) : rest,
			text.slice(0, text.indexOf(centre)),
		);
		return [[again(`What is ${named} for ${centre}`)], [again(outer)]];
	}
	const { inner, noun } = INNER_WINNER.exec(text)?.groups ?? {};
	if (!inner) return [[reading]];
	const isGroup =
		!noun ||
		/\b(column|variable|field|year|quarter|month|week|weekday)$/i.test(noun) ||
		again(noun).columns.some(
			({ column }) => !column.isUnique && (column.type === 'text' || column.categories),
		);
	const outer = again(text.replace(inner, 'it'));
	const isOfOtherYear = YEAR.test(inner) && YEAR.test(outer.text);
	return isOfOtherYear || (isGroup && asksForAnalysis(outer))
		? [[again(inner)], [outer]]
		: [[reading]];
}
