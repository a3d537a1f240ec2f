import fc from 'fast-check';
import { groupNumbers } from '../../../nodes/shared/analyses/compute/groups';
import { byValue, firstInOrder } from '../../../nodes/shared/analyses/compute/order';
import { quantile } from '../../../nodes/shared/analyses/compute/quantile';

import { rollUp } from '../../../nodes/shared/analyses/compute/rollup';

const seeded = { seed: 1, numRuns: 200 };

test('numbers are grouped as a Set groups them', () => {
	const number = fc.oneof(fc.constantFrom(0, -0, NaN, 1, 0.5), fc.double());
	fc.assert(
		fc.property(fc.array(number, { maxLength: 60 }), (values) => {
			const distinct = [...new Set(values)];
			const expected = values.map((value) => distinct.findIndex((own) => [own].includes(value)));
			expect([...groupNumbers(Float64Array.from(values)).keys]).toEqual(expected);
		}),
		seeded,
	);
});

test('a quantile by selection is the one that sorting gives', () => {
	fc.assert(
		fc.property(
			fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1, maxLength: 80 }),
			fc.nat(100),
			(values, percent) => {
				const sorted = values.toSorted((left, right) => left - right);
				const at = ((values.length - 1) * percent) / 100;
				const expected =
					sorted[Math.floor(at)] + (sorted[Math.ceil(at)] - sorted[Math.floor(at)]) * (at % 1);
				expect(quantile(Float64Array.from(values), percent / 100)).toBeCloseTo(expected, 9);
			},
		),
		seeded,
	);
});

test.each([1, 500, Infinity])(
	'the first %d of many rows are those of a stable sort',
	async (count) => {
		const values = Float64Array.from({ length: 70_000 }, (_, row) =>
			row % 11 === 0 ? NaN : (row * 7919) % 1000,
		);
		const rows = Uint32Array.from(values.keys());
		const compare = byValue(values, 'highest');
		expect((await firstInOrder(rows, compare, count)).join()).toBe(
			[...rows].sort(compare).slice(0, count).join(),
		);
	},
);

test('more groups than one batch holds each get their own figure', async () => {
	const size = 40_000;
	const ids = Float64Array.from({ length: 2 * size }, (_, row) => row % size);
	const values = ids.map((id, row) => (id % 7 === 0 ? NaN : id + Number(row >= size)));
	const { sum } = await rollUp(values, groupNumbers(ids), ['sum']);
	expect(sum.findIndex((own, id) => !Object.is(own, id % 7 === 0 ? NaN : 2 * id + 1))).toBe(-1);
});
