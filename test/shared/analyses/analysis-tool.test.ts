import { analyses } from '../../../nodes/shared/analyses/catalog';
import { books } from './books';
import { call, refusal, tableOf, toolOn } from './call';

const everyExample = analyses.flatMap(({ name, examples }) =>
	examples.map((example) => [name, example.arguments]),
);

test.each(everyExample)(
	'the example %s %j runs, and each figure in its sentence is a fact',
	async (name, args) => {
		const { sentence, facts } = await call(books, name, args);
		const written = sentence.match(/(?<![\w.])-?\d[\d,]*(\.\d+)?/g) ?? [];
		const isFact = (text) => {
			const figure = Number(text.replaceAll(',', ''));
			const unit = 10 ** -(text.split('.')[1]?.length ?? 2);
			return facts.some(({ value, group = [] }) =>
				[value, ...group].some((own) => Math.abs(Number(own) - figure) <= unit),
			);
		};
		expect(written.length).toBeGreaterThan(0);
		expect(written.filter((text) => !isFact(text))).toEqual([]);
	},
);

test('the schema offers real columns of a fitting type, and no period without dates', async () => {
	const { properties } = (await toolOn(books, 'aggregate')).parameters;
	expect(properties.groupBy.items.enum).toEqual(books.columnNames);
	expect(properties).not.toHaveProperty('period');
	expect((await toolOn(books, 'outliers')).parameters.properties.column.examples).toEqual([
		'price',
		'pages',
		'year',
	]);
});

test('a fixed argument leaves the schema, is used, and cannot be overridden', async () => {
	const options = { fixed: { statistic: 'sum', column: 'Pages' } };
	const { parameters } = await toolOn(books, 'aggregate', options);
	expect(parameters.properties).not.toHaveProperty('statistic');
	expect(parameters.required).toEqual([]);
	expect((await call(books, 'aggregate', {}, options)).data.items).toEqual([{ sum: 3360 }]);
	expect(await refusal(books, 'aggregate', { column: 'price' }, options)).toContain(
		'There is no argument "column"',
	);
});

test("the editor's filter binds every call, and nothing shows the rows that it hides", async () => {
	const options = { filter: [{ column: 'genre', operator: '=', value: 'Poetry' }] };
	const { sentence } = await call(
		books,
		'aggregate',
		{ statistic: 'count', where: ['pages > 100'] },
		options,
	);
	expect(sentence).toMatch(/2 rows where genre = Poetry and pages > 100 \(66.67% of all 3 rows\)/);
	const widened = await refusal(
		books,
		'findRows',
		{ where: ['genre = Poetry', 'genre = Novel'] },
		options,
	);
	expect(widened).toBe('genre has no value "Novel". Its values are Poetry.');
	expect((await toolOn(books, 'describe', options)).table.rowCount).toBe(3);
});

test.each([
	[{}, '"statistic" is required. Give count,'],
	[{ statistic: 'mean' }, '"column" is required for the mean'],
	[{ statistic: 'count', limit: 'five' }, '"limit" cannot be "five". Give a whole number from 1.'],
	[
		{ statistic: 'count', by: ['genre'] },
		'There is no argument "by". The arguments are statistic,',
	],
	[
		{ statistic: 'count', groupBy: ['gnere'] },
		'There is no column "gnere". The columns are "title", "genre"',
	],
	[{ statistic: 'mean', column: 'genre' }, 'Those that fit are price, pages and year.'],
	[{ statistic: 'quantile', column: 'price' }, '"quantile" is required'],
	[{ statistic: 'count', groupBy: ['genre'], period: 'month' }, 'needs a date column'],
])('%j is refused with the way to mend it', async (args, message) => {
	expect(await refusal(books, 'aggregate', args)).toContain(message);
});

test('a result stays small, with shown and total counts, however large the table', async () => {
	const ids = [...Array(5000).keys()];
	const table = tableOf({
		key: ids.map((id) => `${id} ${'long '.repeat(60)}`),
		group: ids.map((id) => id % 2500),
		value: ids,
	});
	for (const [name, args] of [
		['aggregate', { statistic: 'sum', column: 'value', groupBy: ['key'] }],
		['aggregate', { statistic: 'count', groupBy: ['key'], show: 'highest' }],
		['valueCounts', { column: 'key' }],
		['valueCounts', { column: 'key', by: 'group' }],
		['findRows', { sortBy: 'value', limit: 5000 }],
	]) {
		const { sentence, data } = await call(table, name, args);
		expect(data).toMatchObject({ shown: 20, total: 5000 });
		expect(sentence.length).toBeLessThan(2500);
		expect(JSON.stringify(data).length).toBeLessThan(6000);
	}
});

test.each(everyExample.filter(([name]) => name !== 'chart'))(
	'%s %j on no rows gives no false figure',
	async (name, args) => {
		const where = [...(args.where ?? []), 'pages < 0'];
		const text = await call(books, name, { ...args, where }).then(
			({ sentence }) => sentence,
			(error) => {
				if (!('advice' in error)) throw error;
				return error.message;
			},
		);
		expect(text).not.toMatch(/NaN|undefined|Infinity|null/);
	},
);
