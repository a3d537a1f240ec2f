import type { INodeProperties, INodePropertyOptions } from 'n8n-workflow';

const columnTypes: INodeProperties = {
	displayName: 'Column Types',
	name: 'columnTypes',
	type: 'fixedCollection',
	typeOptions: { multipleValues: true },
	placeholder: 'Add Column',
	default: {},
	description: 'Types to use in place of those worked out from the values',
	options: [
		{
			displayName: 'Column',
			name: 'columns',
			values: [
				{
					displayName: 'Column',
					name: 'column',
					type: 'string',
					default: '',
					placeholder: 'e.g. order_date',
					requiresDataPath: 'single',
				},
				{
					displayName: 'Type',
					name: 'type',
					type: 'options',
					default: 'text',
					options: [
						{ name: 'Boolean', value: 'boolean' },
						{ name: 'Date', value: 'date' },
						{ name: 'Excel Date', value: 'excelDate', description: 'A day count such as 45292' },
						{ name: 'Number', value: 'number' },
						{ name: 'Text', value: 'text' },
						{ name: 'Unix Time (Milliseconds)', value: 'unixMilliseconds' },
						{ name: 'Unix Time (Seconds)', value: 'unixSeconds' },
					],
				},
			],
		},
	],
};

const reading: INodeProperties = {
	displayName: 'Reading',
	name: 'reading',
	type: 'collection',
	placeholder: 'Add Reading Option',
	default: {},
	description: 'Needed only where the data leaves something open. A message then names the option.',
	options: [
		{
			displayName: 'Attachment Name',
			name: 'attachment',
			type: 'string',
			default: '',
			placeholder: 'e.g. data',
			description: 'The binary field or file name to read, where there are several files',
		},
		columnTypes,
		{
			displayName: 'Date Order',
			name: 'dateOrder',
			type: 'options',
			default: 'auto',
			options: [
				{ name: 'Automatic', value: 'auto' },
				{ name: 'Day First', value: 'dayFirst', description: '03/04/2025 is 3 April' },
				{ name: 'Month First', value: 'monthFirst', description: '03/04/2025 is March 4' },
			],
		},
		{
			displayName: 'Decimal Mark',
			name: 'decimalMark',
			type: 'options',
			default: 'auto',
			options: [
				{ name: 'Automatic', value: 'auto' },
				{ name: 'Comma (1.234,5)', value: 'comma' },
				{ name: 'Point (1,234.5)', value: 'point' },
			],
		},
		{
			displayName: 'Delimiter',
			name: 'delimiter',
			type: 'string',
			default: '',
			placeholder: 'e.g. ;',
			description: 'The character between the cells of a CSV file. Write \\t for a tab.',
		},
		{
			displayName: 'Encoding',
			name: 'encoding',
			type: 'string',
			default: '',
			placeholder: 'e.g. windows-1252',
			description: "A text file's encoding, if accented letters come out wrong",
		},
		{
			displayName: 'Field With Rows',
			name: 'rowsField',
			type: 'string',
			default: '',
			placeholder: 'e.g. body.orders',
			requiresDataPath: 'single',
			description: 'The field that holds the list of rows, in the items or in a JSON file',
		},
		{
			displayName: 'Header Row',
			name: 'headerRow',
			type: 'number',
			typeOptions: { minValue: 0, numberPrecision: 0 },
			default: 1,
			description: 'The row of a CSV or Excel file that holds the column names, or 0 for none',
		},
		{
			displayName: 'Missing Markers',
			name: 'missingMarkers',
			type: 'string',
			default: '',
			placeholder: 'e.g. NA, -999',
			description: 'Values that mean "missing" in every column, separated by commas',
		},
		{
			displayName: 'Read From',
			name: 'readFrom',
			type: 'options',
			default: 'auto',
			options: [
				{
					name: 'Automatic',
					value: 'auto',
					description: 'The attached table file if there is one, or else the items',
				},
				{ name: 'Items', value: 'items', description: 'The items, whatever they look like' },
			],
		},
		{
			displayName: 'Sheet',
			name: 'sheet',
			type: 'string',
			default: '',
			placeholder: 'e.g. Orders',
			description: 'The sheet of an Excel file to read, where there are several',
		},
	],
};

const earlierNode: INodePropertyOptions = {
	name: 'Earlier Node',
	value: 'node',
	description: 'The items or the file that a named node put out',
};

const sourceNode: INodeProperties = {
	displayName: 'Source Node',
	name: 'sourceNode',
	type: 'string',
	default: '',
	required: true,
	placeholder: 'e.g. Read Orders',
	description: 'The name of the node, as the canvas shows it',
	displayOptions: { show: { source: ['node'] } },
};

export const sourceProperties: INodeProperties[] = [
	{
		displayName: 'Source',
		name: 'source',
		type: 'options',
		noDataExpression: true,
		default: 'input',
		description: 'Where the table comes from',
		options: [
			{
				name: 'Input',
				value: 'input',
				description: 'All input items, or the CSV, TSV, JSON or Excel file attached to them',
			},
			earlierNode,
		],
	},
	sourceNode,
	reading,
];

export const toolSourceProperties: INodeProperties[] = [
	{
		displayName: 'Source',
		name: 'source',
		type: 'options',
		noDataExpression: true,
		default: 'agent',
		description: 'Where the table comes from',
		options: [
			{ name: "Agent's Table", value: 'agent', description: 'The table that the agent works on' },
			earlierNode,
		],
	},
	sourceNode,
	{ ...reading, displayOptions: { show: { source: ['node'] } } },
];
