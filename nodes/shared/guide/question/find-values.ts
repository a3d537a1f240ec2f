import { findPhrase, wordsOf, type Word } from '../../words';
import type { Profile } from '../profile';
import {
	isCueWord,
	isKin,
	isProper,
	isTelling,
	overlaps,
	type ColumnMention,
	type Value,
	type ValueMention,
} from './mention';
import { rootsOf, VALUE_SPELLINGS } from './thesaurus';

const MAX_PARTIAL_VALUES = 8;
// Among thousands of titles or names, some are bound to be ordinary words.
const FEW_LABELS = 100;

/** The short codes that a name could stand for, such as UK for "United Kingdom". */
export function abbreviated(name: string, { columns }: Profile): Value[] {
	return columns.flatMap((column) =>
		(column.isFlag ? [] : (column.categories ?? []))
			.filter(
				(code) =>
					/^\p{Lu}{1,5}$/u.test(code) && new RegExp(`^${[...code].join('.*')}`, 'iu').test(name),
			)
			.map((label) => ({ column, label })),
	);
}

export function wholeValues(text: string, words: Word[], { columns }: Profile): ValueMention[] {
	const mentions = new Map<string, ValueMention>();
	const starts = new Set(words.map(({ stem }) => stem[0]));
	for (const column of columns.filter(({ isFlag }) => !isFlag)) {
		const labels = column.labels.filter(
			(label) => starts.has(label[0].toLowerCase()) || !/^[a-z]/i.test(label),
		);
		for (const [label, span] of labels.flatMap((label) =>
			findPhrase(words, label).map((span) => [label, span] as const),
		)) {
			const written = text.slice(span.start, span.end);
			const inside = words.filter((word) => overlaps(word, span));
			const isName = isProper({ text: written, start: span.start });
			const isEveryday = !inside.some(isTelling) || isCueWord(written);
			if (isEveryday && !(isName && written === label)) continue;
			const key = `${span.start}-${span.end}`;
			const mention = mentions.get(key) ?? { ...span, values: [], isCertain: false };
			mention.values.push({ column, label });
			// "The cause of death" speaks of the column death_date sooner than of a category Death.
			const isOfColumn =
				/\bof( the)? $/.test(text.slice(0, span.start)) &&
				columns.some(({ name }) => findPhrase(wordsOf(name), label).length > 0);
			mention.isCertain ||=
				isName || inside.length > 1 || (column.labels.length <= FEW_LABELS && !isOfColumn);
			mentions.set(key, mention);
		}
	}
	return [...mentions.values()];
}

/** "Women" for Female, and "British" for UK. */
export function synonymousValues(words: Word[], profile: Profile): ValueMention[] {
	return VALUE_SPELLINGS.flatMap((spellings) => {
		const spans = spellings
			.filter((spelling) => spelling.length > 1)
			.flatMap((spelling) => findPhrase(words, spelling));
		const lower = spellings.map((spelling) => spelling.toLowerCase());
		const values =
			spans.length > 0
				? categoryValues(profile).filter(({ label }) =>
						lower.includes(label.toLowerCase().replace(/[._]/g, ' ')),
					)
				: [];
		return values.length > 0 ? spans.map((span) => ({ ...span, values, isCertain: true })) : [];
	});
}

function categoryValues({ columns }: Profile): Value[] {
	return columns
		.filter(({ labels, isFlag }) => labels.length <= FEW_LABELS * 3 && !isFlag)
		.flatMap((column) => column.labels.map((label) => ({ column, label })));
}

/** Words that a category is short for: "assistant managers" for AsstMgr, "commercial" for comm. */
export function spelledOutValues(words: Word[], profile: Profile): ValueMention[] {
	const fits = (parts: Word[], run: Word[]): boolean =>
		parts.length > 1
			? parts.every((part, place) => run[place] && isKin(part.stem, run[place]))
			: parts[0].stem.length >= 4 &&
				new RegExp(`^${parts[0].stem}.{3,}(?<!er|est|ly)$`, 'u').test(run[0].stem);
	return categoryValues(profile)
		.filter(({ column, label }) => column.categories && /^\p{L}+$/u.test(label))
		.flatMap((value) => {
			const parts = wordsOf(value.label);
			return words
				.map((_, index) => words.slice(index, index + parts.length))
				.filter((run) => fits(parts, run))
				.map((run) => ({ start: run[0].start, end: run[run.length - 1].end }))
				.map((span) => ({ ...span, values: [value], isCertain: true }));
		});
}

