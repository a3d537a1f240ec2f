// Installs the project's packages if they are missing or stale, so it can import none of them.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);
const read = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'));

function isInstalled() {
	// npm writes this file last.
	const receipt = 'node_modules/.package-lock.json';
	if (!existsSync(new URL(receipt, root))) return false;
	const installed = read(receipt).packages;
	const wanted = read('package-lock.json').packages;
	return Object.keys({ ...wanted[''].dependencies, ...wanted[''].devDependencies })
		.map((name) => `node_modules/${name}`)
		.every((path) => installed[path]?.version === wanted[path].version);
}

if (!process.features.require_module) {
	const { engines } = read('package.json');
	console.error(
		`This needs Node.js ${engines.node}, and this is ${process.version}. Install 24 from https://nodejs.org.`,
	);
	process.exit(1);
}

if (!isInstalled()) {
	console.error('Installing packages (about a minute, once)');
	const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund --loglevel=error', {
		cwd: fileURLToPath(root),
		stdio: ['ignore', 2, 2],
		shell: true,
	});
	process.exit(status ?? 1);
}
