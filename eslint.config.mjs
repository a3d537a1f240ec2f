import { configWithoutCloudSupport } from '@n8n/node-cli/eslint';
import { defineConfig, globalIgnores } from 'eslint/config';

// Imports run from the nodes inward. Each folder of nodes/shared/ lists the others it may use.
const LAYERS = {
	markup: [],
	table: [],
	agent: [],
	ollama: ['agent'],
	record: ['agent', 'markup'],
	// An analysis implements the agent's tool interface.
	analyses: ['agent/tool', 'table', 'markup'],
	guide: ['agent', 'analyses', 'table'],
	quality: ['agent/tool', 'analyses', 'table', 'markup'],
};

const OUTWARD = {
	regex: '^(\\.\\./)+(test|scripts)/',
	message: 'The pack does not import its tests or scripts.',
};
const NODE_FOLDERS = { regex: '^(\\.\\./)+[A-Z]', message: 'What nodes share is in shared/.' };
const N8N = {
	regex: '^(n8n-|@n8n/|\\.{1,2}/(\\.\\./)*n8n/)',
	message: 'Only nodes/shared/n8n/ and node files know n8n.',
};
const OLLAMA = { regex: '^(ollama|undici)(/|$)', message: 'Only shared/ollama/ talks to Ollama.' };

function restrict(files, ...patterns) {
	const all = [OUTWARD, NODE_FOLDERS, ...patterns].map((one) => ({ ...one, caseSensitive: true }));
	return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns: all }] } };
}

function layer([name, allowed]) {
	const others = Object.keys(LAYERS).filter((other) => other !== name);
	const exceptions = allowed.map((path) => `(?!${path}\\b)`).join('');
	const direction = {
		regex: `^(\\.\\./)+${exceptions}(${others.join('|')})/`,
		message: `${name}/ may import only: ${allowed.join(', ') || 'the files beside it'}.`,
	};
	const client = name === 'ollama' ? [] : [OLLAMA];
	return restrict(`nodes/shared/${name}/**/*.ts`, N8N, direction, ...client);
}

export default defineConfig(
	globalIgnores(['coverage']),
	configWithoutCloudSupport,
	{
		files: ['package.json'],
		rules: {
			'@n8n/community-nodes/no-runtime-dependencies': 'off',
			// An install from a git URL builds only through `prepare`, which no other install runs.
			// test/e2e/loading.e2e.ts holds the rest of this rule.
			'@n8n/community-nodes/no-forbidden-lifecycle-scripts': 'off',
			// The project has no address of its own yet.
			'@n8n/community-nodes/valid-author': 'off',
			'@n8n/community-nodes/require-homepage': 'off',
		},
	},
	{
		rules: {
			// n8n's type allows only `true`, and a node used as a tool gets no table.
			'@n8n/community-nodes/node-usable-as-tool': 'off',
			// The compiler requires a default, and this rule cannot see one that is a constant.
			'n8n-nodes-base/node-param-default-missing': 'off',
		},
	},
	restrict('{nodes,credentials}/**/*.ts', OLLAMA),
	restrict('nodes/shared/**/*.ts', OLLAMA, N8N),
	restrict('nodes/shared/n8n/**/*.ts', OLLAMA),
	Object.entries(LAYERS).map(layer),
	{
		// These run outside n8n: they print, start programs and throw plain errors.
		files: ['scripts/**/*.ts', 'test/**/*.ts'],
		rules: {
			'no-console': 'off',
			'@n8n/community-nodes/no-dangerous-functions': 'off',
			'@n8n/community-nodes/require-node-api-error': 'off',
		},
	},
	{
		// Tests are not type-checked. The kit is shipped, so it counts as source.
		files: ['test/**/*.ts'],
		ignores: ['test/kit/**'],
		rules: {
			'@typescript-eslint/no-explicit-any': 'off',
			'@typescript-eslint/no-unused-vars': [
				'error',
				{ argsIgnorePattern: '^_', ignoreRestSiblings: true },
			],
		},
	},
);
