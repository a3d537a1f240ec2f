import { contents, problem, readFile } from './read';

const json = (text: string, reading = {}, name = 'table.json') => readFile(text, reading, name);

describe('JSON files', () => {
	it.each([
		['a list', '[{"a":1},\n{"a":2}]', 'table.json'],
		['a list with a byte-order mark, under another name', '\uFEFF[{"a":1},{"a":2}]', 'download'],
		['a list inside a response', '{"ok":true,"data":{"rows":[{"a":1},{"a":2}]}}', 'table.json'],
		['lists under a header', '[["a"],[1],[2]]', 'table.json'],
		['lines', '{"a":1}\r\n\r\n{"a":2}', 'table.jsonl'],
		['lines named .json', '{"a":1}\n{"a":2}\n', 'table.json'],
	])('reads %s', async (_, text, name) => {
		expect(await contents(json(text, {}, name))).toEqual({ a: [1, 2] });
	});

	it("keeps long IDs exact, reads Python's NaN, and leaves text alone", async () => {
		const text = '[{"id":9007199254740993,"x":NaN,"s":": NaN, 1234567890123456789"},{"x":0.5}]';
		expect(await contents(json(text))).toEqual({
			id: ['9007199254740993', null],
			x: [null, 0.5],
			s: [': NaN, 1234567890123456789', null],
		});
	});

	it('does not choose between two lists', async () => {
		const text = '{"a":[{"n":1}],"b":[{"n":2}]}';
		await expect(json(text)).rejects.toMatchObject(problem(/"a", "b"/, /Field With Rows/));
		expect(await contents(json(text, { rowsField: 'b' }))).toEqual({ n: [2] });
	});

	it('reads an empty list inside a response as no rows', async () => {
		expect((await json('{"count":0,"results":[]}')).rowCount).toBe(0);
	});

	it('names what is broken', async () => {
		await expect(json('{"a":1}\n{"a":\n')).rejects.toMatchObject(
			problem(/Line 2 .* not valid JSON/),
		);
		await expect(json('[{"a":1},]')).rejects.toMatchObject(problem(/not valid JSON/));
	});
});
