import type { INodeProperties } from 'n8n-workflow';
import { checkFields } from './check-form';

export const operationProperty: INodeProperties = {
	displayName: 'Operation',
	name: 'operation',
	type: 'options',
	noDataExpression: true,
	default: 'check',
	options: [
		{
			name: 'Check Table',
			value: 'check',
			action: 'Check a table',
			description: 'Run the checks, and put out a report, the failed rows and the passed rows',
		},
		{
			name: 'Suggest Checks',
			value: 'suggest',
			action: 'Suggest checks',
			description: 'Write checks from a good table, as JSON to edit and paste into Check Table',
		},
	],
};

const options: INodeProperties = {
	displayName: 'Options',
	name: 'options',
	type: 'collection',
	placeholder: 'Add Option',
	default: {},
	options: [
		{
			displayName: 'Accept Run',
			name: 'acceptRun',
			type: 'string',
			default: '',
			placeholder: 'e.g. 3f9a1c2e',
			description:
				'The run ID from a report whose change is real. That run becomes the new baseline.',
		},
		{
			displayName: 'Allow Empty Table',
			name: 'allowEmpty',
			type: 'boolean',
			default: false,
			description: 'Whether a table with no rows passes',
		},
		{
			displayName: 'Automatic Checks',
			name: 'automaticChecks',
			type: 'boolean',
			default: true,
			description:
				'Whether to look for empty columns, duplicate rows, values of the wrong type and changes from earlier runs',
		},
		{
			displayName: 'Fail the Execution',
			name: 'failExecution',
			type: 'boolean',
			default: false,
			description: 'Whether the status "fail" is an error of this node',
		},
		{
			displayName: 'Keep Earlier Runs When Accepting',
			name: 'keepEarlier',
			type: 'boolean',
			default: false,
			description:
				'Whether the accepted run joins the baseline instead of replacing it, as a quiet Sunday should',
		},
		{
			displayName: 'Pass Rows of a Failed Table',
			name: 'passRowsAnyway',
			type: 'boolean',
			default: false,
			description:
				'Whether rows with no fault of their own pass even when the table as a whole fails',
		},
	],
};

const properties: INodeProperties[] = [
	{
		displayName: 'Checks From',
		name: 'checksFrom',
		type: 'options',
		noDataExpression: true,
		default: 'form',
		description: 'Your own checks. With none, the automatic checks still run.',
		options: [
			{ name: 'Form', value: 'form' },
			{ name: 'JSON', value: 'json' },
		],
	},
	{
		displayName: 'Checks',
		name: 'checks',
		type: 'fixedCollection',
		typeOptions: { multipleValues: true, sortable: true },
		placeholder: 'Add Check',
		default: {},
		options: [{ displayName: 'Check', name: 'check', values: checkFields }],
		displayOptions: { show: { checksFrom: ['form'] } },
	},
	{
		displayName: 'Checks (JSON)',
		name: 'checksJson',
		type: 'json',
		default: '{\n  "version": 1,\n  "checks": []\n}',
		description: 'Suggest Checks writes a first version',
		displayOptions: { show: { checksFrom: ['json'] } },
	},
	{
		displayName: 'Dataset',
		name: 'dataset',
		type: 'string',
		default: '',
		placeholder: 'e.g. orders',
		description:
			'Names the table in reports. Each name has its own history, so one node can loop over several feeds.',
	},
	{
		displayName: 'History',
		name: 'history',
		type: 'options',
		noDataExpression: true,
		default: 'workflow',
		description: 'Where the profiles of earlier runs are kept',
		options: [
			{
				name: 'In This Workflow',
				value: 'workflow',
				description: 'In its static data, which only production runs save',
			},
			{
				name: 'From Another Node',
				value: 'node',
				description:
					'In a Data Table or a database. A later node saves the report\'s "historyRow".',
			},
			{ name: 'Off', value: 'off' },
		],
	},
	{
		displayName: 'History Node',
		name: 'historyNode',
		type: 'string',
		default: '',
		required: true,
		placeholder: 'e.g. Load History',
		description:
			'The earlier node that puts out rows with "dataset" and "history". Turn on its Always Output Data.',
		displayOptions: { show: { history: ['node'] } },
	},
	options,
];

export const checkProperties: INodeProperties[] = properties.map((property) => ({
	...property,
	displayOptions: { show: { operation: ['check'], ...property.displayOptions?.show } },
}));
