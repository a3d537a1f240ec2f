import { inSteps } from '../../table/pause';

/** Builds a long list without holding up the event loop. */
export async function buildList<T>(length: number, build: (index: number) => T): Promise<T[]> {
	const list: T[] = [];
	const extend = (from: number, to: number): void => {
		for (let index = from; index < to; index++) list.push(build(index));
	};
	await inSteps(length, extend, 512);
	return list;
}
