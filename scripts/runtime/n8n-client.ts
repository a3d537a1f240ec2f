import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'flatted';
import type { IConnections, IDataObject, INode, IPinData, IRunData } from 'n8n-workflow';
import { Problem } from '../../nodes/shared/problem';

export interface WorkflowFile {
	id?: string;
	name: string;
	nodes: Array<Pick<INode, 'name' | 'type' | 'typeVersion' | 'parameters'> & Partial<INode>>;
	connections: IConnections;
	settings?: IDataObject;
	pinData?: IPinData;
}

export interface Credential {
	/** The id by which workflow files refer to it. */
	id: string;
	name: string;
	type: string;
	data: IDataObject;
}

export interface Execution {
	id: string;
	status: string;
	error?: { message: string; description?: string | null };
	/** Every run of every node, with its `executionTime`. */
	runData: IRunData;
	milliseconds: number;
	/** The JSON of the items that a node's last run sent out. */
	output(node: string, outputIndex?: number): IDataObject[];
}

/** All that another process needs to drive the same n8n. */
export interface N8nSession {
	url: string;
	cookie: string;
}

type Stored = WorkflowFile & { id: string; versionId: string };

/** Drives a running n8n through the editor's own REST interface. */
export class N8nClient {
	private readonly credentialIds = new Map<string, string>();

	constructor(readonly session: N8nSession) {}

	get url(): string {
		return this.session.url;
	}

	async rest<T>(method: string, path: string, body?: unknown): Promise<T> {
		const response = await fetch(`${this.url}/rest${path}`, {
			method,
			headers: { cookie: this.session.cookie, 'content-type': 'application/json' },
			body: JSON.stringify(body),
		});
		const text = await response.text();
		if (!response.ok) throw new Problem(`n8n refused ${method} ${path}: ${text.slice(0, 1000)}`);
		return JSON.parse(text).data;
	}

	/** Saves a credential, over one of the same name and type. Later workflows are pointed at it. */
	async addCredential({ id, ...credential }: Credential): Promise<string> {
		const known = await this.rest<Credential[]>('GET', '/credentials');
		const old = known.find(
			({ name, type }) => name === credential.name && type === credential.type,
		);
		const saved = old
			? await this.rest<Credential>('PATCH', `/credentials/${old.id}`, credential)
			: await this.rest<Credential>('POST', '/credentials', credential);
		this.credentialIds.set(id, saved.id);
		return saved.id;
	}

	/** Saves a workflow, over one of the same id, and gives its id. */
	async addWorkflow(workflow: WorkflowFile): Promise<string> {
		const { id, name, connections, pinData } = workflow;
		const nodes = structuredClone(workflow.nodes).map((node, index) => {
			for (const credential of Object.values(node.credentials ?? {})) {
				credential.id = this.credentialIds.get(credential.id ?? '') ?? credential.id;
			}
			return { id: crypto.randomUUID(), position: [index * 220, 0], ...node };
		});
		const settings = { executionOrder: 'v1', ...workflow.settings };
		const body = { name, nodes, connections, settings, pinData };
		const saved =
			id && (await this.hasWorkflow(id))
				? await this.rest<Stored>('PATCH', `/workflows/${id}?forceSave=true`, body)
				: await this.rest<Stored>('POST', '/workflows', { ...body, id, active: false });
		return saved.id;
	}

	async hasWorkflow(id: string): Promise<boolean> {
		return (await this.rest<Stored[]>('GET', '/workflows')).some((known) => known.id === id);
	}

	async getWorkflow(id: string): Promise<Stored> {
		return await this.rest<Stored>('GET', `/workflows/${id}`);
	}

	/** Turns on a workflow's webhooks and schedules. */
	async publish(id: string): Promise<void> {
		const { versionId } = await this.getWorkflow(id);
		await this.rest('POST', `/workflows/${id}/activate`, { versionId });
		// n8n registers the triggers after it has replied.
		const progress = () =>
			this.rest<{ status: string }>('GET', `/workflows/${id}/publication-status`);
		while ((await progress()).status === 'in_progress') await sleep(50);
	}

	/** Presses Execute on a saved workflow, or on a new one, and waits for the end. */
	async run(workflow: string | WorkflowFile, trigger?: string): Promise<Execution> {
		const id = typeof workflow === 'string' ? workflow : await this.addWorkflow(workflow);
		return await this.waitFor(await this.start(id, trigger));
	}

	/** Presses Execute and gives the execution's id at once. */
	async start(id: string, trigger?: string): Promise<string> {
		const workflowData = await this.getWorkflow(id);
		const name =
			trigger ?? workflowData.nodes.find((node) => node.type.endsWith('.manualTrigger'))?.name;
		if (!name) throw new Problem(`Workflow ${id} has no Manual Trigger. Name another trigger.`);
		// n8n 1 runs the workflow in the request, and n8n 2 the saved one.
		const body = { workflowData, triggerToStartFrom: { name } };
		const run = await this.rest<{ executionId?: string }>('POST', `/workflows/${id}/run`, body);
		if (!run.executionId) throw new Problem(`"${name}" waits for a request. Publish the workflow.`);
		return run.executionId;
	}

	/** Waits until an execution ends or pauses. */
	async waitFor(id: string): Promise<Execution> {
		for (let pause = 25; ; pause = Math.min(pause * 1.5, 1000)) {
			const execution = await this.getExecution(id);
			if (!['new', 'running'].includes(execution.status)) return execution;
			await sleep(pause);
		}
	}

	async getExecution(id: string): Promise<Execution> {
		type Row = Record<'status' | 'data' | 'startedAt' | 'stoppedAt', string>;
		const row = await this.rest<Row>('GET', `/executions/${id}`);
		const { runData = {}, error }: Partial<Execution> = parse(row.data)?.resultData ?? {};
		return {
			id,
			status: row.status,
			error,
			runData,
			milliseconds: Date.parse(row.stoppedAt) - Date.parse(row.startedAt),
			output(node, outputIndex = 0) {
				const [outputs] = Object.values(runData[node]?.at(-1)?.data ?? {});
				return outputs?.[outputIndex]?.map((item) => item.json) ?? [];
			},
		};
	}

	/** A workflow's executions, oldest first. */
	async listExecutions(workflowId: string): Promise<Array<{ id: string; status: string }>> {
		const filter = encodeURIComponent(JSON.stringify({ workflowId }));
		type Page = { results: Array<{ id: string; status: string }> };
		const { results } = await this.rest<Page>('GET', `/executions?limit=100&filter=${filter}`);
		return results.toSorted((a, b) => Number(a.id) - Number(b.id));
	}
}
