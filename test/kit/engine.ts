import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type * as Core from 'n8n-core';
import type * as Flow from 'n8n-workflow';

import { findInstalled, host, hostRequire, shareErrors } from './host';

export type Credentials = Record<string, Flow.ICredentialDataDecryptedObject>;

interface Engine {
	core: typeof Core;
	flow: typeof Flow;
	/** Loads one of n8n-core's own dependencies. */
	requireFromCore<T>(id: string): T;
}

let engine: Engine | undefined;
let executions = 0;

/** The n8n-core that the project has installed, and the n8n-workflow that it uses. */
export function loadEngine(): Engine {
	if (engine) return engine;
	const corePath = findInstalled('n8n-core');
	if (!corePath) {
		throw new Error(
			'The test kit runs nodes on n8n-core. Install it: npm install --save-dev --ignore-scripts n8n-core@2.41.1',
		);
	}
	useTemporaryUserFolder();
	host.process.env.N8N_LOG_LEVEL ??= 'silent';
	shareErrors();
	const requireFromCore = <T>(id: string): T =>
		hostRequire(hostRequire.resolve(id, { paths: [dirname(corePath)] }));
	engine = { core: hostRequire(corePath), flow: requireFromCore('n8n-workflow'), requireFromCore };
	return engine;
}

/** The engine writes a key file to its user folder, so that must not be the user's own ~/.n8n. */
function useTemporaryUserFolder(): void {
	const { process } = host;
	const prefix = join(tmpdir(), 'n8n-test-kit-');
	if (process.env.N8N_USER_FOLDER?.startsWith(prefix)) return;
	const folder = mkdtempSync(prefix);
	process.env.N8N_USER_FOLDER = folder;
	process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
}

/** What n8n's server gives the engine: credentials, addresses and lifecycle hooks. */
export function serverData(
	workflow: Flow.IWorkflowBase,
	mode: Flow.WorkflowExecuteMode,
	credentials: Credentials,
): Flow.IWorkflowExecuteAdditionalData {
	const executionId = String(++executions);
	const base = 'http://127.0.0.1:5678';
	const credentialsHelper = {
		isCredentialUsableByNode: () => true,
		getParentTypes: () => [],
		getCredentialsProperties: () => [],
		preAuthentication: async () => undefined,
		authenticate: async (_data: unknown, _type: string, request: unknown) => request,
		getDecrypted: async (_server: unknown, _details: unknown, type: string) => {
			if (credentials[type]) return { ...credentials[type] };
			throw new Error(`The test gives no credential of type "${type}". Add it to "credentials".`);
		},
	};
	return {
		credentialsHelper,
		executionId,
		hooks: new (loadEngine().core.ExecutionLifecycleHooks)(mode, executionId, workflow),
		currentNodeExecutionIndex: 0,
		instanceBaseUrl: `${base}/`,
		restApiUrl: `${base}/rest`,
		webhookWaitingBaseUrl: `${base}/webhook-waiting`,
		formWaitingBaseUrl: `${base}/form-waiting`,
		variables: {},
		logAiEvent: () => {},
	} as unknown as Flow.IWorkflowExecuteAdditionalData;
}
