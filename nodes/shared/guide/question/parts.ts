import type { Profile } from '../profile';
import { CUES, type Cue } from './cues';
import { hasAny, read, type Reading } from './reading';

/** Parts that can be answered at once. Each later stage needs the winner of the stage before. */
export type Stage = Reading[];

const ASKS = String.raw`(?:what|which|who|how|is|are|do|does|did|tell|show|give|find|list|summari[sz]e|describe|plot|draw|count|check)`;
const BOUNDARY = new RegExp(
	String.raw`(?<=[?!;]|\w\w\.)\s+(?:also,? |then |and )?|,? (?:and|then|and then|and also) (?=${ASKS}\b)`,
	'i',
);
const REFERS_BACK =
	/\b(its?|their|them|they|(?:that|those) (?!is|are|has|have|was|were)|(?<!\b(is|are|was|were) )there(?! (is|are|was|were)))\b/i;
const INNER =
	/\b(?:for|of|in|on|among|within|from|at|summari[sz]e|describe|plot) the (?<inner>(?<noun>\w+(?: \w+)?) (?:with|that has|that had|which has|having) the [^,?.]+?|(?:most|least) (?:common|frequent|popular) (?<common>\w+))(?=[,?.]|$)/i;
const MEASURING: Cue[] = ['mean', 'median', 'std', 'variance', 'range', 'quantile', 'distinct', 'sum', 'share', 'superlative', 'describe', 'missingValues', 'duplicates', 'outliers', 'correlation', 'statisticalTest', 'chart', 'dataQuality']; // prettier-ignore

export function asksForAnalysis(reading: Reading): boolean {
	return hasAny(reading, 'count', 'commonness', ...MEASURING);
}

export function stagesOf(question: string, profile: Profile): Stage[] {
	const stages: Stage[] = [[]];
	for (const text of question.split(BOUNDARY).filter((part) => part?.trim())) {
		const stage = stages[stages.length - 1];
		const previous = stage.at(-1);
		const reading = read(text, profile);
		const followsWinner = previous && hasAny(previous, 'superlative') && REFERS_BACK.test(text);
		const isOwnQuestion =
			asksForAnalysis(reading) ||
			(text.trim().endsWith('?') && reading.columns.length + reading.values.length > 0);
		if (followsWinner && hasAny(reading, ...MEASURING)) stages.push([reading]);
		// "... and how many did it have?" is answered along with the winner.
		else if (followsWinner || (previous && CUES.advice.test(text))) continue;
		else if (previous && !(isOwnQuestion && asksForAnalysis(previous)))
			stage[stage.length - 1] = read(`${previous.text} ${text}`, profile);
		else stage.push(reading);
	}
	return stages.length === 1 && stages[0].length === 1 ? unfold(stages[0][0]) : stages;
}

/** "The mean price of the genre with the most books" is two questions, the inner one first. */
function unfold(reading: Reading): Stage[] {
	const { text, profile } = reading;
	const found = INNER.exec(text);
	const { inner = '', noun, common } = found?.groups ?? {};
	const subject = noun ?? common ?? '';
	const isGroup =
		/\b(column|variable|field)$/i.test(subject) ||
		common !== undefined ||
		read(subject, profile).columns.some(
			({ column }) => column.categories ?? column.labels.length < profile.rowCount / 2,
		);
	const outer = read(text.replace(`the ${inner}`, 'it'), profile);
	return found && isGroup && asksForAnalysis(outer)
		? [
				[
					read(
						`which ${common ? `${common} is the ${inner.replace(/ \w+$/, '')}` : inner}`,
						profile,
					),
				],
				[outer],
			]
		: [[reading]];
}
