import { cellAt } from '../../../nodes/shared/table/cell';
import { tableFromRows } from '../../../nodes/shared/table/from-rows';
import { unknownColumn } from '../../../nodes/shared/table/unknown-column';
import { withColumn } from '../../../nodes/shared/table/with-column';
import { contents, problem, typed } from './read';

describe('rows as a table', () => {
	it('takes every key of every row, and flattens nested objects', async () => {
		const rows = [
			{ id: 1, user: null },
			{ tags: ['a'], user: { name: 'Ada', age: '36' } },
		];
		expect(await contents(tableFromRows(rows))).toEqual({
			id: [1, null],
			'user.name': [null, 'Ada'],
			'user.age': [null, 36],
			tags: [null, '["a"]'],
		});
	});

	it('loses nothing where a key holds both values and objects', async () => {
		const table = tableFromRows([{ a: 'x', 'a.b': 1 }, { a: { b: 2 } }]);
		expect(await contents(table)).toEqual({ a: ['x', null], 'a.b': [null, 2], 'a.b_2': [1, null] });
	});

	it.each(['__proto__', 'constructor', 'say "hi"', "d['x']"])('has a column %s', async (name) => {
		const column = await tableFromRows([Object.fromEntries([[name, 5]]), {}]).column(name);
		expect([cellAt(column, 0), cellAt(column, 1)]).toEqual([5, null]);
	});

	it('finds a column behind a byte-order mark', async () => {
		expect(await contents(tableFromRows([{ '\uFEFFid': 1 }, { id: 2 }]))).toEqual({ id: [1, 2] });
	});

	it('counts one empty item as no rows', () => {
		expect(tableFromRows([{}])).toMatchObject({ rowCount: 0, columnNames: [] });
	});

	it('warns about the delimiter where the only key is city;amount', () => {
		expect(tableFromRows([{ 'city;amount': 'Ulm;1' }]).notes[0]).toMatch(/delimiter to ";"/);
	});

	it('gives the same code to the same text, however long or however its accents are stored', async () => {
		const values = Array.from({ length: 6000 }, (_, n) => `${'x'.repeat(n % 60)}é${n % 3000}`);
		const column = await typed([...values, 'e\u03010']);
		expect(column.cells).toEqual([...values, 'é0']);
		expect(column.labels).toHaveLength(3000);
	});

	it('types a column once', async () => {
		const table = tableFromRows([{ a: 1 }]);
		expect(await table.column('a')).toBe(await table.column('a'));
	});

	it('changes its fingerprint with any name, cell or selection', async () => {
		const table = tableFromRows([{ a: 1n }, { a: 2 }]);
		const others = [
			[{ a: 1 }, { a: 3 }],
			[{ b: 1 }, { b: 2 }],
		].map((rows) => tableFromRows(rows));
		const all = [table, table.select(Uint32Array.of(1, 0)), ...others];
		expect(new Set(await Promise.all(all.map((one) => one.fingerprint()))).size).toBe(4);
		expect(await tableFromRows([{ a: 1n }, { a: 2 }]).fingerprint()).toBe(
			await table.fingerprint(),
		);
	});
});

describe('views', () => {
	const rows = [{ n: '1.50' }, { n: 'odd' }, { n: 'NA' }, { n: 3 }, { n: 4 }];

	it('carries values, misfits, spellings and records through two selections', async () => {
		const view = tableFromRows(rows)
			.select(Uint32Array.of(2, 1, 0))
			.select(Uint32Array.of(1, 2, 0));
		expect(await contents(view)).toEqual({ n: ['odd', 1.5, null] });
		expect((await view.column('n')).misfits).toEqual([{ row: 0, value: 'odd' }]);
		const text = await view.text('n');
		expect([0, 1, 2].map((row) => cellAt(text, row))).toEqual(['odd', '1.50', null]);
		expect(await view.records(Uint32Array.of(1))).toEqual([rows[0]]);
	});

	it('adds a computed column', async () => {
		const table = withColumn(tableFromRows(rows), 'twice', Float64Array.of(3, NaN, NaN, 6, 8));
		expect(await contents(table.select(Uint32Array.of(3)))).toEqual({ n: [3], twice: [6] });
	});
});

describe('an unknown column', () => {
	it('is shown in full, with the real ones', async () => {
		await expect(tableFromRows([{ region: 1 }]).column('regoin')).rejects.toMatchObject(
			problem(/"regoin"/, /"region"/),
		);
	});

	it('gets a short list, the likeliest first, in a wide table', () => {
		const names = [...Array.from({ length: 500 }, (_, n) => `sensor_${n}`), 'region'];
		expect(unknownColumn('regoin', names).advice).toMatch(
			/^The columns are "region".{0,500} 471 more/,
		);
	});

	it('is refused in Column Types', () => {
		const reading = { columnTypes: [{ column: 'b', type: 'text' as const }] };
		expect(() => tableFromRows([{ a: 1 }], reading)).toThrow(/"b".*Column Types/);
	});
});
