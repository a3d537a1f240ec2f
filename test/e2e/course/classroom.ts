import {
	ollamaCredential,
	readExample,
	startN8n,
	type Execution,
	type N8n,
	type WorkflowFile,
} from '../../../scripts/runtime';
import { startOllama, type ScriptedOllama } from '../../kit/ollama/server';
import type { Reply } from '../../kit/ollama/turn';

export const LESSON_AGENT = 'Ollama Tool Agent';

/** The n8n that the course's tests share, with a scripted model behind its Ollama credential. */
export class Classroom {
	n8n!: N8n;
	ollama?: ScriptedOllama;

	async open(): Promise<void> {
		this.n8n = await startN8n();
	}

	async script(...replies: Reply[]): Promise<ScriptedOllama> {
		this.ollama = await startOllama(replies);
		await this.n8n.addCredential(ollamaCredential(this.ollama.url));
		return this.ollama;
	}

	/** Throws if the script ran dry. */
	async endScript(): Promise<void> {
		const { ollama } = this;
		this.ollama = undefined;
		await ollama?.close();
	}

	async run(workflow: string | WorkflowFile): Promise<Execution> {
		const execution = await this.n8n.run(
			typeof workflow === 'string' ? readExample(workflow) : workflow,
		);
		expect(execution.error).toBeUndefined();
		return execution;
	}

	/** Publishes a workflow that starts with a form or a chat. */
	async publish(workflow: WorkflowFile): Promise<{ id: string; address: string }> {
		const trigger = workflow.nodes.find(({ type }) => /\.(form|chat)Trigger$/.test(type))!;
		const isChat = trigger.type.endsWith('chatTrigger');
		// A lesson's chat opens only in the editor.
		if (isChat) trigger.parameters.public = true;
		const id = await this.activate(workflow);
		const path = isChat ? `webhook/${trigger.webhookId}/chat` : `form/${trigger.webhookId}`;
		return { id, address: `${this.n8n.url}/${path}` };
	}

	async activate(workflow: WorkflowFile): Promise<string> {
		const id = await this.n8n.addWorkflow(workflow);
		await this.n8n.publish(id);
		return id;
	}

	async lastExecution(workflowId: string): Promise<Execution> {
		const executions = await this.n8n.listExecutions(workflowId);
		return await this.n8n.waitFor(executions.at(-1)!.id);
	}
}

export function nodeOf(workflow: WorkflowFile, name: string): any {
	return workflow.nodes.find((node) => node.name === name);
}

/** Sends a chat message, and gives the pieces of text that were streamed back. */
export async function chat(address: string, chatInput: string, sessionId = 'a'): Promise<string[]> {
	const response = await fetch(address, {
		method: 'POST',
		headers: { 'content-type': 'application/json' },
		body: JSON.stringify({ action: 'sendMessage', sessionId, chatInput }),
	});
	const chunks = (await response.text())
		.split('\n')
		.filter(Boolean)
		.map((line) => JSON.parse(line));
	return chunks.filter(({ type }) => type === 'item').map(({ content }) => content);
}
