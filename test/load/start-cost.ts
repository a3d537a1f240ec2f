import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureN8n } from '../../scripts/runtime';
import { run } from '../../scripts/runtime/processes';

export interface Loading {
	milliseconds: number;
	/** The third-party packages that came along with the node files. */
	libraries: string[];
}

// n8n has its own modules in memory before it comes to a community pack.
const SCRIPT = `
	const { LazyPackageDirectoryLoader } = require('n8n-core');
	const loader = new LazyPackageDirectoryLoader(process.argv[1]);
	const before = new Set(Object.keys(require.cache));
	const started = performance.now();
	loader.loadAll().then(() => {
		const milliseconds = performance.now() - started;
		const added = Object.keys(require.cache).filter((path) => !before.has(path));
		const names = added
			.filter((path) => !path.startsWith(require('fs').realpathSync(process.argv[1]) + '/dist/'))
			.map((path) => path.split('/node_modules/').at(-1).split('/')[0]);
		console.log(JSON.stringify({ milliseconds, libraries: [...new Set(names)] }));
	});`;

/** Loads an installed pack with n8n's own loader, in a new process. */
export async function measureLoading(packFolder: string): Promise<Loading> {
	const { node, script } = await ensureN8n();
	const env = {
		NODE_PATH: join(script, '../../..'),
		N8N_USER_FOLDER: join(packFolder, '../../../..'),
	};
	return JSON.parse(await run(node, ['-e', SCRIPT, packFolder], { cwd: tmpdir(), env }));
}
