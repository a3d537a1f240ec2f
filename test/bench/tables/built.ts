import { createRequire } from 'node:module';
import { join } from 'node:path';
import { projectRoot } from '../../../scripts/runtime/cache';
import { ensureN8n } from '../../../scripts/runtime/n8n-install';
import { run } from '../../../scripts/runtime/processes';

// Inside the checkout, so that the pack's dependencies are found.
export const BUILD_FOLDER = join(projectRoot, 'node_modules', '.cache', 'bench-build');

/** A module of nodes/shared as users run it. tsx's own translation is slower in hot loops. */
export function built<Module>(path: string): Module {
	return createRequire(__filename)(join(BUILD_FOLDER, 'nodes', 'shared', path));
}

/** Runs a script that times the built pack, on the Node.js that n8n runs on, and gives its JSON. */
export async function runSide<Result>(script: string, ...args: string[]): Promise<Result> {
	const { node } = await ensureN8n();
	return JSON.parse(await run(node, ['--import', 'tsx', script, ...args]));
}
