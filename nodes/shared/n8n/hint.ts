import type { IExecuteFunctions } from 'n8n-workflow';
import { html } from '../markup/html';

/** Shows a message over the node's output. The editor renders it as HTML, so it is escaped. */
export function addHint(context: IExecuteFunctions, text: string, type: 'info' | 'warning'): void {
	context.addExecutionHints({ message: html`${text}`.source, type, location: 'outputPane' });
}
