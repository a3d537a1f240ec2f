import { tableFromRows } from '../../../nodes/shared/table/from-rows';
import { checkOne, checkRows, rowsOf } from './checking';

describe('checks on rows', () => {
	it.each([
		[
			'blank text and null are missing, 0 and false are not',
			{ a: ['', ' ', null, 0, false], b: [1, 2, 3, 4, 5] },
			{ type: 'missing', column: 'a' },
			[1, 2, 3],
		],
		[
			'a key counts repeats and skips rows without one',
			{ a: [1, 2, 3, 3, 3, null, null], b: [1, 2, 3, 4, 5, 6, 7] },
			{ type: 'unique', column: 'a' },
			[4, 5],
		],
		[
			'a compound key',
			{ a: [1, 1, 1], b: ['x', 'y', 'x'] },
			{ type: 'unique', columns: ['a', 'b'] },
			[3],
		],
		[
			'a key behind a byte-order mark',
			{ '\ufeffid': [1, 1] },
			{ type: 'unique', column: 'id' },
			[2],
		],
		[
			'duplicates ignore row_number',
			{ row_number: [2, 3], a: ['x', 'x'] },
			{ type: 'duplicates' },
			[2],
		],
		[
			'two odd values are not duplicates',
			{ a: [1, 2, 3, 4, 5, '6 kg', '7 kg'] },
			{ type: 'duplicates' },
			[],
		],
		[
			'allowed text, in its own letter case',
			{ a: ['x', 'X', 'y', null], b: [1, 2, 3, 4] },
			{ type: 'allowedValues', column: 'a', values: ['x', 'y'] },
			[2],
		],
		[
			'allowed numbers, however written',
			{ a: ['1.0', '2.5', '3'] },
			{ type: 'allowedValues', column: 'a', values: [1, '2.50'] },
			[3],
		],
		[
			'allowed values as written',
			{ a: ['7%', '19%', '20%'] },
			{ type: 'allowedValues', column: 'a', values: ['7%', '19%'] },
			[3],
		],
		[
			'a range includes its bounds, and no odd value',
			{ a: [0, 10, -1, 11, '12 kg', 5] },
			{ type: 'range', column: 'a', min: 0, max: 10 },
			[3, 4, 5],
		],
		[
			'a last day includes all its hours',
			{ a: ['2024-12-31 23:00', '2025-01-01 00:00'] },
			{ type: 'range', column: 'a', max: '2024-12-31' },
			[2],
		],
		[
			'a range on a column with no values',
			{ a: [null, null], b: [1, 2] },
			{ type: 'range', column: 'a', min: 0 },
			[],
		],
		[
			'a pattern matches the whole value',
			{ a: ['AB-1', 'xAB-1', 'AB-'] },
			{ type: 'pattern', column: 'a', pattern: '[A-Z]{2}-\\d+' },
			[2, 3],
		],
		[
			'a pattern sees numbers as written',
			{ a: ['1.50', '1.5'] },
			{ type: 'pattern', column: 'a', pattern: '^\\d\\.\\d\\d$' },
			[2],
		],
		[
			'email addresses',
			{ a: ['a@b.co', 'a@b', 'a b@c.de', 'a@b..de'] },
			{ type: 'format', column: 'a', format: 'email' },
			[2, 3, 4],
		],
		[
			'phone numbers',
			{ a: ['+1 (555) 010-9999', '(030) 123456', 'call me'] },
			{ type: 'format', column: 'a', format: 'phone' },
			[3],
		],
		[
			'length counts characters',
			{ a: ['😀😀', 'abc', 'a'] },
			{ type: 'length', column: 'a', min: 2, max: 2 },
			[2, 3],
		],
		[
			'a type that most values lack',
			{ a: ['1', 'x', 'y', 'z'] },
			{ type: 'type', column: 'a', dataType: 'number' },
			[2, 3, 4],
		],
		[
			'a rule with a formula, free of binary rounding',
			{ t: [0.3, 1, null], p: [0.1, 0.1, 1], q: [3, 3, 1] },
			{ type: 'rule', rule: 't = p * q' },
			[2],
		],
		[
			'a rule with a margin',
			{ t: [0.33, 0.35], p: [1, 1] },
			{ type: 'rule', rule: 't = p / 3', margin: 0.01 },
			[2],
		],
		[
			'a day against a time on that day',
			{ s: ['2025-01-02', '2025-01-01'], o: ['2025-01-02 15:00', '2025-01-02 15:00'] },
			{ type: 'rule', rule: 's >= o' },
			[2],
		],
		['two text columns', { a: ['x', 'y'], b: ['x', 'z'] }, { type: 'rule', rule: 'a != b' }, [1]],
		[
			'only rows that meet a condition',
			{ status: ['new', 'shipped', 'shipped'], shipped: [null, '2025-01-01', null] },
			{ type: 'missing', column: 'shipped', where: 'status = shipped' },
			[3],
		],
		['outliers', { a: [1, 2, 3, 4, 100] }, { type: 'outliers', column: 'a' }, [5]],
	])('%s', async (_, columns, check, rows) => {
		expect(await checkOne(columns, check)).toMatchObject({
			status: rows.length > 0 ? 'fail' : 'pass',
			rows,
		});
	});

	it('finds values in another table, also where only one side is text', async () => {
		const otherTable = async () => tableFromRows(rowsOf({ key: ['7', '8', 'A9', 'B9', 'C9'] }));
		const check = { type: 'reference', column: 'a', node: 'Customers', nodeColumn: 'key' };
		expect((await checkOne({ a: [7, 9, 8] }, check, { otherTable })).rows).toEqual([2]);
	});

	it('answers at once where a pattern would backtrack for ever', async () => {
		const check = { type: 'pattern', column: 'a', pattern: '(a+)+$' };
		expect((await checkOne({ a: [`${'a'.repeat(5000)}!`, 'aa'] }, check)).rows).toEqual([1]);
	});

	it('reports what it expected and saw, its denominator and examples', async () => {
		expect(
			await checkOne(
				{ id: [7, 8, 9, 10], a: [1, -2, 3, null] },
				{ type: 'range', column: 'a', min: 0 },
			),
		).toMatchObject({
			expected: 'a is at least 0',
			observed: '1 row (25%) with a out of range',
			amount: 1,
			percent: 25,
			denominator: { value: 4, of: 'rows' },
			examples: [{ row: 2, values: { a: -2, id: 8 } }],
		});
	});
});

