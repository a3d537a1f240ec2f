/** Progress goes to stderr, which leaves stdout to results. */
export function report(message: string): void {
	process.stderr.write(`${message}\n`);
}

/** Reports each tenth of a long job once. */
export function tenthsReporter(): (label: string, done: number, total: number) => void {
	let last = '';
	return (label, done, total) => {
		const line = total > 0 ? `  ${label}: ${Math.floor((done / total) * 10) * 10}%` : `  ${label}`;
		if (line !== last) report(line);
		last = line;
	};
}

/** Reports a job that has no measure of progress, with a sign of life every half minute. */
export async function step<T>(title: string, work: () => Promise<T>): Promise<T> {
	report(title);
	const started = Date.now();
	const timer = setInterval(
		() => report(`  ${title} (${Math.round((Date.now() - started) / 1000)} s so far)`),
		30_000,
	);
	try {
		return await work();
	} finally {
		clearInterval(timer);
	}
}
