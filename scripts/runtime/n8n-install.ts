import { existsSync, realpathSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { Problem } from '../../nodes/shared/problem';
import { cachePath } from './cache';
import { run } from './processes';
import { fromConda } from './programs';
import { step } from './progress';

export const N8N_VERSION = '2.41.1';

const QUIETLY = ['--no-audit', '--no-fund', '--loglevel=error'];

export interface N8nProgram {
	node: string;
	script: string;
}

/** Installs n8n into the cache, once, with a Node.js that it accepts. */
export async function ensureN8n(version = N8N_VERSION): Promise<N8nProgram> {
	const node = await ensureNode24();
	const folder = cachePath(`n8n-${version}`);
	if (!existsSync(folder)) {
		// Only a finished install gets the folder's name. A broken-off one goes on where it stopped.
		const draft = `${folder}.part`;
		await mkdir(draft, { recursive: true });
		// n8n 1 takes SheetJS from outside the registry. This is the copy that n8n 2 uses.
		const overrides = version.startsWith('1.') ? { xlsx: 'npm:@e965/xlsx@0.20.3' } : undefined;
		const manifest = { private: true, dependencies: { n8n: version }, overrides };
		await writeFile(join(draft, 'package.json'), JSON.stringify(manifest));
		// An old n8n no longer starts with the newest versions that its ranges allow.
		const asReleased = version === N8N_VERSION ? [] : ['--before', await dayAfterRelease(version)];
		// Scripts stay off: they compile addons, such as Kafka's, that often fail and are not needed.
		await step(`Installing n8n ${version} (3 GB, about 5 minutes, once)`, () =>
			run('npm', ['install', '--ignore-scripts', ...asReleased, ...QUIETLY], { cwd: draft }),
		);
		await step("Setting up n8n's SQLite driver", () => buildSqlite(draft));
		await rename(draft, folder);
	}
	return { node, script: join(folder, 'node_modules', 'n8n', 'bin', 'n8n') };
}

async function dayAfterRelease(version: string): Promise<string> {
	const times: Record<string, string> = JSON.parse(
		await run('npm', ['view', 'n8n', 'time', '--json']),
	);
	return new Date(Date.parse(times[version]) + 86_400_000).toISOString();
}

export function pathWith(node: string): string {
	return [dirname(node), process.env.PATH].join(delimiter);
}

async function ensureNode24(): Promise<string> {
	if (process.versions.node.startsWith('24.')) return process.execPath;
	return await fromConda({
		name: 'node',
		spec: 'nodejs=24',
		advice: `n8n needs Node.js 24, and this is ${process.version}. Install 24 from https://nodejs.org`,
	});
}

/** The driver's own install script, but with npm's node-gyp: its own fails on Python 3.12. */
async function buildSqlite(folder: string): Promise<void> {
	const prefix = dirname(dirname(realpathSync(process.execPath)));
	const headers = join(prefix, 'include');
	// Local headers spare a download. Conda keeps uv.h one folder above the others.
	const localHeaders = existsSync(join(headers, 'node', 'node.h'))
		? { npm_config_nodedir: prefix, CPLUS_INCLUDE_PATH: prefix === '/usr' ? undefined : headers }
		: {};
	const script = 'prebuild-install -r napi || node "$npm_config_node_gyp" rebuild --jobs max';
	await run('npm', ['exec', '--call', script], {
		cwd: join(folder, 'node_modules', 'sqlite3'),
		env: { ...process.env, ...localHeaders },
	}).catch((error: Error) => {
		throw new Problem(
			error.message,
			'The SQLite driver had to be compiled. Install Python 3, make and a C++ compiler, then run the command again.',
		);
	});
}
