import { listOf, shorten } from '../analyses/wording/lists';
import { figure } from '../table/wording';
import { isJsonObject, parseJson } from '../json';
import { CATALOG, CHECK_TYPES, settingsOf } from './catalog';
import { type BrokenCheck, type Check, type Suite, SUITE_VERSION } from './check';
import { READERS } from './read-setting';

const MAX_CHECKS = 2000;
const SHARED_KEYS = ['name', 'tolerance', 'level', 'failAbove'] as const;

/**
 * Reads `{ version, checks }` or a bare list, parsed or as text. Nothing throws: what cannot be
 * read becomes a broken check, so that the others still run and the suite cannot pass.
 */
export function readSuite(given: unknown): Suite {
	const broken = (reason: string): Suite => [{ name: 'Checks', broken: reason }];
	if (isBlank(given)) return [];
	const suite = typeof given === 'string' ? parseJson(given.trim()) : given;
	if (suite === undefined) return broken('The checks are not valid JSON.');
	if (isJsonObject(suite) && (suite.version ?? SUITE_VERSION) !== SUITE_VERSION) {
		return broken(
			`The checks have version ${JSON.stringify(suite.version)}, and this pack reads version ${SUITE_VERSION}.`,
		);
	}
	const checks: unknown = isJsonObject(suite) ? suite.checks : suite;
	if (!Array.isArray(checks)) return broken('Give a list of checks, or an object with "checks".');
	if (checks.length > MAX_CHECKS) return broken(`The limit is ${figure(MAX_CHECKS)} checks.`);
	return checks.map(readCheck);
}

function readCheck(given: unknown, index: number): Check | BrokenCheck {
	const { type: givenType, ...rest } = isJsonObject(given) ? given : { type: undefined, name: '' };
	const name = typeof rest.name === 'string' && rest.name ? rest.name : `Check ${index + 1}`;
	const broken = (reason: string): BrokenCheck => ({ name, broken: reason });
	const type = CHECK_TYPES.find((known) => known === givenType);
	if (!type) {
		const fault = givenType
			? `There is no type ${shorten(JSON.stringify(givenType))}`
			: 'It has no "type"';
		return broken(`${fault}. The types are ${listOf(CHECK_TYPES)}.`);
	}

	const keys = [...settingsOf(type), ...SHARED_KEYS];
	const check: Record<string, unknown> = { type };
	for (const [givenKey, value] of Object.entries(rest)) {
		const wantedKey = givenKey === 'column' && keys.includes('columns') ? 'columns' : givenKey;
		const key = keys.find((known) => known === wantedKey);
		// A misspelt "maxx" that was ignored would let every value pass.
		if (!key)
			return broken(`${type} has no setting "${shorten(givenKey)}". It takes ${listOf(keys)}.`);
		if (isBlank(value)) continue;
		check[key] = READERS[key].read(value);
		if (check[key] === undefined) return broken(`"${key}" must be ${READERS[key].wanted}.`);
	}

	const { required = [], oneOf = [] } = CATALOG[type];
	const absent = required.filter((key) => !(key in check));
	if (absent.length > 0) return broken(`${type} needs ${listOf(absent)}.`);
	if (oneOf.length > 0 && !oneOf.some((key) => key in check)) {
		return broken(`${type} needs ${listOf(oneOf, oneOf.length, 'or')}.`);
	}
	if (Number(check.min) > Number(check.max)) return broken('"min" is greater than "max".');
	if (check.level === 'fail' && 'failAbove' in check) {
		return broken('"failAbove" turns a warning into a failure, so it needs the level warn.');
	}
	return check as Check;
}

function isBlank(value: unknown): boolean {
	return value === undefined || value === null || (typeof value === 'string' && !value.trim());
}
