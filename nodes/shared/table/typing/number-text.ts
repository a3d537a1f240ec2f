import type { DecimalMark } from '../reading';

/** A number as someone wrote it, under each decimal mark. NaN where that mark cannot be meant. */
export interface NumberText {
	withPoint: number;
	withComma: number;
	/** A currency or %, or empty. */
	unit: string;
}

const CODES = 'USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|BRL|MXN|ZAR';
const UNIT = `(?:US|CA|AU|NZ|HK|[ACRS])?\\p{Sc}|${CODES}|kr\\.?|zł|Kč|Fr\\.`;
const SHAPE = new RegExp(
	`^([-+−–]?)\\s?(?:(${UNIT})\\s*)?([-−–(]?)([.,]?\\d(?:[\\d.,'’\\s]*\\d)?\\.?)([eE][-+]?\\d+)?(\\)?)\\s?(${UNIT}|%)?(-?)$`,
	'u',
);
const LONGEST = 64;

const digitsUnder = (mark: string, separator: string): RegExp =>
	new RegExp(
		// The last branch is Indian grouping: 12,34,567.
		`^(?:\\d*|[1-9]\\d{0,2}([${separator}'’\\s])\\d{3}(?:\\1\\d{3})*|[1-9]\\d?(?:,\\d\\d)+,\\d{3}(?=\\.|$))(?:[${mark}]\\d*)?$`,
	);
const DIGITS = { '.': digitsUnder('.', ','), ',': digitsUnder(',', '.') };

export function readNumberText(written: string): NumberText | undefined {
	if (written.length > LONGEST) return undefined;
	// Japanese and Chinese keyboards type full-width digits.
	const text = /[０-９]/.test(written) ? written.normalize('NFKC') : written;
	const bracketed = text.startsWith('(') && text.endsWith(')');
	const match = SHAPE.exec(bracketed ? text.slice(1, -1) : text);
	if (!match) return undefined;
	const [, sign, before = '', innerSign, digits, exponent = '', close, after = '', lastSign] =
		match;
	const signs = [sign, innerSign, lastSign, bracketed ? '-' : ''].filter(Boolean);
	if (signs.length > 1 || (before && after) || (innerSign === '(') !== (close === ')')) {
		return undefined;
	}
	const under = (mark: DecimalMark): number => {
		if (!DIGITS[mark].test(digits)) return NaN;
		const bare = digits.replace(mark === '.' ? /[^\d.]/g : /[^\d,]/g, '').replace(',', '.');
		const size = Number(bare + exponent);
		if (!Number.isFinite(size)) return NaN;
		return signs.length === 1 && signs[0] !== '+' ? 0 - size : size;
	};
	const number = { withPoint: under('.'), withComma: under(','), unit: before || after };
	return Number.isNaN(number.withPoint) && Number.isNaN(number.withComma) ? undefined : number;
}

/** The only mark under which this is a number, if there is just one. */
export function provenMark({ withPoint, withComma }: NumberText): DecimalMark | undefined {
	if (Number.isNaN(withComma)) return '.';
	return Number.isNaN(withPoint) ? ',' : undefined;
}

/** Digits that a number would not keep: a leading zero, more than 15, or a phone number's plus. */
export function isIdentifier(text: string): boolean {
	return /^(?:0\d+|-?\d{16,}|\+\d{9,})$/.test(text);
}
