// The GGUF container, version 3: https://github.com/ggml-org/ggml/blob/master/docs/gguf.md

const ALIGNMENT = 32;
const VALUE_TYPE = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };
const TENSOR_TYPE = { f32: { code: 0, bytes: 4 }, bf16: { code: 30, bytes: 2 } };

/** A number is stored as an unsigned integer, unless it is wrapped as a float. */
export type GgufValue = string | boolean | number | { float: number } | string[] | Int32Array;

export interface GgufTensor {
	name: string;
	/** Rows first, as PyTorch gives it. */
	shape: number[];
	type: keyof typeof TENSOR_TYPE;
	read(): AsyncIterable<Buffer>;
}

export async function* writeGguf(
	metadata: Record<string, GgufValue>,
	tensors: GgufTensor[],
): AsyncGenerator<Buffer> {
	const entries = Object.entries(metadata);
	const parts = [Buffer.from('GGUF'), uint32(3), uint64(tensors.length), uint64(entries.length)];
	for (const [key, value] of entries) parts.push(text(key), typedValue(value));
	let offset = 0;
	for (const tensor of tensors) {
		parts.push(text(tensor.name), uint32(tensor.shape.length));
		parts.push(...tensor.shape.toReversed().map(uint64));
		parts.push(uint32(TENSOR_TYPE[tensor.type].code), uint64(offset));
		offset += byteSize(tensor) + padding(byteSize(tensor)).length;
	}
	const header = Buffer.concat(parts);
	yield Buffer.concat([header, padding(header.length)]);
	for (const tensor of tensors) {
		yield* tensor.read();
		const gap = padding(byteSize(tensor));
		if (gap.length > 0) yield gap;
	}
}

function typedValue(value: GgufValue): Buffer {
	const tagged = (type: number, ...rest: Buffer[]) => Buffer.concat([uint32(type), ...rest]);
	const list = (type: number, length: number, items: Buffer) =>
		tagged(VALUE_TYPE.array, uint32(type), uint64(length), items);
	if (typeof value === 'string') return tagged(VALUE_TYPE.string, text(value));
	if (typeof value === 'boolean') return tagged(VALUE_TYPE.bool, Buffer.of(Number(value)));
	if (typeof value === 'number') return tagged(VALUE_TYPE.uint32, uint32(value));
	if (Array.isArray(value)) {
		return list(VALUE_TYPE.string, value.length, Buffer.concat(value.map(text)));
	}
	if (value instanceof Int32Array) {
		return list(VALUE_TYPE.int32, value.length, Buffer.from(value.buffer));
	}
	return tagged(VALUE_TYPE.float32, Buffer.from(Float32Array.of(value.float).buffer));
}

function byteSize({ shape, type }: GgufTensor): number {
	return shape.reduce((size, length) => size * length, TENSOR_TYPE[type].bytes);
}

function padding(length: number): Buffer {
	return Buffer.alloc((ALIGNMENT - (length % ALIGNMENT)) % ALIGNMENT);
}

function text(value: string): Buffer {
	const bytes = Buffer.from(value);
	return Buffer.concat([uint64(bytes.length), bytes]);
}

function uint32(value: number): Buffer {
	const bytes = Buffer.allocUnsafe(4);
	bytes.writeUInt32LE(value);
	return bytes;
}

function uint64(value: number): Buffer {
	const bytes = Buffer.allocUnsafe(8);
	bytes.writeBigUInt64LE(BigInt(value));
	return bytes;
}
