import {
	agentOutcome,
	readExample,
	startPostgres,
	type WorkflowFile,
} from '../../../scripts/runtime';
import { answer, callTool, callTools } from '../../kit/ollama/replies';
import {
	AGENT,
	aiNode,
	builtIn,
	builtInAgent,
	chain,
	chatModel,
	chatModelCredential,
	ourAgent,
	trigger,
} from '../workflows';
import { chat, LESSON_AGENT, nodeOf, type Classroom } from './classroom';
import { meanTip } from './lessons';

const link = (node, type) => ({ [type]: [[{ node, type, index: 0 }]] });

function withMemory(workflow: WorkflowFile, memory): WorkflowFile {
	const connections = { ...workflow.connections, [memory.name]: link(AGENT, 'ai_memory') };
	return { ...workflow, nodes: [...workflow.nodes, memory], connections };
}

/** n8n's own tools and memories, under our agent. The lessons cover the others. */
export function subNodeTests(room: Classroom): void {
	async function resultsWith(tools) {
		const workflow = chain('Tools', [trigger, ourAgent('Go on.')], tools);
		const execution = await room.run(workflow);
		return { ...agentOutcome(workflow, execution), runData: execution.runData };
	}

	it('calls a node that is used as a tool', async () => {
		const dates = builtIn('Add Days', 'dateTimeTool', 2, {
			operation: 'addToDate',
			magnitude: '2026-01-01T12:00:00Z',
			duration: "={{ $fromAI('days', 'How many days to add', 'number') }}",
			options: {},
		});
		await room.script(callTool('Add_Days', { days: 31 }), answer('Done.'));
		const { results, runData } = await resultsWith([dates]);
		expect(JSON.stringify(results[0].data)).toContain('2026-02-01');
		expect(runData['Add Days']).toHaveLength(1);
	});

	it('calls a sub-workflow with typed arguments', async () => {
		const input = builtIn('Input', 'executeWorkflowTrigger', 1.1, {
			workflowInputs: { values: [{ name: 'n', type: 'number' }] },
		});
		const double = builtIn('Double', 'set', 3.4, {
			mode: 'raw',
			jsonOutput: '={{ { twice: $json.n * 2 } }}',
			options: {},
		});
		const id = await room.activate(chain('Double', [input, double]));
		const tool = aiNode('double', 'toolWorkflow', 2.2, {
			description: 'Doubles a number',
			workflowId: { __rl: true, mode: 'id', value: id },
			workflowInputs: {
				mappingMode: 'defineBelow',
				value: { n: "={{ $fromAI('n', 'The number', 'number') }}" },
				schema: [{ id: 'n', displayName: 'n', type: 'number', display: true }],
			},
		});
		await room.script(callTool('double', { n: '21' }), answer('It is 42.'));
		const { status, results } = await resultsWith([tool]);
		expect(results).toMatchObject([{ args: { n: 21 }, data: [{ twice: 42 }] }]);
		expect(status).toBe('answered');
	});

	it("calls each tool of an MCP toolkit, served by n8n's MCP Server Trigger", async () => {
		const server = {
			...aiNode('Server', 'mcpTrigger', 2, { path: 'course' }),
			webhookId: crypto.randomUUID(),
		};
		const shout = aiNode('shout', 'toolCode', 1.3, {
			description: 'Makes text loud',
			jsCode: 'return query.toUpperCase()',
		});
		const served = [aiNode('Calculator', 'toolCalculator'), shout];
		await room.activate(chain('MCP server', [server], served));
		const client = aiNode('MCP', 'mcpClientTool', 1.2, {
			endpointUrl: `${room.n8n.url}/mcp/course`,
			options: {},
		});
		await room.script(
			callTools([
				['MCP_Calculator', { input: '6 * 7' }],
				['MCP_shout', { input: 'hello' }],
			]),
			answer('It is 42.'),
		);
		const { status, results, transcript } = await resultsWith([client]);
		expect(transcript.tools.map(({ name }) => name).sort()).toEqual([
			'MCP_Calculator',
			'MCP_shout',
		]);
		expect(JSON.stringify(results[1].data)).toContain('HELLO');
		expect(status).toBe('answered');
	});

	it('refuses a Human review node, and points to Ask for Approval', async () => {
		const review = aiNode('Review', 'chatHitlTool', 1.3, { message: 'May I?' });
		const workflow = chain('Human review', [trigger, ourAgent('Go on.')], [review]);
		workflow.nodes.push(aiNode('Calculator', 'toolCalculator'));
		workflow.connections.Calculator = link('Review', 'ai_tool');
		await room.script();
		const { error } = await room.n8n.run(workflow);
		expect(error?.description).toContain('Ask for Approval');
	});

	it('keeps calls as calls in Postgres Chat Memory', async () => {
		const postgres = await startPostgres();
		try {
			await room.n8n.addCredential({
				id: 'postgres',
				name: 'Postgres',
				type: 'postgres',
				data: postgres.connection,
			});
			const workflow = { ...readExample('07-chat-with-memory.json'), id: 'postgresMemory' };
			nodeOf(workflow, 'Chat').webhookId = crypto.randomUUID();
			nodeOf(workflow, LESSON_AGENT).parameters.options = { protocol: 'native' };
			Object.assign(
				nodeOf(workflow, 'Simple Memory'),
				aiNode('Simple Memory', 'memoryPostgresChat', 1.4),
				{ credentials: { postgres: { id: 'postgres', name: 'Postgres' } } },
			);
			const said = answer('The mean tip is 3.00.');
			const { requests } = await room.script(callTool('aggregate', meanTip), said, said);
			const { address } = await room.publish(workflow);
			await chat(address, 'What is the average tip?');
			expect(await chat(address, 'Say that again.')).toEqual(['The mean tip is 3.00.']);
			expect(requests[2].messages.slice(2, 4)).toMatchObject([
				{
					role: 'assistant',
					tool_calls: [{ function: { name: 'aggregate', arguments: meanTip } }],
				},
				{ role: 'tool', content: expect.stringContaining('244') },
			]);
		} finally {
			await postgres.stop();
		}
	});

	it("leaves a Simple Memory that n8n's own agent can read", async () => {
		const memory = aiNode('Memory', 'memoryBufferWindow', 1.4, {
			sessionIdType: 'customKey',
			sessionKey: 'shared',
		});
		const calculator = aiNode('Calculator', 'toolCalculator');
		const { url, requests } = await room.script(
			callTool('Calculator', { input: '6 * 7' }),
			answer('It is 42.'),
			answer('Still 42.'),
		);
		await room.n8n.addCredential(chatModelCredential(url));
		const id = 'sharedMemory';
		await room.run({
			...withMemory(chain('Ours', [trigger, ourAgent('What is 6 * 7?')], [calculator]), memory),
			id,
		});
		await room.run({
			...withMemory(
				chain('Theirs', [trigger, builtInAgent(3.1, 'Again?')], [calculator, chatModel]),
				memory,
			),
			id,
		});
		expect(requests[2].messages).toContainEqual(
			expect.objectContaining({ role: 'tool', content: '42' }),
		);
	});
}
