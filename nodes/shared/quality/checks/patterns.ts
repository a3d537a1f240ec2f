import { shorten } from '../../analyses/wording/lists';
import { figure } from '../../table/wording';
import { attempt, Problem } from '../../problem';
import { FORMATS } from '../formats';
import { columnName, type Measure, rowsAtFault } from './measurement';
import { rejectedRows } from './values';

const MAX_PATTERN_LENGTH = 1000;
/** RE2 takes at most one step per instruction and character, so this bounds one value's time. */
const MAX_STEPS_PER_VALUE = 5_000_000;
const MAX_SECONDS = 60;
const MAX_FORMAT_LENGTH = 8192;

export const pattern: Measure = async ({ column: given, pattern: source = '' }, subject) => {
	const column = await subject.table.text(columnName(subject.table, given));
	const matches = await compile(source);
	return rowsAtFault(subject, await rejectedRows(column, (value) => !matches(value)), {
		expected: `${column.name} matches ${shorten(source, 120)}`,
		fault: `${column.name} not matching its pattern`,
		columns: [column.name],
	});
};

export const format: Measure = async ({ column: given, format: name = '' }, subject) => {
	const column = await subject.table.text(columnName(subject.table, given));
	const rows = await rejectedRows(column, (value) => !hasFormat(name, value));
	return rowsAtFault(subject, rows, {
		expected: `${column.name} is ${FORMATS[name].noun}`,
		fault: `a value in ${column.name} that is not ${FORMATS[name].noun}`,
		columns: [column.name],
	});
};

export function hasFormat(name: string, value: string): boolean {
	return value.length <= MAX_FORMAT_LENGTH && FORMATS[name].pattern.test(value);
}

/** JavaScript's own engine backtracks, so one pattern and one value could stop n8n for good. */
async function compile(source: string): Promise<(value: string) => boolean> {
	if (source.length > MAX_PATTERN_LENGTH) {
		throw new Problem(`The pattern is longer than ${figure(MAX_PATTERN_LENGTH)} characters`);
	}
	const { RE2JS } = await import('re2js');
	const compiled = await attempt(() => RE2JS.compile(RE2JS.translateRegExp(source)));
	if (!compiled.ok) {
		throw new Problem(
			`The pattern cannot be used: ${compiled.error.message}`,
			'Patterns follow RE2, which has no look-around and no back-references.',
		);
	}
	const expression = compiled.value;
	const longest = Math.floor(MAX_STEPS_PER_VALUE / expression.programSize());
	const deadline = performance.now() + MAX_SECONDS * 1000;
	return (value) => {
		if (value.length > longest) {
			throw new Problem(
				`A value has ${figure(value.length)} characters, and this pattern can test ${figure(longest)}`,
				'Simplify the pattern.',
			);
		}
		if (performance.now() > deadline) {
			throw new Problem(`The pattern took more than ${MAX_SECONDS} seconds`, 'Simplify it.');
		}
		return expression.testExact(value);
	};
}
