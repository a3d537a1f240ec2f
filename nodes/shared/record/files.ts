import type { Outcome } from '../agent/outcome';

/** The parts of a run that a course asks for one by one, by file name. */
export function separateFiles(outcome: Outcome): Record<string, string> {
	const { output, status, structured, grounding, usage, transcript } = outcome;
	const { version, settings, instructions, system, prompt, tools, table } = transcript;
	const { history, steps, warnings } = transcript;
	return {
		'goal.txt': paragraphs(instructions, prompt),
		'prompt.txt': paragraphs(system, prompt),
		'tools.json': indented({ version, tools }),
		'trace.json': indented({ version, status, history, steps, warnings, grounding, usage }),
		'settings.json': indented({ version, settings, table }),
		'answer.txt': paragraphs(output),
		...(structured !== undefined && { 'answer.json': indented(structured) }),
	};
}

function paragraphs(...texts: string[]): string {
	return `${texts.filter(Boolean).join('\n\n')}\n`;
}

function indented(value: unknown): string {
	return `${JSON.stringify(value, null, 2)}\n`;
}
