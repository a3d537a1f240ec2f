import { runNode } from '../kit';

test.each([
	['tips', 244, { total_bill: 16.99, day: 'Sun' }],
	['penguins', 344, { species: 'Adelie', body_mass_g: 3750 }],
	['orders', 304, { order_id: 1001 }],
	['movies', 663, { title: '21 & Over', year: 2013 }],
])('%s comes out once, however many items go in', async (dataset, rows, first) => {
	const { output } = await runNode('sampleData', { parameters: { dataset }, items: [{}, {}] });
	expect(output).toHaveLength(rows);
	expect(output[0]).toMatchObject(first);
});

test('an expression cannot name another file', async () => {
	const run = runNode('sampleData', {
		parameters: { dataset: '={{ "../data/tips" }}' },
		items: [{}],
	});
	await expect(run).rejects.toThrow('There is no dataset');
});
