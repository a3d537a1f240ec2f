import fc from 'fast-check';
import { missingCount } from '../../../nodes/shared/table/cell';
import { tableFromRows } from '../../../nodes/shared/table/from-rows';
import { contents, readFile, typed } from './read';

describe('numbers', () => {
	it.each([
		['text from a database', ['9.50', '10.25', '100.00'], [9.5, 10.25, 100]],
		['decimal commas', ['1,5', '2,25'], [1.5, 2.25]],
		['thousands with commas', ['1,234', '1,234,567.5', '12'], [1234, 1234567.5, 12]],
		['thousands with points', ['1.234', '2.500,75', '12'], [1234, 2500.75, 12]],
		['points that only a later row explains', ['1.234', '1.234.567'], [1234, 1234567]],
		['spaces and apostrophes', ['1 234,5', '1\u202f000', "2'500"], [1234.5, 1000, 2500]],
		['Indian grouping', ['12,34,567.5', '1,000'], [1234567.5, 1000]],
		['dollars', ['$1,200', '-$3', '$-4', '($5)', '$ (6)'], [1200, -3, -4, -5, -6]],
		['euros', ['12,50 €', '€ 3', '1.000 €'], [12.5, 3, 1000]],
		['percent', ['12%', '7.5 %'], [12, 7.5]],
		['other signs', ['−3', '+4', '5-', '-0'], [-3, 4, -5, 0]],
		['exponents and bare points', ['1e3', '2.5E-2', '.5', '3.'], [1000, 0.025, 0.5, 3]],
		['three decimals, as programs write them', ['1.234', '2.500'], [1.234, 2.5]],
		['full-width digits', ['１２．５'], [12.5]],
		['real numbers among decimal commas', [1.5, '2,25', '1.000'], [1.5, 2.25, 1000]],
		['padding', [' 1 ', '\u00a02'], [1, 2]],
	])('reads %s', async (_, values, cells) => {
		expect(await typed(values)).toMatchObject({ type: 'number', cells, misfits: [] });
	});

	it('gives exactly the double that was written', async () => {
		const double = fc.double({ min: -1e9, max: 1e9, noNaN: true });
		const texts = fc
			.sample(fc.tuple(double, fc.nat(12)), { seed: 1, numRuns: 2000 })
			.flatMap(([value, digits]) => [String(value), value.toFixed(digits)]);
		expect((await typed(texts)).cells).toEqual(texts.map((text) => Number(text) + 0 || 0));
	});

	it.each([
		[['00501', '501', '02134']],
		[['9007199254740993', '9007199254740992']],
		[['192.168.100.200', '192.168.100.201']],
		[['+4915112345678', '+4915112345679']],
	])('keeps the identifiers %j as distinct texts', async (values) => {
		expect(await typed(values)).toMatchObject({ type: 'text', labels: values });
	});

	it('counts and shows one odd value after 1,200 numbers', async () => {
		const column = await typed([...Array.from({ length: 1200 }, (_, n) => `${n}`), '12 kg']);
		expect(column).toMatchObject({ type: 'number', misfits: [{ row: 1200, value: '12 kg' }] });
		expect(column.cells[1200]).toBe('12 kg');
		expect(missingCount(column)).toBe(0);
	});

	it('finds numbers that start after thousands of distinct words', async () => {
		const values = Array.from({ length: 15_000 }, (_, n) => (n < 2500 ? `w${n}` : `${n},5`));
		expect((await typed(values)).misfits).toHaveLength(2500);
	});

	it('keeps a column with much text as text, spelled as it was', async () => {
		const column = await typed(['1.50', '2', '3', 'A/5', 'PC 1', 'C.A.']);
		expect(column.cells.slice(0, 2)).toEqual(['1.50', '2']);
		expect(column.notes[0]).toMatch(/Column Types/);
	});

	it('never mixes two currencies or two decimal marks', async () => {
		expect((await typed(['$1', '$2', '€3'])).misfits).toEqual([{ row: 2, value: '€3' }]);
		expect((await typed(['1,5', '2,5', '3.5'])).misfits).toEqual([{ row: 2, value: '3.5' }]);
		expect((await typed(['1.5', '2.5', '3,5'])).misfits).toEqual([{ row: 2, value: '3,5' }]);
	});

	it('does not guess at 1,234, and names the setting that decides it', async () => {
		const values = ['1,234', '2,500'];
		expect(await typed(values)).toMatchObject({
			type: 'text',
			notes: [expect.stringMatching(/"1,234".*Decimal Mark/)],
		});
		expect((await typed(values, { decimalMark: ',' })).cells).toEqual([1.234, 2.5]);
		expect((await typed(values, { decimalMark: '.' })).cells).toEqual([1234, 2500]);
	});

	it('lets the other columns and the delimiter settle the mark', async () => {
		expect((await contents(readFile('a;b\n1.234;0,5\n'))).a).toEqual([1234]);
		expect((await contents(readFile('a;b\n1.234;0.5\n'))).a).toEqual([1.234]);
		expect((await contents(readFile('a;b\n1.234;x\n'))).a).toEqual(['1.234']);
		expect((await contents(readFile('a,b\n"1,234",x\n'))).a).toEqual([1234]);
	});

	it('follows a declared type', async () => {
		const as = (type) => ({ columnTypes: [{ column: 'x', type }] });
		expect((await typed(['007', 'x', 'y'], as('number'))).misfits).toHaveLength(2);
		expect((await typed([1, '2.50'], as('text'))).cells).toEqual(['1', '2.50']);
		expect((await typed(['Yes', 'n', 1], as('boolean'))).cells).toEqual([true, false, true]);
	});
});

describe('missing values', () => {
	it('takes blanks for missing, but not 0 or false', async () => {
		expect(missingCount(await typed(['', ' ', null, 0, false]))).toBe(3);
		expect((await typed([false, 'TRUE', undefined])).cells).toEqual([false, true, null]);
	});

	it('takes NA among numbers for missing', async () => {
		const column = await typed(['1', 'NA', 'n/a', '-', 'NULL', NaN]);
		expect([column.type, missingCount(column), column.misfits]).toEqual(['number', 5, []]);
	});

	it("keeps Namibia's code, with a hint, unless NA is listed as a marker", async () => {
		const column = await typed(['NA', 'ZA', '']);
		expect(missingCount(column)).toBe(1);
		expect(column.notes[0]).toMatch(/"NA".*Missing Markers/);
		const listed = await typed(['NA', 'ZA', ''], { missingMarkers: ['NA'] });
		expect([missingCount(listed), listed.cells]).toEqual([2, [null, 'ZA', null]]);
	});

	it('takes NA among words for missing where the numbers use it too, but not among codes', async () => {
		const table = tableFromRows([
			{ mass: 'NA', sex: 'NA', country: 'NA' },
			{ mass: '3750', sex: 'male', country: 'ZA' },
		]);
		expect(await contents(table)).toMatchObject({ sex: [null, 'male'], country: ['NA', 'ZA'] });
	});

	it('takes a listed number or date for missing', async () => {
		const reading = { missingMarkers: ['-999', '1900-01-01'] };
		expect((await typed([-999, '-999.0', 4], reading)).cells).toEqual([null, null, 4]);
		expect((await typed(['1900-01-01', '2025-01-01'], reading)).cells[0]).toBeNull();
	});
});
