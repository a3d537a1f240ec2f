/** One figure that a tool computed, with the labels that say what it is a figure of. */
export type Fact = {
	/** A share is a percentage (12.5, not 0.125). A date is ISO text. */
	value: number | string;
	/** In plain words: mean, median, count, rows, missing, percent, max, p-value, value (a cell). */
	statistic: string;
	/** The columns that were measured. */
	columns?: string[];
	/** The categories or the row that the figure belongs to, such as ["Sun"]. */
	group?: string[];
	/** Set on the extremes among the figures that one result compares. */
	rank?: 'highest' | 'lowest';
};

/** A file that a tool made for the reader. The model never sees it. */
export interface Attachment {
	fileName: string;
	mimeType: string;
	content: Uint8Array;
}
