import { runInThisContext } from 'node:vm';

/** Node's own global object. Under jest, `globalThis` is the test file's sandbox instead. */
export const host = runInThisContext('globalThis') as typeof globalThis;

/**
 * Node's own `require`. What it loads needs no jest transform or ESM flag, and is loaded once per
 * worker where jest would load it again for each test file (n8n's engine is 1,800 files).
 */
export const hostRequire = host.process.getBuiltinModule('node:module').createRequire(__filename);
