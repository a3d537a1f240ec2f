import type { ColumnMention } from '../question/mention';
import { hasAny } from '../question/reading';
import { ADJECTIVE } from '../question/terms';
import type { Request } from '../request';
import { isGrouped } from './scope';

const AMOUNT =
	/\b(most|fewest|least|more|fewer) (?!(in|on|of|at|between|from|overall|than)\b)\w|\bbusiest\b/i;

const ASKS_IF_ANY =
	/^\W*((is|are|was|were) there|(do|does|did|is|are|was|were|ha[sd]|have) any)\b/i;

/** The kinds of everyday question, each of which a call or two of the general tools answers. */
export type Intent = 'statistic' | 'share' | 'count' | 'sum' | 'most' | 'extreme' | 'lookUp';

export function intentOf(request: Request): Intent {
	const { reading, statistics, required, groups, isMeasureNamed } = request;
	const isRanked = hasAny(reading, 'superlative');
	const hasRate =
		request.subjects.some(({ name, isFlag }) => isFlag && request.measures[0] === name) &&
		isMeasureNamed;
	if (statistics.length > 0) return 'statistic';
	if (
		hasAny(reading, 'share') &&
		(hasRate || (required.length > 0 && !isMeasureNamed) || (!isMeasureNamed && !isRanked))
	)
		return 'share';
	if (isShareOfTotal(request)) return 'share';
	if (hasAny(reading, 'commonness')) return 'count';
	if (hasAny(reading, 'sum') && !hasAny(reading, 'count') && (!isRanked || isGrouped(request)))
		return 'sum';
	if (isRanked) return asksForAmount(request) && isGrouped(request) ? 'most' : 'extreme';
	if (hasAny(reading, 'count') || (required.length > 0 && ASKS_IF_ANY.test(reading.text)))
		return 'count';
	return groups.length > 0 && hasAny(reading, 'more') && asksForAmount(request) ? 'most' : 'lookUp';
}

/** "What share of the revenue comes from poetry?" */
export function isShareOfTotal({ reading, required, isFormula, subjects }: Request): boolean {
	const [cue] = reading.cues.get('share') ?? [];
	const isWhole = ({ start, column }: ColumnMention): boolean =>
		subjects.includes(column) &&
		column.type === 'number' &&
		!column.isRatio &&
		!column.isFlag &&
		(column.isAdditive ||
			hasAny(reading, 'sum') ||
			(column.isWhole && / all /.test(reading.text))) &&
		/^ of (the |all )?(\S+ ){0,2}$/.test(reading.text.slice(cue.end, start));
	return cue !== undefined && !isFormula && required.length > 0 && reading.columns.some(isWhole);
}

/** "The most books" asks how many or how much. "The most expensive" and "earns the most" do not. */
function asksForAmount({ reading }: Request): boolean {
	const { text, unknown, columns } = reading;
	const isQuality = ({ start, end, direction }: ColumnMention): boolean =>
		/\b(most|least|more|less) $/i.test(text.slice(0, start)) &&
		(direction !== undefined || ADJECTIVE.test(text.slice(start, end)));
	const ranksByQuality = unknown.some(({ role }) => role === 'quality') || columns.some(isQuality);
	return hasAny(reading, 'count') || (AMOUNT.test(text) && !ranksByQuality);
}
