import { createHash } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Ollama, type CreateRequest, type ProgressResponse } from 'ollama';
import { request } from 'undici';
import { Problem } from '../../nodes/shared/problem';
import { cachePath } from './cache';
import { readAsGguf, type Checkpoint } from './checkpoint';
import { download } from './download';
import { report, step, tenthsReporter } from './progress';

interface ImportedModel extends Checkpoint {
	repository: string;
	gigabytes: number;
	template: string;
}

/** Models that come from Hugging Face, both under Apache-2.0. Any other name is pulled. */
const IMPORTED_MODELS = new Map<string, ImportedModel>([
	[
		'smollm3-3b',
		{
			repository: 'SmolLM3-3B',
			gigabytes: 6.2,
			architecture: 'smollm3',
			preTokenizer: 'smaug-bpe',
			weightFiles: ['model-00001-of-00002.safetensors', 'model-00002-of-00002.safetensors'],
			template: 'smollm3.gotmpl',
		},
	],
	[
		'smollm2-1.7b',
		{
			repository: 'SmolLM2-1.7B-Instruct',
			gigabytes: 3.4,
			architecture: 'llama',
			preTokenizer: 'smollm',
			weightFiles: ['model.safetensors'],
			template: 'smollm2.gotmpl',
		},
	],
]);

/** Makes sure that the Ollama at `url` has the model. */
export async function ensureModel(name: string, url: string): Promise<void> {
	const ollama = new Ollama({ host: url });
	const tagged = (model: string) => model.toLowerCase().replace(/:latest$/, '');
	const { models } = await ollama.list();
	if (models.some((model) => tagged(model.name) === tagged(name))) return;
	const imported = IMPORTED_MODELS.get(tagged(name));
	if (imported) return await importModel(name, imported, url);
	report(`Pulling ${name}`);
	await follow(ollama.pull({ model: name, stream: true })).catch((error: Error) => {
		throw new Problem(
			`Ollama could not pull "${name}": ${error.message}`,
			`Check the name at https://ollama.com/library, or use ${[...IMPORTED_MODELS.keys()].join(' or ')}.`,
		);
	});
}

async function importModel(name: string, model: ImportedModel, url: string): Promise<void> {
	const folder = cachePath('downloads', model.repository);
	const hub = process.env.HF_ENDPOINT || 'https://huggingface.co';
	report(`Downloading ${model.repository} from Hugging Face (${model.gigabytes} GB, once)`);
	for (const file of ['config.json', 'tokenizer.json', ...model.weightFiles]) {
		const source = `${hub}/HuggingFaceTB/${model.repository}/resolve/main/${file}`;
		await download(source, join(folder, file));
	}
	const digest = await step(`Handing ${name} to Ollama`, () =>
		upload(url, () => readAsGguf(folder, model)),
	);
	// The client's types lack `files`, which it passes on all the same.
	const recipe: CreateRequest & { stream: true; files: Record<string, string> } = {
		model: name,
		files: { 'model.gguf': digest },
		quantize: 'q4_K_M',
		template: await readFile(join(__dirname, 'templates', model.template), 'utf8'),
		parameters: { stop: ['<|im_end|>'] },
		stream: true,
	};
	await follow(new Ollama({ host: url }).create(recipe));
	await rm(folder, { recursive: true });
}

/** Ollama wants the digest first. Reading the weights twice spares a copy of them on disk. */
async function upload(url: string, read: () => AsyncIterable<Buffer>): Promise<string> {
	const hash = createHash('sha256');
	for await (const chunk of read()) hash.update(chunk);
	const digest = `sha256:${hash.digest('hex')}`;
	const blob = `${url}/api/blobs/${digest}`;
	if ((await fetch(blob, { method: 'HEAD' })).ok) return digest;
	const body = Readable.from(read(), { objectMode: false });
	const response = await request(blob, { method: 'POST', body, headersTimeout: 0 });
	const reply = await response.body.text();
	if (response.statusCode >= 300) throw new Problem(`Ollama refused the model file: ${reply}`);
	return digest;
}

async function follow(updates: Promise<AsyncIterable<ProgressResponse>>): Promise<void> {
	const show = tenthsReporter();
	for await (const { status, completed, total } of await updates) {
		show(status, completed ?? 0, total ?? 0);
	}
}
