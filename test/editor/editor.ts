import { chromium, type Locator, type Page } from 'playwright-core';
import { Problem } from '../../nodes/shared/problem';
import type { N8nClient } from '../../scripts/runtime';
import { findOnPath } from '../../scripts/runtime/programs';

/** n8n's editor in headless Chromium, signed in and on an empty canvas. */
export async function openEditor(n8n: N8nClient): Promise<Editor> {
	const executablePath =
		process.env.CHROMIUM ?? findOnPath('chromium') ?? findOnPath('google-chrome');
	if (!executablePath) {
		throw new Problem('Chromium was not found', 'Install it, or set CHROMIUM to its path.');
	}
	const browser = await chromium.launch({ executablePath });
	const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
	const [name, value] = n8n.session.cookie.split('=');
	await context.addCookies([{ name, value, url: n8n.url }]);
	await context.route(
		(url) => url.origin !== n8n.url,
		(route) => route.abort(),
	);
	const page = await context.newPage();
	page.setDefaultTimeout(30_000);
	await page.goto(`${n8n.url}/workflow/new`);
	return new Editor(page);
}

export class Editor {
	constructor(readonly page: Page) {}

	part(testId: string): Locator {
		return this.page.locator(`[data-test-id="${testId}"]`);
	}

	node(name: string): Locator {
		return this.part('canvas-node').and(this.page.locator(`[data-node-name="${name}"]`));
	}

	/** Clicks the plus on one of a node's connectors. */
	async plus(name: string, type: 'main' | 'ai_tool'): Promise<void> {
		const side = type === 'main' ? 'output' : 'input';
		await this.part(`canvas-node-${side}-handle`)
			.and(this.page.locator(`[data-node-name="${name}"][data-connection-type="${type}"]`))
			.locator('[data-test-id="canvas-handle-plus"]')
			.click();
	}

	/** Picks a node from the open panel. */
	async pick(name: string): Promise<void> {
		await this.part('node-creator-search-bar').fill(name);
		const exactly = { has: this.page.getByText(name, { exact: true }) };
		await this.part('item-iterator-item').filter(exactly).first().click();
		// A community node shows its details first, except in the Tools panel.
		const add = this.page.getByText('Add to workflow');
		await add.or(this.part('ndv-close-button')).first().waitFor();
		if (await add.isVisible()) await add.click();
	}

	async closeNode(): Promise<void> {
		await this.part('ndv-close-button').click();
	}

	async close(): Promise<void> {
		await this.page.context().browser()?.close();
	}
}
