import type { IDataObject } from 'n8n-workflow';
import type { InspectOptions } from '../../quality/inspect';
import { readSuite } from '../../quality/read-suite';
import { openNamedNode, type SourceContext } from '../source';
import { checkFromForm } from './check-form';
import { historySource } from './history-store';

/** The step's parameters, with their expressions worked out. Hidden ones are absent. */
export interface StepParameters {
	checksFrom?: 'form' | 'json';
	checks?: { check?: IDataObject[] };
	checksJson?: unknown;
	dataset?: string;
	history?: 'workflow' | 'node' | 'off';
	historyNode?: string;
	options?: {
		acceptRun?: string;
		allowEmpty?: boolean;
		automaticChecks?: boolean;
		failExecution?: boolean;
		keepEarlier?: boolean;
		passRowsAnyway?: boolean;
	};
}

const NAMES = [
	'checksFrom',
	'checks',
	'checksJson',
	'dataset',
	'history',
	'historyNode',
	'options',
];

export function stepParameters(read: (name: string) => unknown): StepParameters {
	const parameters = Object.fromEntries(NAMES.map((name) => [name, read(name) ?? undefined]));
	return { ...parameters, dataset: String(parameters.dataset ?? '').trim() };
}

/** What the step and the tool both give the engine. */
export function inspectOptions(
	context: SourceContext,
	stepId: string,
	parameters: StepParameters,
): InspectOptions {
	const { checksFrom, checks, checksJson, dataset, options = {} } = parameters;
	// An expression that finds nothing must not quietly turn a suite into no checks at all.
	const json = checksJson || {};
	return {
		suite: readSuite(checksFrom === 'json' ? json : (checks?.check ?? []).map(checkFromForm)),
		automatic: options.automaticChecks,
		allowEmpty: options.allowEmpty,
		passRowsAnyway: options.passRowsAnyway,
		dataset,
		timeZone: context.getTimezone(),
		history: historySource(context, stepId, parameters),
		otherTable: async (name) => await openNamedNode(context, name),
	};
}
