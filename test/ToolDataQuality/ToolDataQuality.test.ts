import { DataQuality } from '../../nodes/DataQuality/DataQuality.node';
import { ToolDataQuality } from '../../nodes/ToolDataQuality/ToolDataQuality.node';
import { runTool } from '../kit';

const clean = [
	{ id: 1, city: 'Oslo', price: 5 },
	{ id: 2, city: 'Rome', price: 7 },
	{ id: 3, city: 'Oslo', price: 9 },
	{ id: 4, city: 'Rome', price: 4 },
];

async function summaryOf(items, args = {}) {
	const { result } = await runTool(ToolDataQuality, args, { items });
	return JSON.parse(result as string).summary;
}

describe('with no step', () => {
	it('says that a clean table is ready', async () => {
		expect(await summaryOf(clean)).toBe(
			'The table is ready to use. It passes 4 checks on all 4 rows, with no duplicate rows, no values of the wrong type and no missing values.',
		);
	});

	it('names missing values, which no automatic check minds', async () => {
		expect(await summaryOf([...clean, { id: 5, city: '', price: 1 }])).toMatch(
			/once its missing values are handled.*missing in 1 row \(20%\): 1 in city\.$/,
		);
	});

	it('says what is wrong with a table that is not ready', async () => {
		expect(await summaryOf([...clean, clean[0], { id: 5, city: 'Rome', price: '12 kg' }])).toBe(
			'The table is not ready to use. Checks on all 6 rows found 2 problems: 1 row (16.67%) with the same values as an earlier row; 1 row (16.67%) with a value in price that is not a number.',
		);
	});
});
