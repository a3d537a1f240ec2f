import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import manifest from '../../package.json';
import {
	buildTarball,
	installPack,
	listExamples,
	ollamaCredential,
	PACK_NAME,
	packFolder,
	readExample,
	startN8n,
	type N8n,
} from '../../scripts/runtime';
import { run } from '../../scripts/runtime/processes';
import { fromConda } from '../../scripts/runtime/programs';
import { answer, callTool, callTools } from '../kit/ollama/replies';
import { startOllama } from '../kit/ollama/server';
import { measureLoading } from '../load/start-cost';
import { checkTipsExample } from './scripted-tips';
import {
	AGENT,
	aiNode,
	builtInAgent,
	chain,
	chatModel,
	chatModelCredential,
	ourAgent,
	ours,
	tips,
	trigger,
} from './workflows';

const OUR_TYPES = manifest.n8n.nodes
	.map((path) =>
		path.split('/')[2].replace(/^./, (letter) => `${PACK_NAME}.${letter.toLowerCase()}`),
	)
	.sort();

let n8n: N8n;
beforeAll(async () => {
	n8n = await startN8n();
});
afterAll(() => n8n?.stop());

async function served(path: string) {
	return await fetch(`${n8n.url}/${path}`, { headers: { cookie: n8n.session.cookie } });
}

async function types(kind: 'nodes' | 'credentials') {
	return await (await served(`types/${kind}.json`)).json();
}

async function ourNodes() {
	return (await types('nodes')).filter(({ name }) => OUR_TYPES.includes(name));
}

test('every node loads in a clean n8n, and the tips example runs', async () => {
	expect((await ourNodes()).map(({ name }) => name).sort()).toEqual(OUR_TYPES);
	await checkTipsExample(n8n);
});

test('the pack brings no copy of n8n, no native addon and no install step', async () => {
	const modules = join(packFolder(n8n.userFolder), 'node_modules');
	const found = await run('find', ['-L', modules, '-name', 'n8n-*', '-o', '-name', '*.node']);
	expect(found).toBe('');
	const hooks = /^((pre|post)?install|prepublish|(pre|post)prepare)$/;
	expect(Object.keys(manifest.scripts).filter((name) => hooks.test(name))).toEqual([]);
});

test('no library loads before a node first runs', async () => {
	expect((await measureLoading(packFolder(n8n.userFolder))).libraries).toEqual([]);
});

test('n8n serves the light and dark icon of every node and of the credential', async () => {
	const credential = (await types('credentials')).find(({ name }) => name === 'ollamaToolAgentApi');
	for (const { iconUrl } of [...(await ourNodes()), credential]) {
		for (const path of [iconUrl.light, iconUrl.dark]) {
			expect([path, await (await served(path)).text()]).toEqual([
				path,
				expect.stringMatching(/^<svg/),
			]);
		}
	}
});

test('every example imports, and uses only node types and versions that this n8n has', async () => {
	const known = (await types('nodes')).flatMap(({ name, version }) =>
		[version].flat().map((number) => `${name}@${number}`),
	);
	for (const example of listExamples().map(readExample)) {
		await n8n.addWorkflow(example);
		const used = example.nodes.map(({ type, typeVersion }) => `${type}@${typeVersion}`);
		expect(used.filter((type) => !known.includes(type))).toEqual([]);
	}
});

test("Describe gives the same result under our agent and under n8n's AI Agent 2 and 3", async () => {
	const describe = ours('Describe', 'toolDescribe');
	const question = 'Summarize tip';
	const workflows = [
		chain(
			'Ours',
			[trigger, tips, ourAgent(question, { options: { protocol: 'native' } })],
			[describe],
		),
		chain('Agent 2', [trigger, tips, builtInAgent(2.2, question)], [describe, chatModel]),
		chain('Agent 3', [trigger, tips, builtInAgent(3.1, question)], [describe, chatModel]),
	];
	const told: string[] = [];
	for (const workflow of workflows) {
		const ollama = await startOllama(({ tools }, index) =>
			index === 0 ? callTool(tools![0].function.name, { columns: ['tip'] }) : answer('Done.'),
		);
		await n8n.addCredential(ollamaCredential(ollama.url));
		await n8n.addCredential(chatModelCredential(ollama.url));
		expect((await n8n.run(workflow)).error).toBeUndefined();
		await ollama.close();
		told.push(ollama.requests[1].messages.findLast(({ role }) => role === 'tool')!.content);
	}
	expect(told[0]).toMatch(/244 rows.*median 2\.9/s);
	expect(told[1]).toContain(told[0]);
	expect(told[2]).toContain(told[0]);
});

