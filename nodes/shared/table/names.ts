import { quotedList } from './wording';

/** Gives every column a name of its own: trimmed, never blank, never repeated. */
export function nameColumns(headers: readonly string[]): { names: string[]; notes: string[] } {
	// trim() also removes a byte-order mark.
	const tidy = headers.map((header) =>
		header
			.normalize()
			.trim()
			.replace(/\s*[\r\n]\s*/g, ' '),
	);
	const written = new Set(tidy);
	const taken = new Set<string>();
	const invented: string[] = [];
	const names = tidy.map((header, index) => {
		const base = header || `column_${index + 1}`;
		let name = base;
		for (let copy = 2; taken.has(name) || (name !== header && written.has(name)); copy++) {
			name = `${base}_${copy}`;
		}
		taken.add(name);
		if (name !== header) invented.push(name);
		return name;
	});
	const notes = invented.length
		? [`Columns with a blank or repeated name were named ${quotedList(invented, 5)}.`]
		: [];
	return { names, notes };
}
