/** A failure that a user or a model can mend. `message` says what happened; `advice` what to do. */
export class Problem extends Error {
	constructor(
		message: string,
		readonly advice?: string,
	) {
		super(message);
	}
}

export type Attempt<T> = { ok: true; value: T } | { ok: false; error: Error };

/** Turns a throw into a value, so that each caller decides what a failure means. */
export async function attempt<T>(work: () => T | Promise<T>): Promise<Attempt<T>> {
	try {
		return { ok: true, value: await work() };
	} catch (thrown) {
		return { ok: false, error: isError(thrown) ? thrown : new Error(String(thrown)) };
	}
}

/** What happened and what to do, as one text. */
export function explainError(error: Error): string {
	const advice = error instanceof Problem ? error.advice : undefined;
	return advice ? `${error.message.replace(/\.$/, '')}. ${advice}` : error.message;
}

// Errors from another realm, such as a Code Tool's sandbox, fail `instanceof`.
function isError(value: unknown): value is Error {
	return typeof value === 'object' && value !== null && 'message' in value;
}