/** Words that a code in capitals is short for: "managers" for MGR. */
export function codedValues(words: Word[], profile: Profile): ValueMention[] {
	const codes = categoryValues(profile).filter(
		({ column, label }) => column.categories && /^\p{Lu}{3,4}$/u.test(label),
	);
	return words.flatMap((word) => {
		const values = codes.filter(({ label }) => isKin(label.toLowerCase(), word));
		return values.length > 0 ? [{ start: word.start, end: word.end, values, isCertain: true }] : [];
	});
}

/** Adjectives made from a category: "Japanese", "rainy". And the verb of one: "ship" for Shipped. */
export function derivedValues(words: Word[], profile: Profile): ValueMention[] {
	const values = categoryValues(profile);
	return words.flatMap(({ text, start, end }) => {
		const root = /^(\p{L}{3,}?)(?:(?<=(.))\2)?(?:y|i?an|ese|ish|n|ed|ing)s?$/iu
			.exec(text)?.[1]
			.toLowerCase();
		const kin = values.filter(
			({ label }) =>
				(root && new RegExp(`^${root}(e|a|ia|o|y)?$`, 'iu').test(label)) ||
				(/ed$/i.test(label) && rootsOf({ stem: label.toLowerCase() }).includes(text.toLowerCase())),
		);
		return kin.length > 0 ? [{ start, end, values: kin, isCertain: true }] : [];
	});
}

/** A name such as "Hopper" for "Grace Hopper". Neighbouring words count as one name. */
export function partialValues(words: Word[], { columns }: Profile): ValueMention[] {
	const wanted = words.filter(({ stem }) => stem.length >= 3);
	const sharedWith = (label: string): Word[] => {
		const likely = wanted.filter(({ stem }) => label.toLowerCase().includes(stem.slice(0, 3)));
		return likely.filter(({ stem }) => wordsOf(label).some((word) => word.stem === stem));
	};
	const hits = columns
		.flatMap((column) =>
			column.labels.map((label) => ({ column, label, shared: sharedWith(label) })),
		)
		.filter(
			({ shared, column }) => shared.some(isProper) || shared.length > (column.categories ? 0 : 1),
		)
		.sort((a, b) => b.shared.length - a.shared.length);
	const mentions: ValueMention[] = [];
	for (const { shared } of hits) {
		const span = { start: shared[0].start, end: shared[shared.length - 1].end };
		if (mentions.some((other) => overlaps(other, span))) continue;
		const alike = hits.filter(
			(hit) => hit.shared.length === shared.length && hit.shared[0] === shared[0],
		);
		const isCertain =
			shared.some(isProper) || (alike.length === 1 && alike[0].column.categories !== undefined);
		mentions.push({ ...span, values: alike.slice(0, MAX_PARTIAL_VALUES), isCertain });
	}
	return mentions;
}

/** "Hardcover" for "hardcover (sewn)" and "hardcover (glued)". */
export function familyValues(words: Word[], { columns }: Profile): ValueMention[] {
	return words.flatMap(({ stem, start, end }) =>
		columns.flatMap((column) => {
			const { labels } = column;
			const members =
				labels.length > FEW_LABELS / 3
					? []
					: labels.filter((label) => {
							const first = wordsOf(label)[0]?.stem ?? '';
							return first === stem || (first.length >= 4 && stem.startsWith(first));
						});
			if (column.isUnique || members.length < 2 || members.length === labels.length) return [];
			const values = members.map((label) => ({ column, label }));
			return [{ start, end, values, isCertain: true, kind: 'family' as const }];
		}),
	);
}

const CONTAINED = [
	/(?<!(?:not|n't) )\b(?:contain|mention|includ)\w* (?:the (?:word|text|phrase) ["'“‘]?|["'“‘])(?<part>[^"'”’?]+?)(?=["'”’?.]|$| in )/i,
	/\b(?:with|ha(?:ve|s)) (?:the word )?["'“‘]?(?<part>[\p{L}\d-]+)["'”’]?(?= in (?:the|their|its) (?:title|name))/iu,
];

/** "Titles that contain the word war". */
export function containedValues(
	text: string,
	named: ColumnMention[],
	{ columns }: Profile,
): ValueMention[] {
	const match = CONTAINED.map((pattern) => pattern.exec(text)).find((found) => found);
	if (!match?.groups) return [];
	const label = match.groups.part;
	const holding = columns.filter(({ labels }) =>
		labels.some((one) => one.toLowerCase().includes(label.toLowerCase())),
	);
	const said = named.map(({ column }) => column).filter(({ type }) => type === 'text');
	const values = [said.filter((column) => holding.includes(column)), said, holding]
		.find((list) => list.length > 0)
		?.map((column) => ({ column, label }));
	const span = { start: match.index, end: match.index + match[0].length };
	return values ? [{ ...span, values, isCertain: true, kind: 'part' }] : [];
}