describe('checks on the table', () => {
	const columns = { a: [0.1, 0.2], b: ['x', 'y'] };

	it.each([
		[{ type: 'rowCount', min: 2, max: 2 }, 'pass', 'the row count is 2'],
		[{ type: 'rowCount', min: 1, where: 'b = z' }, 'fail', 'the row count is 0, where b = z'],
		[{ type: 'aggregate', column: 'a', statistic: 'sum', max: 0.3 }, 'pass', 'the sum of a is 0.3'],
		[
			{ type: 'aggregate', column: 'b', statistic: 'distinct', min: 3 },
			'fail',
			'the distinct count of b is 2',
		],
		[{ type: 'schema', types: { a: 'number' } }, 'pass', 'the columns are as expected'],
		[{ type: 'schema', types: { a: 'number' }, exact: true }, 'fail', 'column b is not expected'],
		[
			{ type: 'schema', types: { b: 'date', c: 'any' } },
			'fail',
			'b is text, not date and column c is absent',
		],
	])('%j', async (check, status, observed) => {
		expect(await checkOne(columns, check)).toMatchObject({ status, observed });
	});
});

describe('freshness', () => {
	const inTokyo = { now: Date.parse('2025-03-10T03:00Z'), timeZone: 'Asia/Tokyo' };
	const check = { type: 'freshness', column: 'at', maxAgeHours: 0 };

	it.each([
		["a time with no zone is in the workflow's", ['2025-03-10 09:00'], 3],
		['a time with a zone keeps it', ['2025-03-10T01:00:00Z'], 2],
		['today has no age', ['2025-03-10'], 0],
		['a day ages from its end', ['2025-03-09'], 12],
		['a date far in the future does not count', ['2025-03-08', '2052-03-10'], 36],
	])('%s', async (_, at, hours) => {
		expect((await checkOne({ at }, check, inTokyo)).amount).toBe(hours);
	});

	it('takes 45292 for a date only where it is declared as an Excel date', async () => {
		expect(await checkOne({ at: [45292] }, check, inTokyo)).toMatchObject({
			status: 'error',
			observed: expect.stringContaining('Column Types'),
		});
		const reading = { columnTypes: [{ column: 'at', type: 'excelDate' as const }] };
		expect((await checkOne({ at: [45292] }, check, { ...inTokyo, reading })).observed).toContain(
			'2024-01-01',
		);
	});
});

