import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { projectRoot } from '../../../scripts/runtime/cache';
import { buildTarball } from '../../../scripts/runtime/pack';
import { run } from '../../../scripts/runtime/processes';

const page = readFileSync(join(projectRoot, 'docs/testing.md'), 'utf8');
const blocks = new Map(
	[...page.matchAll(/^```\w+ title="(.+)"\n([^]*?)^```$/gm)].map(([, title, code]) => [
		title,
		code,
	]),
);

// `npm run` passes on this checkout's settings and programs, which a new project would not have.
const env = {
	...Object.fromEntries(
		Object.entries(process.env).filter(
			([name]) => !/^(JEST_|npm_(config_(local_prefix|ignore_scripts)|package))/.test(name),
		),
	),
	PATH: process.env.PATH.split(':')
		.filter((path) => !path.startsWith(projectRoot))
		.join(':'),
	npm_config_prefer_offline: 'true',
	npm_config_audit: 'false',
};

let root;
let tarball;

beforeAll(async () => {
	root = await mkdtemp(join(tmpdir(), 'kit-user-'));
	tarball = await buildTarball(root, 'build');
});
afterAll(() => rm(root, { recursive: true, force: true }));

async function follow(project, title) {
	const commands = blocks.get(title).replace(/\/path\/to\/\S+/, tarball);
	return await run('sh', ['-ec', `exec 2>&1\n${commands}`], { cwd: join(root, project), env });
}

const save = (project, name, title = name) =>
	writeFile(join(root, project, name), blocks.get(title));

test('a new CommonJS project follows the page, and its tests pass', async () => {
	await mkdir(join(root, 'commonjs'));
	await follow('commonjs', 'Install');
	for (const name of ['jest.config.json', 'ToolConvert.node.ts', 'ToolConvert.test.ts']) {
		await save('commonjs', name);
	}
	expect(await follow('commonjs', 'Test')).toMatch(/Tests: +2 passed, 2 total/);
});

test('so does an ESM project', async () => {
	// Up to here the steps are the same, and the install is the slow one.
	await rename(join(root, 'commonjs'), join(root, 'esm'));
	await follow('esm', 'ESM');
	await save('esm', 'jest.config.json', 'ESM jest.config.json');
	const isEsm = "test('runs as ESM', () => expect(typeof require).toBe('undefined'));";
	await writeFile(join(root, 'esm', 'esm.test.js'), isEsm);
	expect(await follow('esm', 'Test')).toMatch(/Tests: +3 passed, 3 total/);
});
