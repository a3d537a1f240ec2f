// Builds the tips workflow by clicking, as a student would, and runs it.
// With --model NAME a real model answers, and the picture becomes the README's.
import assert from 'node:assert/strict';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import {
	ensureModel,
	ensureOllama,
	main,
	ollamaCredential,
	projectRoot,
	startN8n,
	type OllamaServer,
} from '../../scripts/runtime';
import { TIPS_CALLS } from '../e2e/scripted-tips';
import { callTools } from '../kit/ollama/replies';
import { startOllama } from '../kit/ollama/server';
import { openEditor, type Editor } from './editor';

const AGENT = 'Ollama Tool Agent';
const TOOLS = ['Aggregate', 'Missing Values'];
const QUESTION = 'Which day has the highest average tip? Also, are there any missing values?';

main(async () => {
	const { model } = parseArgs({ options: { model: { type: 'string' } } }).values;
	const ollama = await (model ? realOllama(model) : scriptedOllama());
	const n8n = await startN8n({ credentials: [ollamaCredential(ollama.url)] });
	const editor = await openEditor(n8n);
	const scratch = join(tmpdir(), 'editor.png');
	try {
		await build(editor, model ?? 'scripted');
		await runAndCheck(editor);
		if (model) await editor.page.screenshot({ path: join(projectRoot, 'docs/images/editor.png') });
		console.log('The workflow ran, with icons, the model list and the tool runs showing.');
	} finally {
		await editor.page.screenshot({ path: scratch });
		console.log(`The last screen is in ${scratch}`);
		await editor.close();
		await Promise.all([n8n.stop(), ollama.stop()]);
	}
});

async function build(editor: Editor, model: string): Promise<void> {
	await editor.part('node-creator-plus-button').click();
	await editor.pick('Sample Data');
	await editor.closeNode();

	await editor.plus('Sample Data', 'main');
	await editor.pick(AGENT);
	await editor.part('rlc-input').click();
	await editor.part('rlc-item').filter({ hasText: model }).first().click();
	await editor.part('parameter-input-prompt').locator('textarea').fill(QUESTION);
	await editor.closeNode();

	for (const tool of TOOLS) {
		await editor.plus(AGENT, 'ai_tool');
		await editor.pick(tool);
		await editor.closeNode();
	}
}

async function runAndCheck(editor: Editor): Promise<void> {
	await editor.part('execute-workflow-button').click();
	await editor.part('logs-overview-header').click();
	const finished = '[data-test-id="canvas-node-status-success"]';
	await editor.node(AGENT).locator(finished).waitFor({ timeout: 600_000 });

	for (const name of ['Sample Data', AGENT, ...TOOLS]) {
		const icon = editor.node(name).locator('img');
		const width = await icon.evaluate((image: { naturalWidth: number }) => image.naturalWidth);
		assert.ok(width > 0, `${name} has no icon`);
	}
	const logEntry = (name: string) => editor.page.getByRole('treeitem').filter({ hasText: name });
	for (const tool of TOOLS) await logEntry(tool).first().waitFor();
	await logEntry(AGENT).first().click();
	await editor
		.part('log-details')
		.getByText(/Sun\D*3\.2[56]/)
		.first()
		.waitFor();
	// The schema view gives the answer the width of the panel.
	await editor.part('log-details').getByText('status').first().hover();
	await editor.part('ndv-run-data-display-mode').getByRole('radio').first().click();
	await editor.part('tidy-up-button').click();
	await editor.part('zoom-to-fit').click();
}

async function realOllama(model: string): Promise<OllamaServer> {
	const ollama = await ensureOllama();
	await ensureModel(model, ollama.url);
	return ollama;
}

async function scriptedOllama(): Promise<OllamaServer> {
	const ollama = await startOllama([callTools(TIPS_CALLS, 'report')]);
	return { url: ollama.url, stop: () => ollama.close() };
}
