import type { Page } from 'playwright-core';

/** The forms of the lessons, as a student fills them in. */
export class FormPage {
	constructor(private readonly page: Page) {}

	async submit(): Promise<void> {
		await this.page.getByRole('button', { name: 'Submit' }).click();
	}

	async shows(text: string): Promise<void> {
		await this.page.getByText(text).first().waitFor();
	}

	async decide(decision: 'Approve' | 'Reject', feedback = ''): Promise<void> {
		await this.page.getByLabel(decision, { exact: true }).check();
		await this.page.getByLabel('Feedback for the model').fill(feedback);
		await this.submit();
	}

	async upload(name: string, text: string): Promise<void> {
		const file = { name, mimeType: 'text/csv', buffer: Buffer.from(text) };
		await this.page.locator('input[type=file]').setInputFiles(file);
	}

	/** The answer on the run's record. */
	async answer(): Promise<string> {
		return await this.page.locator('.answer').innerText();
	}
}
