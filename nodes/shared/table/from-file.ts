import { Problem } from '../problem';
import type { TableFile } from './files/file';
import { formatOf } from './files/format';
import { textChunks } from './files/text';
import { tableFromGrid } from './from-grid';
import { checkBytes } from './limits';
import type { Reading } from './reading';
import type { Table } from './table';
import { quoted } from './wording';

/** Reads CSV, TSV, JSON, JSON Lines or Excel. The content decides which, since names often lie. */
export async function tableFromFile(file: TableFile, reading: Reading = {}): Promise<Table> {
	checkBytes(file.content.length);
	if (formatOf(file) === 'excel') {
		const { excelGrid } = await import('./files/excel.js');
		return tableFromGrid(await excelGrid(file, reading), reading);
	}
	const text = await textChunks(file, reading);
	if (/^\s*<[?!a-z][^>]*>\s*</i.test(text.start)) {
		throw new Problem(
			`The file ${quoted(file.name)} holds HTML or XML, not a table`,
			'If it was downloaded, check that the address gives the file itself and not a web page. If it is a spreadsheet, save it as .xlsx or CSV.',
		);
	}
	const { isJson, jsonTable } = await import('./files/json.js');
	if (isJson(file, text.start)) return await jsonTable(file, text, reading);
	const { csvGrid } = await import('./files/csv.js');
	return tableFromGrid(await csvGrid(file, text, reading), reading);
}
