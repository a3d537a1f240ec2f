import { explainError, Problem } from '../../nodes/shared/problem';

/** Runs a command-line script. An expected failure prints its advice, and no stack. */
export function main(work: () => Promise<void>): void {
	work().catch((error: Error) => {
		console.error(error instanceof Problem ? `\n${explainError(error)}` : error);
		// Exiting also stops the servers that the script started.
		process.exit(1);
	});
}