test("two MCP toolkits and a tool with n8n's own zod offer five tools, by name, and they run", async () => {
	const codeTool = (name: string) =>
		aiNode(name, 'toolCode', 1.3, {
			description: `The ${name} tool`,
			jsCode: `return '${name} got ' + query.word`,
			specifyInputSchema: true,
			jsonSchemaExample: '{ "word": "text" }',
		});
	const toolkit = async (path: string, names: string[]) => {
		const server = {
			...aiNode('Server', 'mcpTrigger', 2, { path }),
			webhookId: crypto.randomUUID(),
		};
		await n8n.publish(await n8n.addWorkflow(chain(path, [server], names.map(codeTool))));
		return aiNode(path, 'mcpClientTool', 1.2, { endpointUrl: `${n8n.url}/mcp/${path}` });
	};
	const tools = [
		await toolkit('first', ['north', 'south']),
		await toolkit('second', ['east', 'west']),
		aiNode('Calculator', 'toolCalculator'),
	];
	const ollama = await startOllama(({ tools = [] }, index) => {
		const calls = tools.map(({ function: { name } }): [string, object] => [
			name,
			/calculator/i.test(name) ? { input: '6 * 7' } : { word: 'hello' },
		]);
		return index === 0 ? callTools(calls) : answer('It is 42.');
	});
	await n8n.addCredential(ollamaCredential(ollama.url));
	const agent = ourAgent('Try each tool', { options: { protocol: 'native' } });
	const execution = await n8n.run(chain('Toolkits', [trigger, agent], tools));
	await ollama.close();

	expect(execution.error).toBeUndefined();
	const offered = ollama.requests[0].tools!.map(
		({ function: { name, parameters } }) =>
			`${name.split('_').at(-1)!.toLowerCase()}(${Object.keys(parameters.properties!)})`,
	);
	expect(offered.sort()).toEqual([
		'calculator(input)',
		'east(word)',
		'north(word)',
		'south(word)',
		'west(word)',
	]);
	const [outcome] = execution.output(AGENT);
	expect(outcome).toMatchObject({ status: 'answered', output: 'It is 42.' });
	for (const name of ['north', 'south', 'east', 'west']) {
		expect(JSON.stringify(outcome.results)).toContain(`${name} got hello`);
	}
});

test('a check gives the same verdicts in the server and in a second process', async () => {
	const orders = ours('Orders', 'sampleData', { dataset: 'orders' });
	const id = await n8n.addWorkflow(chain('Check', [trigger, orders, ours('Check', 'dataQuality')]));
	await n8n.run(id);
	await n8n.command('execute', `--id=${id}`);
	const executions = await n8n.listExecutions(id);
	const [first, second] = await Promise.all(
		executions.map(async (one) => (await n8n.getExecution(one.id)).output('Check')[0]),
	);
	expect(first.checks).not.toHaveLength(0);
	expect(second).toMatchObject({ status: first.status, checks: first.checks });
});

test('plain require() loads the nodes on the oldest supported Node.js, and Describe runs', async () => {
	const version = manifest.engines.node.replace('>=', '');
	const node = await fromConda({
		name: 'node',
		folder: `node-${version}`,
		spec: `nodejs=${version}`,
		advice: `This test needs Node.js ${version}. Link it into the cache as node-${version}`,
	});
	const script = `
		for (const path of require('./package.json').n8n.nodes) require('./' + path);
		const items = [{ x: 1 }, { x: 2 }, { x: 6 }];
		require('${PACK_NAME}/testing').runTool('toolDescribe', {}, { items })
			.then(({ result }) => console.log(JSON.stringify(result)));`;
	const env = { NODE_PATH: join(__dirname, '../../node_modules'), HOME: n8n.userFolder };
	const printed = await run(node, ['-e', script], { cwd: packFolder(n8n.userFolder), env });
	expect(printed).toMatch(/3 rows.*mean 3\b/);
});

test('every node loads beside another pack, and after an upgrade', async () => {
	const other = packFolder(n8n.userFolder, 'n8n-nodes-neighbour');
	await n8n.restart(async () => {
		await writeNeighbour(other);
		await installPack(n8n.userFolder, await withNextVersion(await buildTarball(n8n.userFolder)));
	});
	expect((await types('nodes')).map(({ name }) => name)).toContain(
		'n8n-nodes-neighbour.toolDescribe',
	);
	const nodes = await ourNodes();
	expect(nodes.map(({ name }) => name).sort()).toEqual(OUR_TYPES);
	expect(nodes[0].communityNodePackageVersion).toBe('99.0.0');
	await checkTipsExample(n8n);
});

/** A pack whose node has the name of one of ours, and whose zod is not zod. */
async function writeNeighbour(folder: string) {
	const description = { name: 'toolDescribe', displayName: 'Describe', version: 1, group: [] };
	const files = {
		'package.json': JSON.stringify({
			name: 'n8n-nodes-neighbour',
			version: '1.0.0',
			n8n: { nodes: ['ToolDescribe.node.js'] },
		}),
		'ToolDescribe.node.js': `require('zod'); exports.ToolDescribe = class {
			description = { ...${JSON.stringify(description)}, inputs: [], outputs: [], properties: [] };
		};`,
		'../zod/index.js': '',
	};
	for (const [path, text] of Object.entries(files)) {
		await mkdir(join(folder, path, '..'), { recursive: true });
		await writeFile(join(folder, path), text);
	}
}

async function withNextVersion(tarball: string) {
	const cwd = n8n.userFolder;
	await run('tar', ['-xzf', tarball], { cwd });
	const path = join(cwd, 'package', 'package.json');
	const packed = JSON.parse(await readFile(path, 'utf8'));
	await writeFile(path, JSON.stringify({ ...packed, version: '99.0.0' }));
	await run('tar', ['-czf', tarball, 'package'], { cwd });
	return tarball;
}
