export interface InstructionFields {
	systemMessage?: string;
	goals?: string;
	actions?: string;
	information?: string;
	language?: string;
}

/** The user's system message, then each field that is filled in under its heading. */
export function composeInstructions(fields: InstructionFields): string {
	const { systemMessage, goals, actions, information, language } = fields;
	const headed = Object.entries({
		Goals: goals,
		Actions: actions,
		Information: information,
		Language: language,
	})
		.filter(([, text]) => text?.trim())
		.map(([heading, text]) => `${heading}: ${text?.trim()}`);
	return [systemMessage?.trim(), ...headed].filter(Boolean).join('\n');
}
