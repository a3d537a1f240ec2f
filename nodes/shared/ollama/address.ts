import { Problem } from '../problem';

export interface Connection {
	baseUrl: string;
	apiKey?: string;
}

export interface Address {
	/** Has no password, no trailing slash and no /api or /v1, so it is safe to show and to extend. */
	url: string;
	authorization?: string;
	secrets: string[];
}

const OLLAMA_PORT = '11434';

/** Reads a base URL as people type it. */
export function addressOf({ baseUrl, apiKey }: Connection): Address {
	const typed = baseUrl.trim();
	const hasScheme = /^\w+:\/\//.test(typed);
	const full = hasScheme ? typed : `http://${typed}`;
	if (!URL.canParse(full) || !/^https?:/i.test(full)) {
		throw new Problem(
			"The credential's Base URL is not a web address.",
			`Enter one such as http://localhost:${OLLAMA_PORT}.`,
		);
	}
	const url = new URL(full);
	if (!hasScheme && !/:\d+(\/|$)/.test(typed)) url.port = OLLAMA_PORT;
	const key = apiKey?.trim() ?? '';
	// Header errors quote the value, and a pasted key often drags a line break along.
	if (/[^\x20-\x7e]/.test(key)) {
		throw new Problem(
			"The credential's API Key holds a character that a key cannot have.",
			'Paste it again.',
		);
	}
	const login = url.username && btoa(unescape(`${url.username}:${url.password}`));
	return {
		url: url.origin + url.pathname.replace(/(\/(api|v1))?\/*$/, ''),
		authorization: (key && `Bearer ${key}`) || (login && `Basic ${login}`) || undefined,
		secrets: [key, login, url.password].filter(Boolean),
	};
}
