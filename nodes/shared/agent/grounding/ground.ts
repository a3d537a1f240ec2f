import { isJsonObject, type Json } from '../../json';
import type { Run } from '../run';
import {
	allCalls,
	hasResult,
	type Answer,
	type Grounding,
	type SettledCall,
	type TracedFigure,
} from '../transcript';
import { clausesOf, type Clause } from './clauses';
import { callEvidence, evidenceOf, type Evidence } from './evidence';
import { isCondition, isSuggestion, workedValue, type Given } from './exempt';
import { findFigures, type Figure } from './figures';
import { maskDigitsInNames, type Vocabulary } from './labels';
import { wrongPresence, wrongRank } from './verbal';
import { hasLabels, hasValue, leadOf } from './match';

/** Traces each figure in the model's own words to a fact, or lists it as unverified. */
export function ground(text: string, run: Run): Grounding {
	const grounding: Grounding = { figures: [], unverified: [] };
	if (!run.guide && allCalls(run.transcript).length === 0) return grounding;
	const evidence = evidenceOf(run);
	const vocabulary = vocabularyOf(evidence, run.guide?.labels);
	const given = givenOf(run);
	const figures = findFigures(maskDigitsInNames(text, namesIn(evidence, vocabulary)));

	for (const clause of clausesOf(text, figures, vocabulary)) {
		for (const figure of clause.figures) {
			const { start } = figure;
			const lead = leadOf(figure, clause);
			const alike = evidence.filter(({ fact }) =>
				hasValue(figure, fact.value, fact.statistic, lead),
			);
			const found =
				alike.find((candidate) => hasLabels(figure, clause, candidate)) ??
				asWorking(text, figures, figure);
			if (found) {
				grounding.figures.push({
					text: figure.text,
					start,
					source: found.source,
					fact: found.fact,
				});
			} else if (!isExempt(figure, clause, given, vocabulary)) {
				grounding.unverified.push({ text: figure.text, start, reason: reasonFor(figure, alike) });
			}
		}
		grounding.unverified.push(...wrongRank(clause, evidence), ...wrongPresence(clause, evidence));
	}
	return grounding;
}

/** Grounds an object as the lines "its record's texts, its key: value". */
export function groundObject(object: Json, run: Run): Grounding {
	return ground(linesOf(object, '').join('\n'), run);
}

/** An answer that code writes from the tools' own words, so every figure is true by construction. */
export function quoteResults(
	calls: SettledCall[],
	opening = '',
	quote = (call: SettledCall): string => call.result.sentence ?? '',
): Answer {
	let text = opening;
	const figures = calls.flatMap((call, index): TracedFigure[] => {
		if (index > 0) text += '\n';
		const offset = text.length;
		const sentence = quote(call);
		text += sentence;
		const evidence = callEvidence(call);
		const vocabulary = vocabularyOf(evidence);
		const found = findFigures(maskDigitsInNames(sentence, namesIn(evidence, vocabulary)));
		return clausesOf(sentence, found, vocabulary).flatMap((clause) =>
			clause.figures.flatMap((figure) => {
				const alike = evidence.filter(({ fact }) => hasValue(figure, fact.value, fact.statistic));
				const best = alike.find((candidate) => hasLabels(figure, clause, candidate)) ?? alike[0];
				const start = offset + figure.start;
				return best ? [{ text: figure.text, start, source: call.id, fact: best.fact }] : [];
			}),
		);
	});
	return { text, grounding: { figures, unverified: [] } };
}

function vocabularyOf(evidence: Evidence[], known?: Vocabulary): Vocabulary {
	const facts = evidence.map(({ fact }) => fact);
	const columns = new Set([...(known?.columns ?? []), ...facts.flatMap((f) => f.columns ?? [])]);
	const groups = new Set([...(known?.groups ?? []), ...facts.flatMap((f) => f.group ?? [])]);
	return { columns: [...columns], groups: [...groups].filter((name) => !columns.has(name)) };
}

function namesIn(evidence: Evidence[], { columns, groups }: Vocabulary): string[] {
	const cells = evidence.map(({ fact }) => fact.value).filter((value) => typeof value === 'string');
	return [...columns, ...groups, ...cells.filter((cell) => !/^\d{4}-/.test(cell))];
}

function givenOf({ transcript }: Run): Given {
	const { prompt, instructions, history } = transcript;
	const calls = [...allCalls(transcript), ...history.flatMap((turn) => turn.calls)];
	const args = calls.filter(hasResult).map((call) => JSON.stringify(call.arguments, null, 1));
	return {
		stated: [prompt, instructions, ...history.map((turn) => turn.prompt)].flatMap(findFigures),
		used: args.flatMap(findFigures),
	};
}

function isExempt(figure: Figure, clause: Clause, given: Given, { groups }: Vocabulary): boolean {
	const isLabel = groups.includes(figure.text) && !/\b(is|was|of) $/.test(leadOf(figure, clause));
	return isLabel || isCondition(figure, clause, given) || isSuggestion(figure, clause);
}

/** The operands are figures too, so each is traced in its own turn. */
function asWorking(text: string, figures: Figure[], figure: Figure): Evidence | undefined {
	const index = figures.indexOf(figure);
	const value = index >= 2 ? workedValue(text, figures.slice(index - 2, index + 1)) : undefined;
	if (value === undefined || !hasValue(figure, value)) return undefined;
	return { source: 'working', asked: '', fact: { value, statistic: 'value' } };
}

function reasonFor(figure: Figure, [nearest]: Evidence[]): string {
	if (!nearest || figure.noneOf) return 'is in no tool result';
	const { statistic, columns = [], group = [] } = nearest.fact;
	const of = columns.length > 0 ? ` of ${columns.join(', ')}` : '';
	return `is the ${statistic}${of}${group.length > 0 ? ` for ${group.join(', ')}` : ''}`;
}

function linesOf(value: Json, lead: string): string[] {
	if (Array.isArray(value)) return value.flatMap((item) => linesOf(item, lead));
	if (typeof value === 'number') return [`${lead} is ${value}`];
	if (!isJsonObject(value)) return typeof value === 'string' ? [value] : [];
	const names = Object.values(value).filter((v) => typeof v === 'string' && /^\D{1,40}$/.test(v));
	return Object.entries(value).flatMap(([key, item]) =>
		linesOf(item, `${names.length === 1 ? names[0] : ''} ${key.replace(/[_\d]/g, ' ')}`),
	);
}
