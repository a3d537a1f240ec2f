import { createHash } from 'node:crypto';
import type { JsonObject } from '../json';
import { defineAnalysis } from './analysis';
import { boxPlot } from './charts/box';
import { groupedPlot } from './charts/grouped';
import { histogramPlot } from './charts/histogram';
import type { Plot, PlotRequest } from './charts/plot';
import { FONT, renderChart } from './charts/render';
import { scatterPlot } from './charts/scatter';
import { PERIODS } from './compute/periods';
import { Figures } from './wording/figures';
import { capitalize, sentences, shorten } from './wording/lists';

const KINDS: Record<string, { name: string; draw(request: PlotRequest): Promise<Plot> }> = {
	bar: { name: 'bar chart', draw: async (request) => await groupedPlot('bar', request) },
	line: { name: 'line chart', draw: async (request) => await groupedPlot('line', request) },
	scatter: { name: 'scatter chart', draw: scatterPlot },
	histogram: { name: 'histogram', draw: histogramPlot },
	box: { name: 'box plot', draw: boxPlot },
};

export const chart = defineAnalysis({
	name: 'chart',
	toolName: 'chart',
	displayName: 'Chart',
	description: 'Draw a chart of the table as a picture',
	fields: {
		type: {
			kind: 'choice',
			displayName: 'Chart Type',
			description: 'The kind of chart',
			options: Object.keys(KINDS),
			required: true,
		},
		x: {
			kind: 'column',
			displayName: 'X',
			description: 'The categories, dates or numbers along the chart',
			required: true,
			formula: true,
		},
		y: {
			kind: 'column',
			displayName: 'Y',
			description: 'The number to measure; left out to count rows',
			formula: true,
		},
		statistic: {
			kind: 'choice',
			displayName: 'Statistic',
			description: 'For bars and lines: the mean of y if left out',
			options: ['count', 'sum', 'mean', 'median', 'min', 'max'],
		},
		color: {
			kind: 'column',
			displayName: 'Color',
			description: 'A column whose values each get a color',
		},
		period: {
			kind: 'choice',
			displayName: 'Period',
			description: 'How to group a date column',
			options: PERIODS,
			needs: 'date',
		},
	},
	examples: [
		{
			question: 'Plot the average price of each genre',
			arguments: { type: 'bar', x: 'genre', y: 'price' },
		},
	],
	async run(table, { type, ...request }, scope, { maxItems }) {
		const figures = new Figures();
		const plot = await KINDS[type].draw({ ...request, table, figures });
		const spec = toSpec(plot, scope);
		// Different charts get different names, and the same chart the same one on every run.
		const fileName = `chart-${createHash('sha256').update(JSON.stringify(spec)).digest('hex').slice(0, 8)}.png`;
		const sentence = sentences(
			`A ${KINDS[type].name} of ${plot.subject}, over ${scope}, is attached.`,
			plot.note,
			plot.account,
		);
		return {
			// The spec holds the plotted data, which is for a workflow and not for a model.
			items: [{ type, fileName, ...(maxItems === Infinity && { summary: sentence, spec }) }],
			sentence,
			facts: figures.facts,
			attachments: [{ fileName, mimeType: 'image/png', content: await renderChart(spec) }],
		};
	},
});

function toSpec({ subject, view, note }: Plot, scope: string): JsonObject {
	const text = {
		titleFontWeight: 'normal',
		titleFontSize: 12,
		labelFontSize: 11,
		labelLimit: 260,
		titleLimit: 560,
	};
	return {
		$schema: 'https://vega.github.io/schema/vega-lite/v6.json',
		title: {
			text: shorten(subject, 80),
			subtitle: shorten(sentences(`${capitalize(scope)}.`, note), 110),
		},
		width: 560,
		height: 320,
		...view,
		config: {
			font: FONT,
			aria: false,
			padding: 16,
			title: {
				anchor: 'start',
				fontSize: 15,
				fontWeight: 'normal',
				subtitleColor: '#555',
				offset: 12,
			},
			axis: { ...text, gridColor: '#e8e8e8' },
			axisX: { labelAngle: 0 },
			legend: text,
			view: { stroke: null },
		},
	};
}
