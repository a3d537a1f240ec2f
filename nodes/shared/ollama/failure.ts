import { ModelFailure } from '../agent/model';
import type { Address } from './address';

const LONGEST_REASON = 300;
const CANNOT_CONNECT = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|EADDRNOTAVAIL|ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT)$/; // prettier-ignore
const WHERE_TO_LOOK =
	'Start it with "ollama serve", and check the credential\'s Base URL. If n8n runs in Docker, localhost is the container itself: use http://host.docker.internal:11434. If localhost means IPv6 (::1) on your machine, use http://127.0.0.1:11434.';

type ClientError = Error & { status_code?: number; cause?: { code?: string; message?: string } };

/** Says what a client error means and what to do about it, with no secret in it. */
export function explainFailure(error: Error, address: Address, model = ''): ModelFailure {
	const { status_code: status, cause, message } = error as ClientError;
	const { url, secrets } = address;
	const text = [String(message), cause?.message].filter(Boolean).join(': ');
	const reason = secrets
		.reduce((safe, secret) => safe.replaceAll(secret, '[hidden]'), text)
		.slice(0, LONGEST_REASON);
	const said = `Ollama failed: ${reason}`;

	if (CANNOT_CONNECT.test(cause?.code ?? '')) {
		return new ModelFailure('fatal', `Ollama cannot be reached at ${url}.`, WHERE_TO_LOOK);
	}
	if (status === 401 || status === 403) {
		return new ModelFailure(
			'fatal',
			`The server at ${url} refused the request (${status}): ${reason}`,
			"Check the credential's API Key. An Ollama that listens on loopback also refuses other host names: set OLLAMA_HOST=0.0.0.0 for it.",
		);
	}
	if (/model .*not found/i.test(text)) {
		return new ModelFailure(
			'fatal',
			`Ollama does not have the model "${model}".`,
			`Run "ollama pull ${model}", or pick a model from the list.`,
		);
	}
	if (status === 404 || status === 405) {
		return new ModelFailure(
			'fatal',
			`The server at ${url} is not Ollama (${status}).`,
			"Check the credential's Base URL. Behind Open WebUI it ends in /ollama.",
		);
	}
	if (/does not support tools/.test(text)) {
		return new ModelFailure(
			'no_tools',
			`The model "${model}" does not support tools.`,
			'Set Options > Protocol to Structured, or remove that option.',
		);
	}
	if (/does not support thinking/.test(text)) {
		return new ModelFailure('fatal', said, 'Turn off Options > Thinking.');
	}
	if (/system memory|out of memory|memory layout|cudaMalloc|failed to allocate/i.test(text)) {
		return new ModelFailure(
			'fatal',
			said,
			'Choose a smaller model, lower Options > Context Size, or close other programs.',
		);
	}
	if (status === 400 && /context (length|size)/.test(text)) {
		return new ModelFailure(
			'too_long',
			"The prompt does not fit the model's context.",
			'Raise Options > Context Size, shorten the prompt, or connect fewer tools.',
		);
	}
	if (/pars(e|ing)|syntax error|tool .*not found|function name|invalid tool call/i.test(text)) {
		return new ModelFailure(
			'unreadable',
			said,
			'Set Options > Protocol to Structured, or choose another model.',
		);
	}
	const mayPass =
		status === undefined || status >= 500 || (status === 429 && !/usage limit/.test(text));
	return new ModelFailure(
		mayPass ? 'passing' : 'fatal',
		said,
		`Look at the log of the server at ${url}.`,
	);
}
