import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { unzipSync } from 'fflate';
import { attempt, Problem } from '../../problem';
import { checkBytes, checkShape, LIMITS, MB } from '../limits';
import { pause } from '../pause';
import { quoted } from '../wording';
import type { TableFile } from './file';

export type WorkbookCell = string | number | boolean | Date | null;

export interface Workbook {
	/** The sheets that hold anything. */
	sheets: string[];
	/** The rows of the wanted sheet or, with none wanted, of the only one. */
	rows?: WorkbookCell[][];
}

const HEAP_MEGABYTES = 1024;
const SAVE_AS_CSV = 'Save the sheet as CSV, which may be much larger.';

// The library holds a whole workbook in memory, and fills in every cell up to the farthest one
// used. In a thread of its own, that can neither block n8n nor end it. The script is text so that
// it runs the same from TypeScript sources as from the built pack.
const READER = `
const { parentPort, workerData: { library, content, wanted } } = require('node:worker_threads');
require(library)(Buffer.from(content), { trim: false }).then(async (all) => {
	const filled = all.filter(({ data }) => data.length > 0);
	const chosen = wanted === undefined
		? filled.length === 1 && filled[0]
		: all.find(({ sheet }) => sheet.trim().toLowerCase() === wanted.toLowerCase());
	const rows = chosen ? chosen.data : [];
	const step = Math.ceil(20000 / (rows[0]?.length || 1));
	for (let from = 0; from < rows.length; from += step) {
		parentPort.postMessage({ rows: rows.slice(from, from + step) });
		await new Promise((taken) => parentPort.once('message', taken));
	}
	parentPort.postMessage({ sheets: filled.map(({ sheet }) => sheet), found: Boolean(chosen) });
});`;

type Message = { rows: WorkbookCell[][] } | { sheets: string[]; found: boolean };

export async function readWorkbook(file: TableFile, wanted?: string): Promise<Workbook> {
	checkBytes(file.content.length, 'Excel');
	const read = await attempt(async () => {
		checkArchive(file);
		return await readInThread(file.content, wanted);
	});
	if (read.ok) return read.value;
	if (read.error instanceof Problem) throw read.error;
	if ('code' in read.error && read.error.code === 'ERR_WORKER_OUT_OF_MEMORY') {
		throw new Problem(
			`The workbook ${quoted(file.name)} has too many cells to read`,
			`Clear any stray cell far below or to the right of the data. ${SAVE_AS_CSV}`,
		);
	}
	throw new Problem(
		`The file ${quoted(file.name)} cannot be read as a workbook: ${read.error.message}`,
		'Open it in a spreadsheet program and save it again as .xlsx or CSV.',
	);
}

function checkArchive({ name, content }: TableFile): void {
	let unpacked = 0;
	let isWorkbook = false;
	unzipSync(content, {
		filter(entry) {
			if (/\.xml(?:\.rels)?$/.test(entry.name)) unpacked += entry.originalSize;
			isWorkbook ||= entry.name === 'xl/workbook.xml';
			return false;
		},
	});
	if (!isWorkbook) {
		throw new Problem(
			`The file ${quoted(name)} is not an .xlsx workbook`,
			'Save a spreadsheet as .xlsx or CSV. For a ZIP archive, put a Compression step first.',
		);
	}
	if (unpacked > LIMITS.unpackedExcelMegabytes * MB) {
		throw new Problem(
			`The workbook ${quoted(name)} unpacks to more than ${LIMITS.unpackedExcelMegabytes} MB, which is the limit`,
			SAVE_AS_CSV,
		);
	}
}

async function readInThread(content: Buffer, wanted?: string): Promise<Workbook> {
	const worker = new Worker(READER, {
		eval: true,
		execArgv: [],
		workerData: { library: require.resolve('read-excel-file/node'), content, wanted },
		resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
	});
	const rows: WorkbookCell[][] = [];
	worker.once(
		'exit',
		() => worker.listenerCount('error') && worker.emit('error', new Error('the reader stopped')),
	);
	try {
		for await (const [message] of on(worker, 'message') as AsyncIterable<[Message]>) {
			if ('sheets' in message)
				return { sheets: message.sheets, rows: message.found ? rows : undefined };
			rows.push(...message.rows);
			checkShape(rows.length, rows[0].length);
			await pause();
			worker.postMessage('taken');
		}
		return { sheets: [] };
	} finally {
		await worker.terminate();
	}
}
