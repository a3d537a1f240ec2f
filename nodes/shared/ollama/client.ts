import { Ollama } from 'ollama/browser';
import { Agent, fetch, type RequestInit } from 'undici';
import type { Address } from './address';

// Node's own fetch gives up after 300 s, and a slow model sends no headers until its first word.
const patient = new Agent({ headersTimeout: 0, bodyTimeout: 0, autoSelectFamily: true });

/**
 * A client for one request. The client's own abort works only once headers have come, so the
 * signal goes to fetch. The browser build never reads files from disk.
 */
export function clientFor(address: Address, signal: AbortSignal): Ollama {
	const send = async (url: string, init: RequestInit): Promise<unknown> => {
		// Replacing the headers also keeps out the host's OLLAMA_API_KEY, which the client would add.
		const headers = {
			'content-type': 'application/json',
			...(address.authorization && { authorization: address.authorization }),
		};
		return await fetch(url, { ...init, headers, signal, dispatcher: patient });
	};
	return new Ollama({ host: address.url, fetch: send as typeof globalThis.fetch });
}
