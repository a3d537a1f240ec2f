// Reads a Llama-shaped Hugging Face checkpoint as GGUF. Ollama runs SmolLM3 but cannot convert it,
// and it gives SmolLM2 the wrong pre-tokenizer.
import { createReadStream } from 'node:fs';
import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { writeGguf, type GgufTensor, type GgufValue } from './gguf';

export interface Checkpoint {
	/** llama.cpp's names. */
	architecture: string;
	preTokenizer: string;
	weightFiles: string[];
}

interface Config {
	bos_token_id: number;
	eos_token_id: number;
	hidden_size: number;
	intermediate_size: number;
	max_position_embeddings: number;
	num_attention_heads: number;
	num_hidden_layers: number;
	num_key_value_heads: number;
	rms_norm_eps: number;
	rope_theta: number;
	vocab_size: number;
}

interface Tokenizer {
	added_tokens: Array<{ id: number; content: string; special: boolean }>;
	model: { vocab: Record<string, number>; merges: Array<string | string[]> };
}

type WeightIndex = Record<string, { shape: number[]; data_offsets: [number, number] }>;

const BF16_FILE = 32;
const TOKEN_TYPE = { normal: 1, control: 3, userDefined: 4 };
const TENSOR_NAMES = [
	['model.embed_tokens', 'token_embd'],
	['model.norm', 'output_norm'],
	['model.layers', 'blk'],
	['input_layernorm', 'attn_norm'],
	['post_attention_layernorm', 'ffn_norm'],
	['self_attn.q_proj', 'attn_q'],
	['self_attn.k_proj', 'attn_k'],
	['self_attn.v_proj', 'attn_v'],
	['self_attn.o_proj', 'attn_output'],
	['mlp.gate_proj', 'ffn_gate'],
	['mlp.up_proj', 'ffn_up'],
	['mlp.down_proj', 'ffn_down'],
];

export async function* readAsGguf(folder: string, checkpoint: Checkpoint): AsyncGenerator<Buffer> {
	const config: Config = JSON.parse(await readFile(join(folder, 'config.json'), 'utf8'));
	const tokenizer: Tokenizer = JSON.parse(await readFile(join(folder, 'tokenizer.json'), 'utf8'));
	const { architecture } = checkpoint;
	const headSize = config.hidden_size / config.num_attention_heads;
	const tensors = await Promise.all(
		checkpoint.weightFiles.map((file) => listTensors(join(folder, file), headSize)),
	);
	yield* writeGguf(
		{
			'general.architecture': architecture,
			'general.file_type': BF16_FILE,
			[`${architecture}.block_count`]: config.num_hidden_layers,
			[`${architecture}.context_length`]: config.max_position_embeddings,
			[`${architecture}.embedding_length`]: config.hidden_size,
			[`${architecture}.feed_forward_length`]: config.intermediate_size,
			[`${architecture}.attention.head_count`]: config.num_attention_heads,
			[`${architecture}.attention.head_count_kv`]: config.num_key_value_heads,
			[`${architecture}.attention.layer_norm_rms_epsilon`]: { float: config.rms_norm_eps },
			[`${architecture}.rope.freq_base`]: { float: config.rope_theta },
			[`${architecture}.rope.dimension_count`]: headSize,
			[`${architecture}.vocab_size`]: config.vocab_size,
			'tokenizer.ggml.pre': checkpoint.preTokenizer,
			...vocabulary(tokenizer, config),
		},
		tensors.flat(),
	);
}

function vocabulary({ model, added_tokens }: Tokenizer, config: Config): Record<string, GgufValue> {
	const tokens = new Array<string>(config.vocab_size);
	const types = new Int32Array(config.vocab_size).fill(TOKEN_TYPE.normal);
	for (const [token, id] of Object.entries(model.vocab)) tokens[id] = token;
	for (const { id, content, special } of added_tokens) {
		tokens[id] = content;
		types[id] = special ? TOKEN_TYPE.control : TOKEN_TYPE.userDefined;
	}
	return {
		'tokenizer.ggml.model': 'gpt2',
		'tokenizer.ggml.tokens': tokens,
		'tokenizer.ggml.token_type': types,
		'tokenizer.ggml.merges': model.merges.map((pair) => [pair].flat().join(' ')),
		'tokenizer.ggml.bos_token_id': config.bos_token_id,
		'tokenizer.ggml.eos_token_id': config.eos_token_id,
		'tokenizer.ggml.add_bos_token': false,
	};
}

async function listTensors(path: string, headSize: number): Promise<GgufTensor[]> {
	const { index, dataStart } = await readIndex(path);
	return Object.entries(index)
		.filter(([name]) => name !== '__metadata__')
		.map(([original, { shape, data_offsets }]) => {
			const name = TENSOR_NAMES.reduce((text, [from, to]) => text.replace(from, to), original);
			const isNorm = shape.length === 1;
			async function* read(): AsyncGenerator<Buffer> {
				const [start, end] = data_offsets.map((offset) => dataStart + offset);
				const bytes = createReadStream(path, { start, end: end - 1, highWaterMark: 1 << 22 });
				if (isNorm) yield widenToFloat32(await buffer(bytes));
				else if (/attn_[qk]\./.test(name)) yield pairRows(await buffer(bytes), shape, headSize);
				else yield* bytes;
			}
			return { name, shape, type: isNorm ? 'f32' : 'bf16', read };
		});
}

async function readIndex(path: string): Promise<{ index: WeightIndex; dataStart: number }> {
	const file = await open(path);
	try {
		const length = Number((await file.read(Buffer.alloc(8), 0, 8, 0)).buffer.readBigUInt64LE());
		const header = await file.read(Buffer.alloc(length), 0, length, 8);
		return { index: JSON.parse(header.buffer.toString()), dataStart: 8 + length };
	} finally {
		await file.close();
	}
}

/** A bfloat16 is the upper half of a float32. */
function widenToFloat32(narrow: Buffer): Buffer {
	const wide = Buffer.alloc(narrow.length * 2);
	for (let at = 0; at < narrow.length; at += 2) narrow.copy(wide, at * 2 + 2, at, at + 2);
	return wide;
}

/** Hugging Face rotates a head's first half against its second; llama.cpp rotates neighbours. */
function pairRows(weights: Buffer, [rows]: number[], headSize: number): Buffer {
	const rowBytes = weights.length / rows;
	const paired = Buffer.allocUnsafe(weights.length);
	for (let row = 0; row < rows; row++) {
		const inHead = row % headSize;
		const source = row - inHead + (inHead % 2) * (headSize / 2) + (inHead >> 1);
		weights.copy(paired, row * rowBytes, source * rowBytes, (source + 1) * rowBytes);
	}
	return paired;
}
