import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Json, JsonObject } from '../shared/json';
import { Problem } from '../shared/problem';

export const DATASETS = [
	{
		name: 'Movies',
		value: 'movies',
		description:
			'Budget, takings and Bechdel test of films from 2008 to 2013. From FiveThirtyEight.',
	},
	{
		name: 'Orders',
		value: 'orders',
		description: 'Made-up orders with gaps, duplicates and typing errors',
	},
	{
		name: 'Penguins',
		value: 'penguins',
		description:
			'344 penguins, with some missing values. From Kristen Gorman and Palmer Station LTER.',
	},
	{
		name: 'Tips',
		value: 'tips',
		description: '244 restaurant bills and their tips. From Bryant and Smith (1995).',
	},
];

export async function readDataset(name: string): Promise<JsonObject[]> {
	const known = DATASETS.map(({ value }) => value);
	if (!known.includes(name))
		throw new Problem(`There is no dataset "${name}"`, `Choose one of ${known.join(', ')}.`);
	const text = await readFile(join(__dirname, 'data', `${name}.jsonl`), 'utf8');
	const [columns, ...rows] = text
		.trim()
		.split('\n')
		.map((line) => JSON.parse(line) as Json[]);
	return rows.map((row) =>
		Object.fromEntries(columns.map((column, index) => [column, row[index]])),
	);
}
