import type { CallChoices } from '../../agent/guide';
import type { AnalysisTool } from '../../analyses/analysis-tool';
import type { JsonSchema } from '../../json';
import { CUES, type Cue } from '../question/cues';
import { hasAny } from '../question/reading';
import type { Request } from '../request';
import { aggregateForms } from './aggregate';
import { schemaOf, type Form } from './form';
import { namedForms } from './named';
import { findRowsForms, valueCountsForms } from './rows';

/** The tools that answer most questions, and that few questions ask for by name. */
const GENERAL: Record<string, ((request: Request) => Form[]) | undefined> = {
	aggregate: aggregateForms,
	findRows: findRowsForms,
	valueCounts: valueCountsForms,
};

/** What stands in for the Data Quality tool, where that is not connected. */
const CHECK_UP = ['missingValues', 'duplicates', 'outliers'];

/** The calls that are due for one part of a question. A place is empty where no connected tool fits. */
export function placesFor(request: Request, tools: AnalysisTool[]): CallChoices[] {
	const wanted = analysesAskedFor(request);
	const choices = choicesFor(request, tools, wanted);
	if (choices.size > 0 || !wanted.includes('dataQuality')) return [choices];
	const checks = CHECK_UP.map((name) => choicesFor(request, tools, [name])).filter(
		({ size }) => size > 0,
	);
	return checks.length > 0 ? checks : [choices];
}

function choicesFor(request: Request, tools: AnalysisTool[], wanted: string[]): CallChoices {
	const choices = (formsOf: (tool: AnalysisTool) => Form[]): [string, JsonSchema][] =>
		tools.flatMap((tool) => {
			const schema = schemaOf(formsOf(tool), tool.parameters);
			return schema ? [[tool.name, schema]] : [];
		});
	const named = choices((tool) =>
		wanted.includes(tool.analysis.name) ? namedForms(tool, request) : [],
	);
	const general =
		wanted.length > 0 ? [] : choices(({ analysis }) => GENERAL[analysis.name]?.(request) ?? []);
	// An analysis that has no cue is always on offer, so that adding one needs no change here.
	const uncued = choices((tool) =>
		tool.analysis.name in { ...CUES, ...GENERAL } ? [] : namedForms(tool, request),
	);
	return new Map(named.length + general.length > 0 ? [...named, ...general, ...uncued] : []);
}

function analysesAskedFor({ reading, statistics, subjects, groups, required }: Request): string[] {
	const asked = (...cues: Cue[]): Cue[] => cues.filter((cue) => hasAny(reading, cue));
	const isFigure = statistics.length > 0 || hasAny(reading, 'sum');
	// "The price column" names a column, and asks for no summary of it.
	const isSummary =
		!isFigure &&
		!hasAny(reading, 'superlative', 'commonness', 'share') &&
		!(hasAny(reading, 'count') && subjects.length + groups.length + required.length > 0);
	const tiers = [
		asked('chart'),
		asked('statisticalTest'),
		asked(
			'correlation',
			'outliers',
			'duplicates',
			...(isFigure || (groups.length > 0 && subjects.length + required.length > 0)
				? []
				: ['missingValues' as const]),
		),
		isSummary ? asked('dataQuality') : [],
		isSummary ? asked('describe') : [],
	];
	return tiers.find((tier) => tier.length > 0) ?? [];
}
