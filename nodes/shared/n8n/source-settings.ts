import type { IExecuteFunctions, ISupplyDataFunctions } from 'n8n-workflow';
import type { DateOrder, DeclaredType, Reading } from '../table/reading';

export type SourceContext = IExecuteFunctions | ISupplyDataFunctions;

export interface SourceSettings extends Reading {
	attachment?: string;
	itemsOnly: boolean;
}

/** The Reading collection as the editor saves it. An expression can put a number in a text field. */
interface Saved {
	attachment?: unknown;
	columnTypes?: { columns?: Array<{ column?: unknown; type?: DeclaredType }> };
	dateOrder?: DateOrder | 'auto';
	decimalMark?: 'auto' | 'comma' | 'point';
	delimiter?: unknown;
	encoding?: unknown;
	headerRow?: number;
	missingMarkers?: unknown;
	readFrom?: 'auto' | 'items';
	rowsField?: unknown;
	sheet?: unknown;
}

const MARKS = { auto: undefined, comma: ',', point: '.' } as const;

export function sourceSettings(context: SourceContext, itemIndex: number): SourceSettings {
	const saved = context.getNodeParameter('reading', itemIndex, {}) as Saved;
	const text = (value: unknown): string | undefined => String(value ?? '').trim() || undefined;
	return {
		attachment: text(saved.attachment),
		itemsOnly: saved.readFrom === 'items',
		sheet: text(saved.sheet),
		delimiter: String(saved.delimiter ?? '').replace(/^(?:\\t|tab)$/i, '\t') || undefined,
		encoding: text(saved.encoding),
		headerRow: saved.headerRow === undefined ? undefined : Number(saved.headerRow),
		rowsField: text(saved.rowsField),
		decimalMark: MARKS[saved.decimalMark ?? 'auto'],
		dateOrder: saved.dateOrder === 'auto' ? undefined : saved.dateOrder,
		missingMarkers: (text(saved.missingMarkers)?.split(',') ?? []).flatMap((m) => text(m) ?? []),
		columnTypes: (saved.columnTypes?.columns ?? []).flatMap(({ column, type = 'text' }) => {
			const name = text(column);
			return name ? [{ column: name, type }] : [];
		}),
	};
}
