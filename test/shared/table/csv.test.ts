import fc from 'fast-check';
import { contents, problem, readFile } from './read';

const CLEAN = { city: ['Köln', 'Ulm'], amount: [1.5, 2000], day: ['2025-01-13', '2025-02-01'] };
const [HEAD, ONE, TWO] = ['city,amount,day', 'Köln,1.5,2025-01-13', 'Ulm,2000,2025-02-01'];
const lines = (...all: string[]) => `${all.join('\n')}\n`;
const FILE = lines(HEAD, ONE, TWO);

describe('a CSV file as people save it', () => {
	it.each(
		Object.entries({
			'no last line break': FILE.trim(),
			'Windows line ends and a byte-order mark': `\uFEFF${FILE.replaceAll('\n', '\r\n')}`,
			'old Mac line ends': FILE.replaceAll('\n', '\r'),
			'mixed line ends': `${HEAD}\r\n${ONE}\n${TWO}\r\n\x1a`,
			tabs: FILE.replaceAll(',', '\t'),
			bars: FILE.replaceAll(',', '|'),
			'German settings': lines('city;amount;day', 'Köln;1,5;13.01.2025', 'Ulm;2.000;01.02.2025'),
			"Excel's sep line": `sep=;\n${FILE.replaceAll(',', ';')}`,
			'every cell quoted': FILE.replace(/[^,\n]+/g, '"$&"'),
			'spaces before quotes': FILE.replace(/[^,\n]+/g, '"$&"').replaceAll(',', ', '),
			'a title': lines('Sales report', '', HEAD, ONE, TWO),
			'a title with a comma': lines('Sales, first quarter', HEAD, ONE, TWO),
			'a padded title and an export date': lines('Sales,,', 'Date:,2025-03-01,', HEAD, ONE, TWO),
			comments: lines('# made by a, b, c', HEAD, ONE, TWO, '# end'),
			'empty rows': lines('', HEAD, '', ONE, ',,', '  ', TWO, ''),
			'empty columns at both sides': lines(...[HEAD, ONE, TWO].map((line) => `,${line},`)),
			'a delimiter after each row': lines(HEAD, `${ONE},`, `${TWO},`),
			'a row of units': lines(HEAD, ',(kg),', ONE, TWO),
			'a repeated header': lines(HEAD, ONE, HEAD, TWO),
			'a total and a source line': lines(
				HEAD,
				ONE,
				TWO,
				'Total,2001.5,',
				'',
				'From the shop system',
			),
			'Windows-1252': Buffer.from(FILE, 'latin1'),
		}),
	)('gives the clean table with %s', async (_, content) => {
		expect(await contents(readFile(content))).toEqual(CLEAN);
	});

	it('says what it left out', async () => {
		const { notes } = await readFile(lines('Sales', HEAD, ONE, '', TWO, 'Total,2001.5,'));
		expect(notes.join(' ')).toMatch(/header is row 2.*"Sales".*"Total".*1 empty row/);
	});

	it('keeps a last row called Total where that is a category', async () => {
		expect((await readFile(lines('kind,n', 'Total,1', 'Part,2', 'Total,3'))).rowCount).toBe(3);
	});

	it('names blank and repeated headers without taking a real name', async () => {
		const { columnNames } = await readFile(lines(',a,a,a_2,__proto__', '0,1,2,3,4'));
		expect(columnNames).toEqual(['column_1', 'a', 'a_3', 'a_2', '__proto__']);
	});

	it.each([
		[lines('country,2023,2024', 'Peru,1,2', 'Chad,3,4'), ['country', '2023', '2024'], 2],
		[lines('0,1,2', '5,3,1', '2,2,2'), ['0', '1', '2'], 2],
		[lines('name,note,', 'Ada,x,y', 'Bo,z,w'), ['name', 'note', 'column_3'], 2],
		[lines('name,city', '', 'Ada,Ulm', 'Bo,Rom'), ['name', 'city'], 2],
		[lines('name,age', '', 'Ada,unknown', 'Bo,3', 'Cy,4'), ['name', 'age'], 3],
		[lines('#,name', '1,Ada', '2,Bo'), ['#', 'name'], 2],
		[lines('name,tags', 'Ada,a;b;c', 'Bo,d;e;f'), ['name', 'tags'], 2],
		[lines('price, net;weight', '1,5;2', '2,5;3'), ['price, net', 'weight'], 2],
		[lines(ONE, TWO), ['column_1', 'column_2', 'column_3'], 2],
		[lines(HEAD), ['city', 'amount', 'day'], 0],
		['', [], 0],
	])('finds the header of %j', async (content, columnNames, rowCount) => {
		expect(await readFile(content)).toMatchObject({ columnNames, rowCount });
	});

	it('follows Header Row and Delimiter', async () => {
		expect((await readFile(FILE, { headerRow: 0 })).rowCount).toBe(3);
		expect((await readFile(FILE, { headerRow: 2 })).columnNames[0]).toBe('Köln');
		expect(await contents(readFile(FILE.replaceAll(',', '~'), { delimiter: '~' }))).toEqual(CLEAN);
	});

	it('reads one column of decimal commas as one column', async () => {
		expect(await contents(readFile('amount\n1,5\n2,25\n'))).toEqual({ amount: [1.5, 2.25] });
	});

	it('does not let a short row swallow the next', async () => {
		const table = await readFile(lines('a,b,c', '1,2', '3,4,5', '6,7,8'));
		expect(await contents(table)).toEqual({ a: [1, 3, 6], b: [2, 4, 7], c: [null, 5, 8] });
		expect(table.notes[0]).toMatch(/1 row ended early/);
	});

	it('keeps quotes that are part of a value', async () => {
		const file = lines('n\tname', '1\t12" pipe', '2\t"Big" Al', '3\t"a \\"b\\""', '4\t"x"');
		expect((await contents(readFile(file))).name).toEqual(['12" pipe', '"Big" Al', 'a "b"', 'x']);
	});

	it.each([
		[lines(HEAD, ONE, 'Ulm,2,000,2025-02-01', TWO), /Line 3 .* 4 cells, but the header has 3/],
		[lines(HEAD, ONE, '"Ulm,2,2025-02-01', TWO), /Line 3 .* quote that is not closed/],
		['<!DOCTYPE html>\n<html>', /HTML/],
		[Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old \.xls/],
		[Buffer.from('89504e470d0a1a0a0000000d00000001', 'hex'), /not text/],
	])('refuses %j and names the cause', async (content, message) => {
		await expect(readFile(content)).rejects.toMatchObject(problem(message));
	});

	it('gives back any cells, whichever parser reads their row', async () => {
		const cell = fc.string({ unit: fc.constantFrom(...'ab,";\n é😀'), maxLength: 5 });
		const row = fc.tuple(fc.array(cell, { minLength: 1, maxLength: 3 }), fc.boolean());
		const check = fc.asyncProperty(fc.array(row, { maxLength: 8 }), async (rows) => {
			const written = rows.map(([cells, always], at) => {
				const quote = (text) =>
					always || /^"|[,\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
				return [`r${at}`, ...cells.map(quote)].join();
			});
			const table = await readFile(lines('k,a,b,c', ...written), { delimiter: ',', headerRow: 1 });
			expect(await table.records(Uint32Array.from(rows.keys()))).toEqual(
				rows.map(([[a, b = '', c = '']], at) => ({ k: `r${at}`, a, b, c })),
			);
		});
		await fc.assert(check, { seed: 3, numRuns: 300 });
	});

	it.each(['utf8', 'utf16le'] as const)('reads %s rows that straddle chunks', async (encoding) => {
		const note = `${'é\r\n'.repeat(40)}end`;
		const rows = Array.from({ length: 4000 }, (_, n) => `${n},"${note}"\r\n`);
		const table = await readFile(Buffer.from(`n,note\r\n${rows.join('')}`, encoding), { encoding });
		expect((await contents(table)).n).toEqual([...rows.keys()]);
		expect(await table.column('note')).toMatchObject({ labels: [note.replaceAll('\r', '')] });
	});
});
