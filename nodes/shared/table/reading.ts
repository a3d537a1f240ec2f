import type { ColumnType } from './table';

export type DecimalMark = '.' | ',';
export type DateOrder = 'dayFirst' | 'monthFirst';
export type DeclaredType = ColumnType | 'excelDate' | 'unixSeconds' | 'unixMilliseconds';

/** What a user may settle about a table. Whatever is left out is worked out from the data. */
export interface Reading {
	sheet?: string;
	delimiter?: string;
	encoding?: string;
	/** The one-based row that holds the column names, or 0 where there is none. */
	headerRow?: number;
	/** A dotted path to the list of rows inside one JSON object. */
	rowsField?: string;
	decimalMark?: DecimalMark;
	dateOrder?: DateOrder;
	/** Texts that mean "missing" in every column. */
	missingMarkers?: readonly string[];
	columnTypes?: ReadonlyArray<{ column: string; type: DeclaredType }>;
}
