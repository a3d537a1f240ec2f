import { join } from 'node:path';
import { types } from 'node:util';
import { runInThisContext } from 'node:vm';

/** Node's own global object. Under jest, `globalThis` is the test file's sandbox instead. */
export const host = runInThisContext('globalThis') as typeof globalThis;

export const OUR_NODES = join(__dirname, '../../nodes');

const { createRequire } = host.process.getBuiltinModule('node:module');

/**
 * Node's own `require`. What it loads needs no jest transform or ESM flag, and is loaded once per
 * worker where jest would load it again for each test file (n8n's engine is 1,800 files).
 */
export const hostRequire = createRequire(__filename);

/** A file of this pack, by its path under nodes/, loaded on first use. */
export function requireOurs<T>(path: string): T {
	// In a checkout the files are TypeScript, which only the test runner's `require` can load.
	const load = __filename.endsWith('.ts') ? require : hostRequire;
	return load(join(OUR_NODES, path));
}

/** The path of a module that the project under test has installed, or undefined. */
export function findInstalled(id: string): string | undefined {
	try {
		return hostRequire.resolve(id, { paths: [process.cwd(), __dirname] });
	} catch {
		return undefined;
	}
}

/** In n8n, a node's error is an `instanceof` the engine's Error. Make that hold across the sandbox. */
export function shareErrors(): void {
	for (const base of [Error, host.Error]) {
		Object.defineProperty(base, Symbol.hasInstance, {
			configurable: true,
			value(this: unknown, value: unknown) {
				if (this === base && types.isNativeError(value)) return true;
				return Function.prototype[Symbol.hasInstance].call(this, value);
			},
		});
	}
}

/** A deep copy out of this realm's arrays and objects, which `toStrictEqual` insists on. */
export function localCopy<T>(value: T): T {
	if (Array.isArray(value)) return Array.from(value, localCopy) as T;
	if (typeof value !== 'object' || value === null) return value;
	const prototype: unknown = Object.getPrototypeOf(value);
	if (prototype !== Object.prototype && prototype !== host.Object.prototype) return value;
	return Object.fromEntries(Object.entries(value).map(([key, v]) => [key, localCopy(v)])) as T;
}
