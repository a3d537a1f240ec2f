import fc from 'fast-check';
import { tableFromRows } from '../../../nodes/shared/table/from-rows';
import { readDateText } from '../../../nodes/shared/table/typing/date-text';
import { readIsoDate } from '../../../nodes/shared/table/typing/iso-date';
import { contents, typed } from './read';

describe('dates', () => {
	it.each([
		'2025-03-14',
		'2025/3/14',
		'14.03.2025',
		'14.03.25',
		'14/03/2025',
		'3/14/25',
		'14-Mar-25',
		'14MAR2025',
		'March 14th, 2025',
		'Fri, 14 Mar 2025',
		'14. März 2025',
		'14 de marzo de 2025',
		'2025年3月14日',
	])('reads %s', async (text) => {
		expect(await typed([text])).toMatchObject({ clock: 'date', cells: ['2025-03-14'] });
	});

	it.each([
		['2025-03-10 09:00', 'local', '2025-03-10T09:00:00'],
		['3/14/2025 12:05 AM', 'local', '2025-03-14T00:05:00'],
		['Mar 14, 2025, 1:05:09 pm', 'local', '2025-03-14T13:05:09'],
		['2025-03-10T09:00:00.250Z', 'zoned', '2025-03-10T09:00:00.250Z'],
		['2025-03-10 09:00:00.123456+09', 'zoned', '2025-03-10T00:00:00.123Z'],
		['2025-03-10T09:00:00-03:30', 'zoned', '2025-03-10T12:30:00Z'],
		['Mon Mar 10 2025 09:00:00 GMT+0100 (Central European Time)', 'zoned', '2025-03-10T08:00:00Z'],
		[new Date(0), 'zoned', '1970-01-01T00:00:00Z'],
	])('reads %s as a %s time', async (value, clock, cell) => {
		expect(await typed([value])).toMatchObject({ clock, cells: [cell] });
	});

	it('shows impossible dates instead of rolling them over', async () => {
		const column = await typed(['2024-02-29', '2025-02-29', '2025-03-01', '1 Apr 2025', 45292]);
		expect(column.misfits.map(({ value }) => value)).toEqual(['2025-02-29', '45292']);
		expect(column.cells[3]).toBe('2025-04-01');
	});

	it('keeps dates among numbers or words as they were written', async () => {
		expect((await typed([1, 2, '2025-03-01'])).misfits).toEqual([{ row: 2, value: '2025-03-01' }]);
		expect((await typed(['a', 'b', '2025-03-01'])).cells).toEqual(['a', 'b', '2025-03-01']);
	});

	it('does not take versions or months for days', async () => {
		expect((await typed(['1.2.10', '1.3.11'])).type).toBe('text');
		expect((await typed(['2025-01', '2025-02'])).type).toBe('text');
	});

	it('does not guess at 03/04/2025, and names the setting that decides it', async () => {
		expect(await typed(['03/04/2025', '05/06/2025'])).toMatchObject({
			type: 'text',
			notes: [expect.stringMatching(/"03\/04\/2025".*Date Order/)],
		});
		expect((await typed(['03/04/2025'], { dateOrder: 'monthFirst' })).cells).toEqual([
			'2025-03-04',
		]);
	});

	it('lets any row, or another column, settle the order', async () => {
		expect((await typed(['03/04/2025', '13/04/2025'])).cells[0]).toBe('2025-04-03');
		const table = tableFromRows([{ ordered: '03/04/2025', shipped: '03/15/2025' }]);
		expect((await contents(table)).ordered).toEqual(['2025-03-04']);
	});

	it('reads 45292 as 2024-01-01 only where it is declared an Excel date', async () => {
		const as = (type) => ({ columnTypes: [{ column: 'x', type }] });
		expect((await typed([45292, '2024-02-01'], as('excelDate'))).cells).toEqual([
			'2024-01-01',
			'2024-02-01',
		]);
		expect((await typed(['45292.375'], as('excelDate'))).cells).toEqual(['2024-01-01T09:00:00']);
		expect((await typed([1704067200], as('unixSeconds'))).cells).toEqual(['2024-01-01T00:00:00Z']);
		expect((await typed([45292], as('date'))).misfits).toEqual([{ row: 0, value: '45292' }]);
		expect(await tableFromRows([{ date: 45292 }]).column('date')).toMatchObject({
			type: 'number',
			notes: [expect.stringMatching(/Excel Date/)],
		});
	});

	it('reads ISO dates alike on the fast path and the general one', () => {
		const date = fc.date({ min: new Date('1890'), max: new Date('2210'), noInvalidDate: true });
		const damage = fc.tuple(fc.nat(40), fc.constantFrom(...'0139-:. TZx'));
		const cases = fc.tuple(date, fc.constantFrom(10, 16, 19, 23, 24), damage);
		let taken = 0;
		for (const [when, length, [at, character]] of fc.sample(cases, { seed: 2, numRuns: 3000 })) {
			const iso = when.toISOString().slice(0, length);
			const text = at < length ? iso.slice(0, at) + character + iso.slice(at + 1) : iso;
			const fast = readIsoDate(text, 0, text.length);
			if (Number.isNaN(fast)) continue;
			taken++;
			expect([text, fast]).toEqual([text, readDateText(text)?.dayFirst]);
		}
		expect(taken).toBeGreaterThan(500);
	});
});
