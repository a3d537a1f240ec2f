const ENGLISH =
	'january february march april may june july august september october november december';
const OTHER_LANGUAGES = ['de', 'fr', 'es', 'it', 'nl', 'pt'];

const english = indexMonths([ENGLISH.split(' ')]);
let others: Map<string, number> | undefined;

/** 1 to 12 for a month's name or its first three or more letters; otherwise NaN. */
export function monthNumber(name: string): number {
	const key = name.toLowerCase();
	return english.get(key) ?? (others ??= indexMonths(OTHER_LANGUAGES.map(namesIn))).get(key) ?? NaN;
}

function namesIn(language: string): string[] {
	const format = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
	return Array.from({ length: 12 }, (_, month) => format.format(Date.UTC(2001, month)));
}

function indexMonths(languages: string[][]): Map<string, number> {
	const months = new Map<string, number>();
	for (const names of languages) {
		names.forEach((name, index) => {
			for (let length = 3; length <= name.length; length++) {
				const start = name.slice(0, length).toLowerCase();
				// "jui" starts both juin and juillet.
				months.set(start, (months.get(start) ?? index + 1) === index + 1 ? index + 1 : NaN);
			}
		});
	}
	return months;
}
