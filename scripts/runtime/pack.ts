import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cachePath, projectRoot } from './cache';
import { run } from './processes';
import { step } from './progress';

export const PACK_NAME = 'n8n-nodes-ollama-tool-agent';

// What n8n's installer passes, in community-packages.service.js.
const INSTALL_ARGUMENTS = [
	'install',
	'--audit=false',
	'--fund=false',
	'--bin-links=false',
	'--install-strategy=shallow',
	'--ignore-scripts=true',
	'--package-lock=false',
];

/** `quickBuild` neither checks nor declares types. */
type BuildTask = 'quickBuild' | 'build';

export async function buildInto(folder: string, task: BuildTask = 'quickBuild'): Promise<void> {
	const gulp = join(projectRoot, 'node_modules', 'gulp', 'bin', 'gulp.js');
	await run(process.execPath, [gulp, task], {
		cwd: projectRoot,
		env: { ...process.env, BUILD_FOLDER: folder },
	});
}

/** Builds the checkout into a tarball in `folder`, leaving the checkout's own dist/ alone. */
export async function buildTarball(folder: string, task?: BuildTask): Promise<string> {
	const staged = await mkdtemp(join(folder, 'pack-'));
	for (const file of ['package.json', 'LICENSE']) {
		await copyFile(join(projectRoot, file), join(staged, file));
	}
	await buildInto(join(staged, 'dist'), task);
	const packArguments = ['pack', '--silent', '--ignore-scripts', '--pack-destination', folder];
	const name = await run('npm', packArguments, { cwd: staged });
	await rm(staged, { recursive: true });
	return join(folder, name.trim());
}

export function packFolder(userFolder: string, name = PACK_NAME): string {
	return join(userFolder, '.n8n', 'nodes', 'node_modules', name);
}

/** Installs or replaces a pack as n8n's installer does, but keeps its dependencies for next time. */
export async function installPack(userFolder: string, tarball?: string): Promise<string> {
	await mkdir(userFolder, { recursive: true });
	const archive = tarball ?? (await step('Building the pack', () => buildTarball(userFolder)));
	const manifest = JSON.parse(await run('tar', ['-xzOf', archive, 'package/package.json']));
	const folder = packFolder(userFolder, manifest.name);
	await rm(folder, { recursive: true, force: true });
	await mkdir(folder, { recursive: true });
	await run('tar', ['-xzf', archive, '-C', folder, '--strip-components=1']);
	for (const kind of ['dev', 'peer', 'optional']) delete manifest[`${kind}Dependencies`];
	await writeFile(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
	if (manifest.dependencies) {
		await symlink(await installDependencies(manifest.dependencies), join(folder, 'node_modules'));
	}
	return folder;
}

async function installDependencies(dependencies: Record<string, string>): Promise<string> {
	const manifest = JSON.stringify({ dependencies });
	const key = createHash('sha256').update(manifest).digest('hex').slice(0, 16);
	const folder = cachePath('pack-dependencies', key);
	if (!existsSync(folder)) {
		const draft = `${folder}.${process.pid}`;
		await mkdir(draft, { recursive: true });
		await writeFile(join(draft, 'package.json'), manifest);
		await step("Installing the pack's dependencies", () =>
			run('npm', INSTALL_ARGUMENTS, { cwd: draft }),
		);
		// Another process may have finished the same install meanwhile.
		await (existsSync(folder) ? rm(draft, { recursive: true }) : rename(draft, folder));
	}
	return join(folder, 'node_modules');
}
