import type { Fact } from '../../fact';
import { isJsonObject, type Json } from '../../json';
import type { Run } from '../run';
import { allCalls, hasResult, type SettledCall } from '../transcript';
import { findFigures } from './figures';

const LONGEST_LABEL = 60;

/** A fact, with where it came from. */
export interface Evidence {
	fact: Fact;
	source: string;
	/** The call's arguments, and for a cell its row's texts. An answer may name what these name. */
	asked: string;
	/** For a tool that gives no facts: the labels in its result. No other label proves anything. */
	harvestedLabels?: ReadonlySet<string>;
}

export function evidenceOf({ transcript, guide }: Run): Evidence[] {
	const remembered = transcript.history.flatMap((turn) => turn.calls);
	return [
		...[...allCalls(transcript), ...remembered].filter(hasResult).flatMap(callEvidence),
		...(guide?.facts ?? []).map((fact) => ({ fact, source: 'table', asked: '' })),
	];
}

export function callEvidence({ id, arguments: args, result }: SettledCall): Evidence[] {
	const asked = JSON.stringify(Object.values(args ?? {}));
	const facts = result.facts ?? harvest(result.data);
	const harvestedLabels = result.facts
		? undefined
		: new Set(facts.flatMap(({ group = [] }) => group));
	const texts = (result.facts ?? []).filter(
		(fact) => fact.statistic === 'value' && typeof fact.value === 'string',
	);
	return facts.map((fact) => {
		const isOfRow = (other: Fact): boolean =>
			fact.statistic === 'value' && other.group?.join() === fact.group?.join();
		const row = texts.filter(isOfRow).map(({ value }) => value);
		return { fact, source: id, asked: [asked, ...row].join(' '), harvestedLabels };
	});
}

/** Other people's tools give no facts, so every number in a result is one, under its key. */
function harvest(data: Json, key = '', group?: string[]): Fact[] {
	const statistic = key || 'value';
	if (typeof data === 'number') return [{ value: data, statistic, group }];
	if (typeof data === 'string') {
		return findFigures(data).flatMap(({ text, readings }) => {
			const values = readings.length > 0 ? readings.map(({ value }) => value) : [text];
			return values.map((value) => ({ value, statistic, group }));
		});
	}
	if (Array.isArray(data)) {
		const count: Fact = { value: data.length, statistic: 'count' };
		return [count, ...data.flatMap((item) => harvest(item, key, labelsOf(item) ?? group))];
	}
	if (!isJsonObject(data)) return [];
	return Object.entries(data).flatMap(([name, value]) => harvest(value, name, group));
}

/** In a list of records, a record's short texts say whose figures it holds. */
function labelsOf(item: Json): string[] | undefined {
	if (!isJsonObject(item)) return undefined;
	return Object.values(item).filter(
		(value): value is string =>
			typeof value === 'string' && value.length <= LONGEST_LABEL && /^\p{L}/u.test(value),
	);
}
