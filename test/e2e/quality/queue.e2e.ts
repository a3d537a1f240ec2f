import { Client } from 'pg';
import {
	type N8n,
	ollamaCredential,
	type Postgres,
	startN8n,
	startPostgres,
	startRedis,
} from '../../../scripts/runtime';
import type { Service } from '../../../scripts/runtime/processes';
import { callTool } from '../../kit/ollama/replies';
import { startOllama } from '../../kit/ollama/server';
import { orders } from '../../shared/quality/checking';
import { edit, example, Schedule } from './schedule';
import { csv, type Site, startSite } from './site';

const stops: Array<() => unknown> = [];
let n8n: N8n;
let site: Site;
let postgres: Postgres;
let workers: Service[];

beforeAll(async () => {
	site = await startSite();
	stops.push(site.close);
	const ollama = await startOllama(() => callTool('data_quality', {}, 'report'));
	stops.push(() => ollama.close());
	postgres = await startPostgres();
	stops.push(postgres.stop);
	const redis = await startRedis();
	stops.push(redis.stop);
	const { host, port, user, password, database } = postgres.connection;
	n8n = await startN8n({
		credentials: [
			ollamaCredential(ollama.url),
			{ id: 'postgres', name: 'Postgres', type: 'postgres', data: postgres.connection },
		],
		env: {
			EXECUTIONS_MODE: 'queue',
			QUEUE_BULL_REDIS_HOST: redis.host,
			QUEUE_BULL_REDIS_PORT: String(redis.port),
			N8N_ENCRYPTION_KEY: 'shared by the main process and its workers',
			DB_TYPE: 'postgresdb',
			DB_POSTGRESDB_HOST: host,
			DB_POSTGRESDB_PORT: String(port),
			DB_POSTGRESDB_USER: user,
			DB_POSTGRESDB_PASSWORD: password,
			DB_POSTGRESDB_DATABASE: database,
			DB_POSTGRESDB_SCHEMA: 'n8n',
		},
	});
	stops.push(n8n.stop);
	workers = await Promise.all([n8n.startWorker(), n8n.startWorker()]);
	stops.push(() => Promise.all(workers.map((worker) => worker.stop())));
});

afterAll(async () => {
	for (const stop of stops.reverse()) await stop();
});

it('alerts on exactly the bad runs of a schedule that two workers share', async () => {
	site.answer = csv(orders(1));
	const schedule = new Schedule(n8n, site, 'csv-in-queue-mode.json');
	await schedule.publish();
	for (const day of [1, 2, 3]) expect(await schedule.goodNight(csv(orders(day)))).toEqual([]);
	const doubled = [...orders(4), ...orders(4).slice(0, 9)];
	expect(await schedule.night(csv(doubled))).toMatchObject([
		{ status: 'warn', text: expect.stringMatching(/9 rows.*From the agent.*all 209 rows/s) },
	]);
	for (const worker of workers) expect(worker.log()).toContain('Worker finished execution');

	// Whichever worker wrote the history, the one that is left has to find it.
	await workers[0].stop();
	expect(await schedule.goodNight(csv(orders(5)))).toEqual([]);
	expect(await schedule.night(csv(orders(6, 90)))).toMatchObject([{ status: 'fail' }]);
	await n8n.rest('POST', `/workflows/${schedule.id}/deactivate`, {});
});

describe('the Postgres example', () => {
	let database: Client;
	const rowsOf = async (query: string) => (await database.query(query)).rows;

	beforeAll(async () => {
		database = new Client(postgres.connection);
		await database.connect();
		stops.push(() => database.end());
		await database.query('CREATE TABLE orders (order_id int, amount numeric, status text)');
	});

	async function night(rows: object[], query?: string) {
		await database.query('TRUNCATE orders');
		await database.query(
			'INSERT INTO orders SELECT * FROM json_populate_recordset(null::orders, $1)',
			[JSON.stringify(rows)],
		);
		const workflow = example('postgres-with-quarantine.json', site);
		if (query) edit(workflow, 'Read Orders', { query });
		expect((await n8n.run(workflow, 'Every Night')).error).toBeUndefined();
		return site.alerts.splice(0);
	}

	const good = (day: number, count?: number) =>
		orders(day, count).map(({ id, price }, index) => ({
			order_id: id,
			amount: price,
			status: index % 2 ? 'new' : 'paid',
		}));

	it('keeps its history in a table, and quarantines a bad row as it was', async () => {
		expect([...(await night(good(1))), ...(await night(good(2)))]).toEqual([]);
		const bad = { order_id: 1, amount: -5, status: `it's $1, "odd"` };
		expect(await night([...good(3), bad])).toMatchObject([
			{ status: 'warn', report: { history: { earlierRuns: 2 } } },
		]);
		expect(await rowsOf('SELECT dataset, reasons, data FROM quality_quarantine')).toEqual([
			{
				dataset: 'orders',
				reasons: expect.arrayContaining(['amount out of range (expected: amount is at least 0)']),
				data: { ...bad, amount: '-5' },
			},
		]);
		expect(await rowsOf('SELECT dataset FROM quality_history')).toEqual([{ dataset: 'orders' }]);
	});

	it('alerts once on an empty table, and once on a query that fails', async () => {
		expect(await night([])).toMatchObject([
			{ status: 'fail', text: expect.stringContaining('the table is empty') },
		]);
		expect(await night([], 'SELECT * FROM gone')).toMatchObject([
			{ status: 'error', text: expect.stringContaining('gone') },
		]);
	});
});
