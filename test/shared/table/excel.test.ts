import { strToU8, zipSync } from 'fflate';
import { contents, problem, readFile } from './read';

/** A cell is text, a number, or { days } for a number formatted as a date. */
function workbook(sheets: Record<string, unknown[][]>) {
	const cell = (value, address) => {
		if (value === null) return '';
		if (typeof value === 'string')
			return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
		return `<c r="${address}" s="${value.days ? 1 : 0}"><v>${value.days ?? value}</v></c>`;
	};
	const row = (cells, at) =>
		`<row r="${at + 1}">${cells.map((value, n) => cell(value, 'ABCD'[n] + (at + 1))).join('')}</row>`;
	const each = (write) => Object.keys(sheets).map(write).join('');
	const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
	const parts = {
		'xl/workbook.xml': `<workbook><sheets>${each((name, n) => `<sheet name="${name}" r:id="r${n}"/>`)}</sheets></workbook>`,
		'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, n) => `<Relationship Id="r${n}" Type="${type}" Target="worksheets/${n}.xml"/>`)}</Relationships>`,
		'xl/styles.xml':
			'<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
	};
	Object.values(sheets).forEach((rows, n) => {
		parts[`xl/worksheets/${n}.xml`] =
			`<worksheet><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`;
	});
	return zipSync(
		Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
		{ level: 0 },
	);
}

describe('Excel files', () => {
	it('reads the one sheet that holds anything, with its dates and times, below its title', async () => {
		const orders = [
			['Orders'],
			[],
			['zip', 'amount', 'placed', 'opens'],
			['00501', 1.5, { days: 45292 }, { days: 0.375 }],
			['02134', '2.5', { days: 45292.4 }, null],
			['Total', 4],
		];
		expect(await contents(readFile(workbook({ Empty: [], Orders: orders })))).toEqual({
			zip: ['00501', '02134'],
			amount: [1.5, 2.5],
			placed: ['2024-01-01T00:00:00', '2024-01-01T09:36:00'],
			opens: ['09:00:00', null],
		});
	});

	it('does not choose between two sheets', async () => {
		const file = workbook({ North: [['n'], [1]], South: [['n'], [2]] });
		await expect(readFile(file)).rejects.toMatchObject(problem(/"North", "South"/, /Sheet/));
		expect(await contents(readFile(file, { sheet: 'south' }))).toEqual({ n: [2] });
	});

	it('refuses other archives and damaged ones', async () => {
		const archive = zipSync({ 'a.csv': strToU8('a') });
		await expect(readFile(archive)).rejects.toMatchObject(problem(/not an \.xlsx/));
		await expect(readFile(archive.slice(0, 30))).rejects.toMatchObject(problem(/cannot be read/));
	});

	it('refuses a workbook that unpacks past the limit, without unpacking it', async () => {
		const file = Buffer.from(workbook({ One: [['n']] }));
		const unpackedSize = file.indexOf('PK\x01\x02') + 24;
		file.writeUInt32LE(2 ** 30, unpackedSize);
		await expect(readFile(file)).rejects.toThrow(/more than 300 MB/);
	});
});
