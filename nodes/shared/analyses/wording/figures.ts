import type { Fact } from '../../fact';
import { cellAt, dateText } from '../../table/cell';
import type { Column } from '../../table/table';
import { counted } from '../../table/wording';
import { listOf, shorten } from './lists';

export type Labels = Omit<Fact, 'value'>;

const NAME_WORDS = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;
const LABEL_WORD = /^(year|yr|id|zip|zipcode|postcode|code|no|nr|sku)$/i;

/** Years and identifiers are written with no thousands separator. */
export function holdsLabels(columnName: string): boolean {
	return (columnName.match(NAME_WORDS) ?? []).some((word) => LABEL_WORD.test(word));
}

/** Two decimals, or three significant digits below 1. */
export function formatNumber(value: number, useGrouping = true): string {
	const size = Math.abs(value);
	if (size !== 0 && (size < 1e-6 || size >= 1e21)) return value.toExponential(2);
	const digits = size < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 };
	return (value + 0).toLocaleString('en-US', { ...digits, useGrouping });
}

/** A time, written as the column's own dates are. */
export function formatDate(time: number, column: Column): string {
	return dateText(Math.round(time), column.type === 'date' ? column.clock : undefined);
}

/** Writes figures for a sentence and keeps each as a fact, so that the two cannot disagree. */
export class Figures {
	readonly facts: Fact[] = [];

	number(value: number, labels: Labels, useGrouping = true): string {
		if (!Number.isFinite(value)) return 'not defined';
		this.facts.push({ value, ...labels });
		return formatNumber(value, useGrouping);
	}

	/** A figure in the units of a column, such as its mean or its maximum. */
	measure(value: number, column: Column, labels: Labels): string {
		if (column.type !== 'date' || Number.isNaN(value)) {
			return this.number(value, labels, !holdsLabels(column.name));
		}
		const date = formatDate(value, column);
		this.facts.push({ value: date, ...labels });
		return date;
	}

	/** "3 rows". */
	count(value: number, noun: string, labels: Labels = { statistic: `${noun}s` }): string {
		this.facts.push({ value, ...labels });
		return counted(value, noun);
	}

	percent(part: number, whole: number, labels: Omit<Labels, 'statistic'> = {}): string {
		const value = whole === 0 ? 0 : (100 * part) / whole;
		const text = this.number(value, { ...labels, statistic: 'percent' });
		return text === '100' && value < 100 ? 'almost 100%' : `${text}%`;
	}

	/** A cell as it stands in the table, not rounded. */
	cell(column: Column, row: number, labels: Omit<Labels, 'statistic'> = {}): string {
		const value = cellAt(column, row);
		if (value === null) return 'missing';
		const fact = typeof value === 'boolean' ? String(value) : value;
		this.facts.push({
			value: typeof fact === 'string' ? shorten(fact) : fact,
			statistic: 'value',
			columns: [column.name],
			...labels,
		});
		if (typeof fact === 'string') return shorten(fact);
		if (Math.abs(fact) < 1e-3) return formatNumber(fact);
		const useGrouping = Math.abs(fact) >= 10_000 && !holdsLabels(column.name);
		return fact.toLocaleString('en-US', { maximumFractionDigits: 6, useGrouping });
	}

	/** "a, b and 7 more". */
	list(parts: readonly string[], total = parts.length): string {
		if (total > parts.length)
			this.facts.push({ value: total - parts.length, statistic: 'not shown' });
		return listOf(parts, total);
	}
}