describe('levels', () => {
	const sevenOfHundred = { a: Array.from({ length: 100 }, (_, row) => (row < 7 ? -1 : 1)) };

	it.each([
		[{ tolerance: '7%' }, 'pass'],
		[{ tolerance: 7 }, 'pass'],
		[{ tolerance: '6.9%' }, 'fail'],
		[{ tolerance: 6, level: 'warn' }, 'warn'],
		[{ failAbove: '7%' }, 'warn'],
		[{ failAbove: 6 }, 'fail'],
	])('7 bad rows of 100 with %j: %s', async (levels, status) => {
		const result = await checkOne(sevenOfHundred, {
			type: 'range',
			column: 'a',
			min: 0,
			...levels,
		});
		expect([result.status, result.rows.length]).toEqual([status, status === 'pass' ? 0 : 7]);
	});
});

describe('a broken check', () => {
	const rows = rowsOf({ id: [1, 2, 2], city: ['Oslo', 'Rome', 'Bern'] });

	it('is an error of its own beside two verdicts, and the suite does not pass', async () => {
		const checks = [
			{ type: 'missing', column: 'id' },
			{ type: 'range', column: 'city', min: 0 },
			{ type: 'unique', column: 'id', level: 'warn' },
		];
		const { report } = await checkRows(rows, checks, { automatic: false });
		const statuses = Object.fromEntries(report.checks.map(({ type, status }) => [type, status]));
		expect(statuses).toMatchObject({ missing: 'pass', range: 'error', unique: 'warn' });
		expect(report).toMatchObject({ status: 'fail', rows: { passed: 0, failed: 1, withheld: 2 } });
	});

	it.each([
		['{ "checks": [', 'not valid JSON'],
		[{ version: 2, checks: [] }, 'version 2'],
		[[{ type: 'notNull' }], 'There is no type "notNull"'],
		[[null], 'It has no "type"'],
		[[{ type: 'range', column: 'id', min: 0, maxx: 1 }], 'no setting "maxx"'],
		[[{ type: 'range', column: 'id' }], 'needs min or max'],
		[[{ type: 'range', column: 'id', min: 2, max: 1 }], 'greater than'],
		[[{ type: 'missing', tolerance: 'few' }], '"tolerance" must be'],
		[[{ type: 'missing', column: 'ctiy' }], 'There is no column "ctiy"'],
		[[{ type: 'rowCount', min: 'ten' }], '"ten" is not a number'],
		[[{ type: 'pattern', column: 'city', pattern: '(?=a)' }], 'no look-around'],
		[[{ type: 'missing', column: 'id', where: 'city = Oslo and id > 1' }], 'several conditions'],
	])('%j says "%s"', async (checks, message) => {
		const { report } = await checkRows(rows, checks);
		expect(report.status).toBe('fail');
		expect(report.checks[0]).toMatchObject({
			status: 'error',
			observed: expect.stringContaining(message),
		});
		expect(report.checks.some(({ type }) => type === 'duplicates')).toBe(true);
	});
});

describe('the automatic checks', () => {
	const rows = rowsOf({ a: [1, 1, 2, 3, '4 kg'], blank: ['', '', '', '', ''] });
	const warnings = async (checks) =>
		(await checkRows(rows, checks)).report.checks
			.filter(({ status }) => status === 'warn')
			.map(({ type }) => type);

	it('find duplicate rows, values of the wrong type and empty columns', async () => {
		expect(await warnings([])).toEqual(['duplicates', 'type', 'emptyColumn']);
	});

	it("give way to the user's check of the same type", async () => {
		const checks = [
			{ type: 'duplicates', tolerance: 1 },
			{ type: 'emptyColumn', column: 'blank', level: 'off' },
		];
		expect(await warnings(checks)).toEqual(['type']);
	});

	it('fail a table with no rows, unless that is allowed', async () => {
		const checks = [{ type: 'missing', column: 'id' }];
		expect((await checkRows([], checks)).report).toMatchObject({
			status: 'fail',
			summary: expect.stringContaining('empty'),
		});
		expect((await checkRows([], checks, { allowEmpty: true })).report.status).toBe('pass');
	});
});
