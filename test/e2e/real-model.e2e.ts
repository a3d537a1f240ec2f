import {
	agentOutcome,
	ensureModel,
	ensureOllama,
	ollamaCredential,
	readExample,
	startN8n,
	TIPS_EXAMPLE,
	withModel,
	type N8n,
	type OllamaServer,
} from '../../scripts/runtime';

const MODEL = 'smollm2-1.7b';

let ollama: OllamaServer;
let n8n: N8n;
let credentialId: string;
beforeAll(async () => {
	ollama = await ensureOllama();
	await ensureModel(MODEL, ollama.url);
	n8n = await startN8n();
	credentialId = await n8n.addCredential(ollamaCredential(ollama.url));
});
afterAll(() => Promise.all([n8n?.stop(), ollama?.stop()]));

test('a real model answers the tips example, each part from its own call', async () => {
	const workflow = withModel(readExample(TIPS_EXAMPLE), MODEL);
	const execution = await n8n.run(workflow);
	const { status, output, results, grounding, transcript } = agentOutcome(workflow, execution);

	expect(status).toBe('answered');
	expect(output).toMatch(/Sun\D*3\.2[56]/);
	expect(output).toMatch(/no missing/i);
	expect(results.map(({ tool }) => tool)).toEqual(
		expect.arrayContaining(['aggregate', 'missing_values']),
	);
	expect(grounding.unverified).toEqual([]);
	expect(transcript.settings.digest).toMatch(/^[\da-f]{64}$/);
	expect(Object.keys(execution.runData)).toEqual(
		expect.arrayContaining(['Aggregate', 'Missing Values']),
	);
});

test('a model that Ollama lacks fails the node with the command that pulls it', async () => {
	const { error } = await n8n.run(withModel(readExample(TIPS_EXAMPLE), 'not-pulled'));
	expect(error?.description).toContain('ollama pull not-pulled');
});

test("the credential's test passes for Ollama and fails for another server", async () => {
	const check = (baseUrl: string) =>
		n8n.rest('POST', '/credentials/test', {
			credentials: { ...ollamaCredential(baseUrl), id: credentialId },
		});
	expect(await check(ollama.url)).toMatchObject({ status: 'OK' });
	expect(await check(n8n.url)).toMatchObject({ status: 'Error' });
});
