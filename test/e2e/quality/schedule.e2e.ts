import { type N8n, ollamaCredential, startN8n } from '../../../scripts/runtime';
import { callTool } from '../../kit/ollama/replies';
import { type ScriptedOllama, startOllama } from '../../kit/ollama/server';
import { orders } from '../../shared/quality/checking';
import { edit, example, Schedule } from './schedule';
import { csv, type Site, startSite } from './site';

let n8n: N8n;
let site: Site;
let ollama: ScriptedOllama;

beforeAll(async () => {
	site = await startSite();
	ollama = await startOllama(() => callTool('data_quality', {}, 'report'));
	n8n = await startN8n({ credentials: [ollamaCredential(ollama.url)] });
});

afterAll(async () => {
	await n8n?.stop();
	await ollama?.close();
	site?.close();
});

const inCents = (day: number) =>
	orders(day).map((row) => ({ ...row, price: Math.round(row.price * 100) }));

it('collects the pages of an API into one table', async () => {
	site.answer = (response, url) => {
		const page = Number(url.searchParams.get('page') ?? 1);
		const next = page < 3 ? `${site.url}/api?page=${page + 1}` : null;
		response
			.setHeader('content-type', 'application/json')
			.end(JSON.stringify({ next, results: orders(page, 40) }));
	};
	const workflow = example('paged-api.json', site);
	edit(workflow, 'Fetch Pages', { url: `${site.url}/api` });
	const [answer] = (await n8n.run(workflow)).output('Ollama Tool Agent');
	expect(answer).toMatchObject({
		status: 'answered',
		output: expect.stringContaining('all 120 rows'),
	});
});

describe('the published schedule', () => {
	let schedule: Schedule;

	it('is silent while the feed is good, and asks no model', async () => {
		const asked = ollama.requests.length;
		site.answer = csv(orders(1));
		schedule = new Schedule(n8n, site);
		await schedule.publish();
		for (const day of [1, 2, 3]) expect(await schedule.goodNight(csv(orders(day)))).toEqual([]);
		expect(ollama.requests).toHaveLength(asked);
	});

	it("alerts once when rows are lost, with the report and the agent's look at the table", async () => {
		const [alert, ...others] = await schedule.night(csv(orders(4, 90)));
		expect(others).toEqual([]);
		expect(alert.report).toMatchObject({ status: 'fail', rows: { total: 90, passed: 0 } });
		expect(alert.text).toMatch(
			/FAIL\*\* for orders.*the row count is 90.*From the agent.*all 90 rows.*200 is usual/s,
		);
		expect(await schedule.goodNight(csv(orders(5)))).toEqual([]);
	});

	it('alerts when the fetch fails, and when the file is unreadable or empty', async () => {
		expect(await schedule.night((response) => response.writeHead(503).end())).toMatchObject([
			{ status: 'error', text: expect.stringMatching(/503|unavailable/i) },
		]);
		const image = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
		expect(
			await schedule.night((response) => response.setHeader('content-type', 'text/csv').end(image)),
		).toMatchObject([{ status: 'error', text: expect.stringContaining('orders.csv') }]);
		expect(
			await schedule.night((response) =>
				response.setHeader('content-type', 'text/csv').end('id,price\n'),
			),
		).toMatchObject([{ status: 'fail', text: expect.stringContaining('the table is empty') }]);
	});

	it('remembers across a restart, and alerts with Ollama down', async () => {
		await n8n.restart();
		await ollama.close();
		expect(await schedule.goodNight(csv(orders(6)))).toEqual([]);
		const alerts = await schedule.night(csv(inCents(7)));
		expect(alerts).toMatchObject([
			{ status: 'fail', text: expect.stringMatching(/a typical price.*From the agent.*Ollama/s) },
		]);
		expect(alerts[0].report?.history.earlierRuns).toBeGreaterThanOrEqual(4);

		edit(schedule.workflow, 'Data Quality', {
			options: { acceptRun: alerts[0].report?.history.runId },
		});
	});

	it('shows an accepted change in the editor, and honours it in production', async () => {
		await n8n.rest('POST', `/workflows/${schedule.id}/deactivate`, {});
		await n8n.addWorkflow(schedule.workflow);
		site.answer = csv(inCents(8));
		const [report] = (await n8n.run(schedule.id, 'Every Night')).output('Data Quality');
		expect(report).toMatchObject({ status: 'pass', history: { earlierRuns: 1, saved: false } });

		await schedule.publish();
		expect(await schedule.goodNight(csv(inCents(8)))).toEqual([]);
		expect(await schedule.night(csv(orders(9)))).toMatchObject([{ status: 'fail' }]);
	});

	it('warns where its history is overwritten again and again', async () => {
		// A schedule that skips, such as every 6 hours, does this too slowly for a test.
		const jsCode = `const kept = $getWorkflowStaticData('global');
			for (const key of Object.keys(kept)) delete kept[key];
			return $input.all();`;
		await n8n.rest('POST', `/workflows/${schedule.id}/deactivate`, {});
		const forgetful = new Schedule(n8n, site);
		const { nodes, connections } = forgetful.workflow;
		nodes.push({
			name: 'Forget',
			type: 'n8n-nodes-base.code',
			typeVersion: 2,
			parameters: { jsCode },
		});
		connections.Forget = connections['Every Night'];
		connections['Every Night'] = { main: [[{ node: 'Forget', type: 'main', index: 0 }]] };
		await forgetful.publish();
		const alerts = [];
		for (const day of [10, 11, 12]) alerts.push(...(await forgetful.goodNight(csv(orders(day)))));
		expect(alerts.at(-1)).toMatchObject({
			status: 'warn',
			text: expect.stringContaining('keeps overwriting'),
		});
	});
});
