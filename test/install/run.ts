// Follows each route in docs/install.md from the last commit, and runs the tips example after it.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Problem } from '../../nodes/shared/problem';
import { main, packFolder, projectRoot, startN8n } from '../../scripts/runtime';
import { run } from '../../scripts/runtime/processes';
import { step } from '../../scripts/runtime/progress';
import { checkTipsExample } from '../e2e/scripted-tips';

const OLDEST_N8N = '1.115.3';

const ROUTES: Record<string, (folder: string) => Promise<void>> = {
	async tarball(folder) {
		const clone = join(folder, 'clone');
		await run('git', ['clone', '--quiet', projectRoot, clone]);
		const printed = await run('npm', ['run', '--silent', 'tarball'], { cwd: clone });
		await installAndRun(folder, join(clone, printed.trim().split('\n').at(-1) ?? ''));
	},
	git: (folder) => installAndRun(folder, `git+${pathToFileURL(projectRoot)}`),
	async oldest(userFolder) {
		const n8n = await startN8n({ userFolder, version: OLDEST_N8N });
		await checkTipsExample(n8n);
		await n8n.stop();
	},
};

main(async () => {
	const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROUTES);
	if (names.some((name) => !Object.hasOwn(ROUTES, name))) {
		throw new Problem('Usage: npm run test:install -- [tarball] [git] [oldest]');
	}
	for (const name of names) {
		const folder = await mkdtemp(join(tmpdir(), 'install-'));
		await step(`Route: ${name}`, () => ROUTES[name](folder));
		await rm(folder, { recursive: true });
		console.log(`${name}: the tips example runs`);
	}
});

async function installAndRun(userFolder: string, source: string): Promise<void> {
	// `npm run` passes this project's npm settings on, and a user has none of them.
	const env = { ...process.env, npm_config_ignore_scripts: undefined };
	const prefix = join(userFolder, '.n8n', 'nodes');
	await run('npm', ['install', '--prefix', prefix, '--legacy-peer-deps', source], {
		cwd: userFolder,
		env,
	});
	assert.ok(
		!existsSync(packFolder(userFolder, 'n8n-workflow')),
		'A second n8n-workflow came along',
	);
	const n8n = await startN8n({ userFolder, pack: false });
	await checkTipsExample(n8n);
	await n8n.stop();
}
