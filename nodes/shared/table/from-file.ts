import { Problem } from '../problem';
import type { Reading } from './reading';
import type { Table } from './table';

export interface TableFile {
	name: string;
	content: Buffer;
	detectEncoding(sample: Buffer): string | undefined;
}

export async function tableFromFile(file: TableFile, _reading: Reading = {}): Promise<Table> {
	throw new Problem(`Reading ${file.name} is not built yet`);
}
