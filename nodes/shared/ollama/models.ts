import type { ModelTraits } from '../agent/start';
import { attempt } from '../problem';
import { addressOf, type Connection } from './address';
import { clientFor } from './client';
import { explainFailure } from './failure';

const LOOKUP_TIMEOUT_MS = 10_000;

export interface ListedModel {
	name: string;
	/** Such as "3.1B, Q4_K_M". */
	summary: string;
}

export async function listModels(connection: Connection): Promise<ListedModel[]> {
	const address = addressOf(connection);
	const listed = await attempt(async () => {
		const { models } = await clientFor(address, AbortSignal.timeout(LOOKUP_TIMEOUT_MS)).list();
		return models.map(({ name, details }) => ({
			name,
			summary: [details?.parameter_size, details?.quantization_level].filter(Boolean).join(', '),
		}));
	});
	if (!listed.ok) throw explainFailure(listed.error, address);
	return listed.value;
}

/** Never fails: whatever is wrong with the server, the first chat request reports it better. */
export async function inspectModel(
	connection: Connection,
	{ model, timeout }: { model: string; timeout: number },
	signal?: AbortSignal,
): Promise<ModelTraits> {
	const limit = AbortSignal.timeout(Math.ceil(Math.min(timeout * 1000, LOOKUP_TIMEOUT_MS)));
	const client = clientFor(
		addressOf(connection),
		signal ? AbortSignal.any([signal, limit]) : limit,
	);
	const [shown, listed] = await Promise.all([
		attempt(async () => {
			const { capabilities, model_info: info } = await client.show({ model });
			const length = Object.entries(info ?? {}).find(([key]) => key.endsWith('.context_length'));
			return {
				supportsTools: capabilities?.includes('tools'),
				maxContext: Number(length?.[1]) || undefined,
			};
		}),
		attempt(async () => {
			const { models } = await client.list();
			return models.find(({ name }) => name === model || name === `${model}:latest`);
		}),
	]);
	const entry = listed.ok ? listed.value : undefined;
	const isCloud =
		(entry !== undefined && 'remote_host' in entry) ||
		new URL(addressOf(connection).url).hostname === 'ollama.com';
	return { ...(shown.ok && shown.value), digest: entry?.digest, supportsFormat: !isCloud };
}
