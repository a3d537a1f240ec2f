import { conditionText } from '../../../nodes/shared/analyses/filter/condition';
import { parseCondition } from '../../../nodes/shared/analyses/filter/parse-condition';
import { analyze, call, refusal, tableOf, toolOn } from './call';

const table = tableOf({
	id: [1, 2, 3, 4, 5, 6],
	city: ['Paris', 'Oslo', 'Rome, Italy', null, 'Oslo', 'Bern'],
	price: [5, 1250, null, 20, 7, 7],
	'price > cost': [true, false, true, null, true, false],
	cost: [6, 1000, 1, 10, 7, 0],
	sold: [
		'2019-12-31T23:59:59',
		'2020-01-01T00:00:00',
		'2020-03-15T10:30:00',
		'2020-03-31T23:00:00',
		'2021-03-01T00:00:00',
		null,
	],
});
const idsWhere = async (...where) =>
	(await analyze(table, 'findRows', { where })).items.map(({ id }) => id);

test.each([
	[['city = Oslo'], [2, 5]],
	[['CITY=="oslo"'], [2, 5]],
	[['city != Oslo'], [1, 3, 6]],
	[['city = Rome, Italy'], [3]],
	[
		['city = Oslo', 'city = Bern', 'price < 10'],
		[5, 6],
	],
	[['city is one of "Rome, Italy", bern'], [3, 6]],
	[["city in ('Paris', 'Bern')"], [1, 6]],
	[['city contains R'], [1, 3, 6]],
	[['city is missing'], [4]],
	[
		['price is not missing', 'price != 7'],
		[1, 2, 4],
	],
	[['price >= $1,250'], [2]],
	[
		['price > 5', 'price <= 20'],
		[4, 5, 6],
	],
	[['price > cost = true'], [1, 3, 5]],
	[['cost < price'], [2, 4, 6]],
	[['price / cost >= 2'], [4]],
	[['sold = 2020'], [2, 3, 4]],
	[['sold > 2020'], [5]],
	[['sold <= 2020-03'], [1, 2, 3, 4]],
	[['sold != 2020-Q1'], [1, 5]],
	[['sold = 2020-03-31'], [4]],
	[['sold >= 2020-03-15 10:30'], [3, 4, 5]],
	[['sold = March'], [3, 4, 5]],
	[['sold = March', 'sold = 2021'], [5]],
	[['sold = Mar 2020'], [3, 4]],
	[['sold = Tuesday'], [1, 4]],
])('%j keeps rows %j', async (where, ids) => {
	expect(await idsWhere(...where)).toEqual(ids);
});

test.each([
	[
		'city = London',
		'city has no value "London". Its values are Paris, Oslo, Rome, Italy and Bern.',
	],
	['city != London', 'city has no value "London"'],
	['town = Oslo', 'There is no column "town". The columns are "id", "city"'],
	['city > M', 'city is a text column'],
	['price = cheap', '"cheap" is not a number'],
	['price > 20%', '"20%" is not a number'],
	['sold = 2020-02-30', 'is not a date'],
	['price contains 5', '"contains" needs a text column'],
	['city =', 'has no value. Give a value, or use "city is missing".'],
	['Oslo', 'is not a condition'],
])('%s goes back to the model', async (condition, message) => {
	expect(await refusal(table, 'aggregate', { statistic: 'count', where: [condition] })).toContain(
		message,
	);
});

test('valid conditions that no row meets give a count of zero', async () => {
	const { sentence } = await call(table, 'aggregate', {
		statistic: 'count',
		where: ['city = Paris', 'price > 9'],
	});
	expect(sentence).toBe('There are 0 rows where city = Paris and price > 9 (0% of all 6 rows).');
});

test('letter case is repaired and recorded, unless it could mean two values', async () => {
	const tool = await toolOn(table, 'findRows');
	expect(await tool.check({ sortBy: 'Price', where: ['City = oslo'] })).toEqual({
		arguments: { sortBy: 'price', where: ['city = Oslo'] },
		repairs: [
			'Read "Price" as the column price.',
			'Read "oslo" as Oslo in city.',
			'Read "City = oslo" as a condition on city.',
		],
	});
	const messy = tableOf({ city: ['Oslo', 'OSLO'] });
	expect(await refusal(messy, 'findRows', { where: ['city = oslo'] })).toContain(
		'could mean "Oslo" or "OSLO"',
	);
});

test('a value that does not fit its column can be found, and a filter that skips it says so', async () => {
	const weights = tableOf({ weight: [...Array(40).keys(), '12 kg', null] });
	const count = async (condition) =>
		(await call(weights, 'aggregate', { statistic: 'count', where: [condition] })).sentence;
	expect(await count('weight = 12 kg')).toBe(
		'There is 1 row where weight = 12 kg (2.38% of all 42 rows).',
	);
	expect(await count('weight is missing')).toMatch(/^There is 1 row/);
	expect(await count('weight > 10')).toContain(
		'The filter left out 1 value in weight that is not a number ("12 kg").',
	);
});

test.each(['Oslo', '"quoted"', 'a = b', "it's", '> 3'])(
	'the value %s survives being written out',
	(value) => {
		const condition = { column: 'city', operator: '=', value } as const;
		expect(parseCondition(['city'], conditionText(condition))).toEqual(condition);
	},
);
