import { overlaps, type ColumnMention } from './question/mention';
import { hasAny, likeliest, type Reading } from './question/reading';
import { condition, type Restriction } from './restriction';

const ABOVE = 'greater|higher|larger|bigger|more|longer|later|above|over|exceed\\w*|after';
const BELOW = 'less|fewer|lower|smaller|shorter|earlier|below|under|before';
const FACTORS: Record<string, string> = { twice: '2', double: '2', half: '0.5' };
const OWNER = '(?<factor>(?:twice|double|half) (?:of )?)?(?:(?:their|its|his|her|the) )?';
const WAY = `(?:(?<above>${ABOVE})|(?<below>${BELOW})|equal to|equals?|the same as)`;
/** "A is higher than B", and "a higher A than B". */
const BETWEEN = new RegExp(`^ (?:(?:is|was|are|were|that is|of) )?${WAY} (?:than )?${OWNER}$`, 'i');
const AROUND = new RegExp(`\\b${WAY} (?:in |on |at )?# than (?:in |on |at )?${OWNER}$`, 'i');

/** "Rows whose price is below their cost" compares two columns, row by row. */
export function columnRestrictions(reading: Reading): Restriction[] {
	const { text, columns } = reading;
	// "Is the mean price higher than the cost?" compares two figures.
	const picksRows =
		hasAny(reading, 'count', 'share') || /\b(which|where|whose|with|that|who|any)\b/i.test(text);
	if (!picksRows) return [];
	const phrases = phrasesOf(
		columns.filter(({ column }) => column.type !== 'text' && !column.isFlag),
	);
	return phrases.slice(1).flatMap((right, index) => {
		const left = phrases[index];
		const joint = text.slice(left.end, right.start);
		const { groups } =
			BETWEEN.exec(joint) ?? AROUND.exec(`${text.slice(0, left.start)}#${joint}`) ?? {};
		const [a, b] = [left, right].map(({ mentions }) => likeliest(mentions)[0]);
		const isOfFigure = /\b(average|mean|median|total) $/i.test(text.slice(0, left.start));
		if (!groups || a === b || a.type !== b.type || isOfFigure) return [];
		const operator = groups.above ? '>' : groups.below ? '<' : '=';
		const factor = FACTORS[groups.factor?.split(' ')[0].toLowerCase() ?? ''];
		const option = factor
			? condition(`\`${a.name}\` / ${factor}`, operator, b.name)
			: condition(a.name, operator, b.name);
		return [
			{ start: left.start, end: right.end, columns: [a, b], options: [option], isCertain: true },
		];
	});
}

interface Phrase {
	start: number;
	end: number;
	mentions: ColumnMention[];
}

/** Neighbouring words name one column together. */
function phrasesOf(mentions: ColumnMention[]): Phrase[] {
	const phrases: Phrase[] = [];
	for (const mention of mentions.toSorted((a, b) => a.start - b.start)) {
		const last = phrases.at(-1);
		if (last && (overlaps(last, mention) || mention.start === last.end + 1)) {
			last.end = Math.max(last.end, mention.end);
			last.mentions.push(mention);
		} else phrases.push({ start: mention.start, end: mention.end, mentions: [mention] });
	}
	return phrases;
}

/** "Over 90 in both maths and art" is one condition for each column, and "or" asks for either. */
export function forEachListed(restriction: Restriction, reading: Reading): Restriction[] {
	const { text, columns, quantities } = reading;
	const [first] = restriction.columns;
	const isCounting = hasAny(reading, 'count', 'share');
	if (!isCounting || quantities.length > 1 || !quantities[0].operators || !first)
		return [restriction];
	const phrases = phrasesOf(
		columns.filter(
			({ column }) => column.type === 'number' && !column.isFlag && !column.isCalendar,
		),
	);
	const joints = phrases
		.slice(1)
		.map(({ start }, index) =>
			/^ (and|or)( in| on| for)? $/.exec(text.slice(phrases[index].end, start)),
		);
	const place = joints.findIndex((found) => found);
	const joint = joints[place];
	const listed = phrases.slice(place, place + 2).map(({ mentions }) => likeliest(mentions)[0]);
	if (!joint || !listed.includes(first) || listed[0] === listed[1]) return [restriction];
	const options = listed.map(({ name }) => name + restriction.options[0].slice(first.name.length));
	return joint[1] === 'or'
		? [{ ...restriction, columns: listed, options: [options.join(' or ')] }]
		: listed.map((column, index) => ({
				...restriction,
				columns: [column],
				options: [options[index]],
			}));
}
