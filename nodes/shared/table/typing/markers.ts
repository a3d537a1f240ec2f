/** What programs write for a missing value. */
const EXPORTED = ['na', 'n/a', '#n/a', 'nan', 'null', '\\n', '<na>', 'nat', '(null)', 'undefined'];
/** What people write. Among words, these are too often meant as they stand. */
const TYPED = ['none', 'nil', 'missing', 'n.a.', '-', '--', '---', '–', '—', '?', '.'];

const LONGEST = Math.max(...[...EXPORTED, ...TYPED].map((marker) => marker.length));
const exported = new Set(EXPORTED);
const all = new Set([...EXPORTED, ...TYPED]);

/** Whether the text means "missing" among numbers, dates or booleans. */
export function isMarker(text: string): boolean {
	return text.length <= LONGEST && all.has(text.toLowerCase());
}

export function isExportedMarker(text: string): boolean {
	return text.length <= LONGEST && exported.has(text.toLowerCase());
}
