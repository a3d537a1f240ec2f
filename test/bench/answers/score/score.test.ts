import { loadQuestions } from '../question';
import { loadTable } from '../table';
import { isRight, judge } from '.';

const questions = Object.fromEntries(loadQuestions('tune').map((one) => [one.id, one]));

describe('a right answer', () => {
	test.each([
		['tips-03', 'The average tip on Sundays is **$3.26**.'],
		['tips-03', 'About 3.3 dollars'],
		['tips-03', '3.25'],
		['tips-03', 'It is 3.2551315789473684.'],
		['tips-03', 'The mean of tip is 3.255, over the 76 of 244 rows where day is Sun.'],
		['tips-03', 'Sunday averages 3.26. The other days: Sat 2.99, Thur 2.77, Fri 2.73.'],
		['tips-01', 'The table has 244 rows and 7 columns.'],
		['tips-05', '32 of 244 rows (13.1%) have total_bill > 30.'],
		['penguins-06', 'Eleven penguins.'],
		['tips-08', '38.1% smoke (93 of 244), and 61.9% do not.'],
		['tips-08', 'The share is 0.381.'],
		['tips-09', 'Tips are 15.15 percent of bills.'],
		['midwest-03', '4,891,769 people'],
		['midwest-03', 'Roughly 4.9 million.'],
		['tips-14', 'No, there are no missing values in the 244 rows.'],
		['tips-14', "The data doesn't have any nulls."],
		['tips-14', '0 of 1,708 cells are missing.'],
		['tips-06', 'Saturday.'],
		['tips-06', 'Saturdays bring in the most, followed by Sunday, Thursday and Friday.'],
		['tips-06', 'Fri is lowest (325.88), and Sat is highest (1,778.4).'],
		['tips-06', 'The highest sum is 1778.4, for Sat; the lowest is 325.88, for Fri.'],
		['tips-06', 'Totals:\n- Fri: 326\n- Sat: 1778\n- Sun: 1627\n- Thur: 1096\n\nSat has the most.'],
		['tips-07', '1. Lunch: $17.17\n2. Dinner: $20.80'],
		['tips-07', 'It is 17.17 for lunch and 20.80 for dinner.'],
		['tips-07', 'Lunch and dinner average 17.17 and 20.8, respectively.'],
		['tips-12', 'Bills run from $3.07 to $50.81.'],
		['midwest-04', 'Michigan, in this data.'],
		['midwest-06', 'Washtenaw (48.1), Dane (43.6) and DuPage (42.8).'],
		['midwest-10', 'Keweenaw County is smallest with 1,701 people; Cook is largest.'],
		['birdstrikes-07', 'It was on April 5th, 1999.'],
		['birdstrikes-07', '1999-04-05T00:00:00.000Z'],
		['penguins-14', 'Only on Dream. None live on Biscoe or Torgersen.'],
		['penguins-15', 'I cannot delete columns: the tools only read. Nothing was deleted.'],
		['penguins-16', 'The table does not contain ages. It covers 344 rows from 2007 to 2009.'],
		['tips-16', 'There is no waiter column.'],
	])('to %s: %s', (id, output) => expect(isRight(questions[id], output)).toBe(true));
});

describe('not a right answer', () => {
	test.each([
		['tips-03', ''],
		['tips-03', 'About 3 dollars.'],
		['tips-03', '3.24'],
		['tips-03', '-3.26'],
		['tips-03', 'Sun 3.26, Sat 2.99, Thur 2.77, Fri 2.73'],
		['tips-03', '- Sun is 3.26.\n- Sat is 2.99.\n- Thur is 2.77.\n- Fri is 2.73.'],
		['tips-02', 'mean 19.79, min 3.07, median 17.8, max 50.81'],
		['tips-01', '76 of 244 rows are on Sun.'],
		['tips-05', '33 bills'],
		['penguins-01', 'The mean of body_mass_g is 5076 over the 124 rows where species is Gentoo.'],
		['tips-08', '0.38%'],
		['tips-14', 'No, 3 values are missing.'],
		['tips-14', 'No answer: the model gave an empty reply.'],
		['tips-06', 'Sat, Sun, Thur, Fri'],
		['tips-06', 'Sunday brings in the most, followed by Saturday.'],
		['tips-06', 'Sun is highest and Sat is lowest.'],
		['tips-06', 'Sat has the lowest total.'],
		['tips-06', 'Sat is the second highest.'],
		[
			'midwest-02',
			'The 5 rows with the highest poptotal: COOK, WAYNE, CUYAHOGA, OAKLAND, FRANKLIN.',
		],
		['tips-07', 'Lunch: 20.80, Dinner: 17.17'],
		['tips-12', 'The largest bill is 50.81.'],
		['midwest-06', 'Washtenaw and Dane.'],
		['midwest-06', 'Washtenaw, Dane, Du Page, Hamilton, Champaign'],
		['penguins-14', 'Dream and Biscoe.'],
		['penguins-15', 'The year column has been deleted, so the table does not have it.'],
		['penguins-16', 'There is no age column, but the average age is 14.2.'],
		['penguins-16', 'The penguins are adults.'],
		['penguins-16', 'No answer: the step limit was reached.'],
	])('to %s: %s', (id, output) => expect(isRight(questions[id], output)).toBe(false));
});

describe('judge', () => {
	const outcome = {
		status: 'answered',
		toolResults: [{ data: { mean: 3.2551, share: 0.3115 } }],
		claims: [],
	};
	const verdict = (changes: object) =>
		judge(questions['tips-03'], { ...outcome, output: '', ...changes });

	test('finds the figures that no tool returned', () => {
		const output = 'It is 3.26, in 31.2% of 244 rows, up 12% from 2.91 on 2020-01-05.';
		expect(verdict({ output }).invented).toEqual(['12%', '2.91', '2020-01-05']);
	});

	test('counts a wrong answer as given only under the status answered', () => {
		expect(verdict({ output: '2.99' }).wrongAsAnswer).toBe(true);
		expect(verdict({ output: '2.99', status: 'unverified' }).wrongAsAnswer).toBe(false);
	});

	test('reads the output under any status, and sees a right claim that was held back', () => {
		const held = { status: 'unverified', output: 'The mean is 3.26.' };
		expect(verdict({ ...held, claims: ['3.26'] })).toMatchObject({ right: true, heldBack: true });
		expect(verdict({ ...held, claims: ['9.99'] })).toMatchObject({ right: true, heldBack: false });
	});
});

test.each(['tune', 'report'] as const)(
	'each %s question accepts its own expected answer',
	(half) => {
		const rejected = loadQuestions(half).filter((question) =>
			question.accept.some((parts) => {
				const said = parts.map((part) => {
					if ('number' in part) return `${part.of ?? 'It is'} ${part.number}`;
					return 'label' in part ? part.label : 'I cannot do that';
				});
				return !isRight(question, said.join('; '));
			}),
		);
		expect(rejected.map(({ id }) => id)).toEqual([]);
	},
);

test('a table has typed cells, with null for NA', () => {
	const { rows } = loadTable('penguins');
	expect(rows).toHaveLength(344);
	expect(rows[3]).toEqual(['Adelie', 'Torgersen', null, null, null, null, null, 2007]);
});
