import type { IDisplayOptions, INodeProperties } from 'n8n-workflow';
import { AGENT_DEFAULTS } from '../shared/n8n/agent/defaults';
import { filterProperty } from '../shared/n8n/filter';
import { sourceProperties } from '../shared/n8n/source';
import { agentOptions } from './options';

const whenLive: IDisplayOptions = { hide: { replay: [true] } };
const whenReplaying: IDisplayOptions = { show: { replay: [true] } };

const instructions: INodeProperties = {
	displayName: 'Instructions',
	name: 'instructions',
	type: 'collection',
	placeholder: 'Add Instruction',
	default: {},
	displayOptions: whenLive,
	options: [
		['Goals', 'What the agent is for'],
		['Actions', 'What it may do, and in which order'],
		['Information', 'What it should know'],
		['Language', 'How it should speak, and in which form'],
	].map(([displayName, description]) => ({
		displayName,
		name: displayName.toLowerCase(),
		type: 'string',
		typeOptions: { rows: 3 },
		default: '',
		description,
	})),
};

export const agentProperties: INodeProperties[] = [
	{
		displayName: 'Model',
		name: 'model',
		type: 'resourceLocator',
		required: true,
		default: { mode: 'list', value: '' },
		displayOptions: whenLive,
		modes: [
			{
				displayName: 'From List',
				name: 'list',
				type: 'list',
				typeOptions: { searchListMethod: 'searchModels', searchable: true },
			},
			{ displayName: 'By Name', name: 'id', type: 'string', placeholder: 'e.g. qwen3:4b' },
		],
	},
	{
		displayName: 'Prompt',
		name: 'prompt',
		type: 'string',
		typeOptions: { rows: 3 },
		default: '',
		placeholder: 'e.g. Which region has the highest total sales?',
		description: 'The question. Leave it empty to use the message from a Chat Trigger.',
		displayOptions: whenLive,
	},
	{
		displayName: 'Max Steps',
		name: 'maxSteps',
		type: 'number',
		typeOptions: { minValue: 1, numberPrecision: 0 },
		default: AGENT_DEFAULTS.maxSteps,
		description: 'The most requests that one run makes to the model, retries included',
		displayOptions: whenLive,
	},
	{
		displayName: 'Run',
		name: 'runMode',
		type: 'options',
		noDataExpression: true,
		default: 'once',
		options: [
			{ name: 'Once for All Items', value: 'once', description: 'The input is one table' },
			{ name: 'Once for Each Item', value: 'each', description: "A run's tools see its item" },
		],
	},
	...sourceProperties,
	filterProperty,
	instructions,
	{
		displayName: 'Ask for Approval',
		name: 'approval',
		type: 'boolean',
		noDataExpression: true,
		default: false,
		description:
			"Whether to pause before a tool call and put it on a second output. Loop a person's decision back into this node's input.",
	},
	{
		displayName: 'Tools That Need Approval',
		name: 'approvalTools',
		type: 'string',
		default: '',
		placeholder: 'e.g. Send Email, Chart',
		description: 'Names of tools or of their nodes, separated by commas. Empty means every tool.',
		displayOptions: { show: { approval: [true] } },
	},
	{
		displayName: 'Replay a Transcript',
		name: 'replay',
		type: 'boolean',
		noDataExpression: true,
		default: false,
		description:
			'Whether to play back the replies of a saved run in place of a model, and list what comes out differently',
	},
	{
		displayName: 'Transcript',
		name: 'transcript',
		type: 'json',
		required: true,
		default: '',
		description: "The agent's saved output item, or its transcript field",
		displayOptions: whenReplaying,
	},
	{
		displayName: 'Tools to Run Again',
		name: 'rerunTools',
		type: 'string',
		default: '',
		placeholder: 'e.g. Calculator',
		description:
			'Data tools always run again. Other tools give their recorded results unless they are named here, separated by commas.',
		displayOptions: whenReplaying,
	},
	agentOptions,
];
