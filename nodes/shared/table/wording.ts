const LONGEST_QUOTE = 60;

/** 1234567 as 1,234,567, whatever the host's locale. */
export function figure(count: number): string {
	return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string): string {
	return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function quoted(text: string): string {
	return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

export function quotedList(texts: readonly string[], most = 10): string {
	const shown = texts.slice(0, most).map(quoted).join(', ');
	return texts.length > most ? `${shown} and ${figure(texts.length - most)} more` : shown;
}
