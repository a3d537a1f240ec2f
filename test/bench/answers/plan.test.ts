import { readPlan } from './plan';

test('timing asks 15 questions from all four tables of the report half, uncached', () => {
	const { questions, cache, sides } = readPlan(['--timing']);
	expect(questions).toHaveLength(15);
	expect(new Set(questions.map(({ table }) => table)).size).toBe(4);
	expect({ cache, sides }).toEqual({ cache: false, sides: ['ours', 'peer'] });
});

test('the report half prints only totals by default', () => {
	expect(readPlan([])).toMatchObject({ set: 'report', details: false });
});

test('an unknown question or side is refused by name', () => {
	expect(() => readPlan(['--half', 'tune', '--ids', 'tips-99'])).toThrow('tips-99');
	expect(() => readPlan(['--side', 'mine'])).toThrow('ours or peer');
});
