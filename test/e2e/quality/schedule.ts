import type { INodeParameters } from 'n8n-workflow';
import { type N8n, readExample, type WorkflowFile } from '../../../scripts/runtime';
import type { Alert, Answer, Site } from './site';

export function edit(workflow: WorkflowFile, name: string, parameters: INodeParameters): void {
	const node = workflow.nodes.find((candidate) => candidate.name === name);
	if (!node) throw new Error(`The workflow has no node "${name}".`);
	Object.assign(node.parameters, parameters);
}

export function example(file: string, site: Site): WorkflowFile {
	const workflow = readExample(`quality/${file}`);
	if (file !== 'paged-api.json') edit(workflow, 'Send Alert', { url: `${site.url}/alerts` });
	return workflow;
}

/** The CSV example, published with two seconds in place of one night. */
export class Schedule {
	readonly workflow: WorkflowFile;
	id = '';

	constructor(
		private readonly n8n: N8n,
		private readonly site: Site,
		file = 'csv-on-a-schedule.json',
	) {
		this.workflow = example(file, site);
		edit(this.workflow, 'Fetch CSV', { url: `${site.url}/orders.csv` });
		edit(this.workflow, 'Every Night', {
			rule: { interval: [{ field: 'seconds', secondsInterval: 2 }] },
		});
	}

	async publish(): Promise<void> {
		this.id = await this.n8n.addWorkflow(this.workflow);
		await this.n8n.publish(this.id);
	}

	/** Serves a file that must raise no alert. Ticks between nights get it again, and change nothing. */
	async goodNight(answer: Answer): Promise<Alert[]> {
		return await this.night(answer, answer);
	}

	/** Serves an answer to one tick, and gives the alerts that followed. */
	async night(answer: Answer, afterwards = this.site.answer): Promise<Alert[]> {
		await new Promise<void>((served) => {
			this.site.answer = (response, url) => {
				this.site.answer = afterwards;
				answer(response, url);
				served();
			};
		});
		const executions = await this.n8n.listExecutions(this.id);
		for (const { id } of executions.filter(({ status }) => status !== 'success')) {
			const { status, error } = await this.n8n.waitFor(id);
			if (status === 'error') throw new Error(`Execution ${id} failed: ${error?.message}`);
		}
		return this.site.alerts.splice(0);
	}
}
