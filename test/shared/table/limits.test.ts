import v8 from 'node:v8';
import { tableFromFile } from '../../../nodes/shared/table/from-file';
import { tableFromRows } from '../../../nodes/shared/table/from-rows';
import { checkMemory, MB } from '../../../nodes/shared/table/limits';
import { inSteps } from '../../../nodes/shared/table/pause';
import { problem, readFile } from './read';

const names = (count: number) => Array.from({ length: count }, (_, n) => `c${n}`);

describe('limits', () => {
	it('refuses too many columns, from items and from a file', async () => {
		const rows = names(5001).map((name) => ({ [name]: 1 }));
		expect(() => tableFromRows(rows)).toThrow(/more than 5,000 columns/);
		await expect(readFile(names(5001).join())).rejects.toMatchObject(problem(/5,000 columns/));
	});

	it('refuses too many cells, however sparse', async () => {
		const rows = Array.from({ length: 10_001 }, (_, n) => ({ [`c${n % 5000}`]: 1 }));
		expect(() => tableFromRows(rows)).toThrow(/more than 50,000,000 cells/);
		await expect(
			readFile(`${names(5000).join()}\n${'1,2\n'.repeat(10_001)}`, { headerRow: 1 }),
		).rejects.toMatchObject(problem(/50,000,000 cells/));
	});

	it('refuses too many bytes before it reads any', async () => {
		const file = { name: 'big.csv', content: Buffer.alloc(501 * MB), detectEncoding: jest.fn() };
		await expect(tableFromFile(file)).rejects.toMatchObject(problem(/501 MB.*limit.*500 MB/));
	});

	it('stops before the heap is full', () => {
		const nearlyFull = { used_heap_size: 1900 * MB, heap_size_limit: 2000 * MB };
		jest.spyOn(v8, 'getHeapStatistics').mockReturnValueOnce(nearlyFull as v8.HeapInfo);
		expect(checkMemory).toThrow(/too little memory.*1,900 of 2,000 MB/);
	});

	it('lets other work run during a long task', async () => {
		let ran = false;
		setImmediate(() => (ran = true));
		await inSteps(2, () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 45), 1);
		expect(ran).toBe(true);
	});
});
