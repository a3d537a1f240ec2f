import { Client } from 'pg';
import type { N8n, Postgres } from '../../../scripts/runtime';
import { AGENT, CONTEXT_SIZE, link, QUESTION, type Contender, type Side } from './side';
import type { BenchTable, Cell } from './table';

const INSTRUCTIONS = `You answer questions about one PostgreSQL table.
Always call the run_sql tool first, with one SELECT query that computes the answer. Never guess a number, and never answer from the sample rows.
Let SQL do the counting and the arithmetic, and use LIMIT. For a median use percentile_cont(0.5) WITHIN GROUP (ORDER BY x). Missing values are NULL, so sort with NULLS LAST.
If a query fails, correct it and call the tool again.
When you have the result, answer in one short sentence that gives it.
The table is read-only. If it cannot answer the question, say so.`;

// With numeric, division keeps its fraction and round(x, 2) works.
const SQL_TYPES = { number: 'numeric', date: 'date', text: 'text' };
const OLLAMA = { id: 'peerOllama', name: 'Peer Ollama' };
const DATABASE = { id: 'peerPostgres', name: 'Peer Postgres' };

/** n8n's AI Agent with its Postgres tool, told the schema and three rows. */
export async function peerSide(
	n8n: N8n,
	model: string,
	ollamaUrl: string,
	postgres: Postgres,
): Promise<Side> {
	await execute(postgres, 'CREATE ROLE reader LOGIN IN ROLE pg_read_all_data');
	await n8n.addCredential({ ...OLLAMA, type: 'ollamaApi', data: { baseUrl: ollamaUrl } });
	await n8n.addCredential({
		...DATABASE,
		type: 'postgres',
		data: { ...postgres.connection, user: 'reader' },
	});
	return {
		revision: (table) => JSON.stringify(workflowFor(table, model)),
		async prepare(table) {
			await load(postgres, table);
			return {
				body: {},
				workflow: workflowFor(table, model),
				read: (item) => ({
					output: String(item.output ?? ''),
					status: 'answered',
					toolResults: (
						(item.intermediateSteps as Array<{ observation: string }> | undefined) ?? []
					).map((step) => step.observation),
					claims: [],
				}),
			};
		},
	};
}

function workflowFor(table: BenchTable, model: string): Contender['workflow'] {
	const systemMessage = `${INSTRUCTIONS}\n\n${schemaOf(table)};\n\nThree sample rows:\n${samplesOf(table)}`;
	return {
		nodes: [
			{
				name: AGENT,
				type: '@n8n/n8n-nodes-langchain.agent',
				typeVersion: 3.1,
				parameters: {
					promptType: 'define',
					text: QUESTION,
					options: { systemMessage, returnIntermediateSteps: true },
				},
			},
			{
				name: 'Model',
				type: '@n8n/n8n-nodes-langchain.lmChatOllama',
				typeVersion: 1,
				parameters: { model, options: { temperature: 0, numCtx: CONTEXT_SIZE, think: false } },
				credentials: { ollamaApi: OLLAMA },
			},
			{
				name: 'run_sql',
				type: 'n8n-nodes-base.postgresTool',
				typeVersion: 2.7,
				parameters: {
					descriptionType: 'manual',
					toolDescription: 'Runs one PostgreSQL query and returns its rows.',
					operation: 'executeQuery',
					query: "={{ $fromAI('query', 'A SELECT query', 'string') }}",
					options: {},
				},
				credentials: { postgres: DATABASE },
			},
		],
		connections: { Model: link('ai_languageModel', AGENT), run_sql: link('ai_tool', AGENT) },
	};
}

/** A name that needs no quotes, since small models forget them. */
function sqlName(column: string): string {
	const name =
		column
			.toLowerCase()
			.match(/[a-z\d]+/g)
			?.join('_') ?? '';
	return name === 'order' ? 'order_name' : name.replace(/^(?=\d)/, 'year_');
}

function schemaOf({ name, columns }: BenchTable): string {
	const definitions = columns.map((column) => `${sqlName(column.name)} ${SQL_TYPES[column.type]}`);
	return `CREATE TABLE ${name} (${definitions.join(', ')})`;
}

/** The first, middle and last rows show more kinds of value than the first three. */
function samplesOf({ rows }: BenchTable): string {
	const literal = (cell: Cell) => {
		if (cell === null) return 'NULL';
		if (typeof cell === 'string') return `'${cell.replaceAll("'", "''")}'`;
		return String(Number(cell.toFixed(3)));
	};
	return [0, rows.length >> 1, rows.length - 1]
		.map((index) => `(${rows[index].map(literal).join(',')})`)
		.join('\n');
}

async function load(postgres: Postgres, table: BenchTable): Promise<void> {
	const { name, columns, rows } = table;
	const records = rows.map((row) =>
		Object.fromEntries(columns.map((column, index) => [sqlName(column.name), row[index]])),
	);
	await execute(postgres, schemaOf(table));
	await execute(
		postgres,
		`INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, $1)`,
		[JSON.stringify(records)],
	);
}

async function execute(postgres: Postgres, sql: string, values?: string[]): Promise<void> {
	const client = new Client(postgres.connection);
	await client.connect();
	await client.query(sql, values).finally(() => client.end());
}
