import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Problem } from '../../nodes/shared/problem';
import { N8nClient, type Credential } from './n8n-client';
import { ensureN8n, pathWith } from './n8n-install';
import { installPack } from './pack';
import { freePort, run, startService, type Service } from './processes';

export interface N8nOptions {
	/** `true`, the default, builds the checkout. A path names a tarball. */
	pack?: boolean | string;
	credentials?: Credential[];
	env?: Record<string, string>;
	/** Kept after `stop`. Without it, a temporary folder is made and removed. */
	userFolder?: string;
	port?: number;
	version?: string;
}

export interface N8n extends N8nClient {
	userFolder: string;
	/** The only folder that n8n's file nodes may read and write. */
	filesFolder: string;
	owner: Owner;
	server(): Service;
	/** Runs an n8n command, such as `execute`, in a process of its own on the same data. */
	command(...args: string[]): Promise<string>;
	/** Starts a queue worker on the same data. The caller stops it. */
	startWorker(): Promise<Service>;
	restart(whileStopped?: () => Promise<unknown>): Promise<void>;
	stop(): Promise<void>;
}

interface Owner {
	email: string;
	password: string;
}

// Nothing else is passed on: a DB_ or N8N_ variable would point this n8n at the user's own data.
const INHERITED =
	/^(HOME|LANG|LC_.*|TZ|TMPDIR|(HTTPS?|NO)_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_.*|npm_config_registry)$/i;

const QUIET = {
	N8N_LISTEN_ADDRESS: '127.0.0.1',
	N8N_SECURE_COOKIE: 'false',

	N8N_DIAGNOSTICS_ENABLED: 'false',
	N8N_VERSION_NOTIFICATIONS_ENABLED: 'false',
	N8N_TEMPLATES_ENABLED: 'false',
	N8N_VERIFIED_PACKAGES_ENABLED: 'false',
	N8N_DYNAMIC_BANNERS_ENABLED: 'false',
	N8N_PERSONALIZATION_ENABLED: 'false',
	N8N_LICENSE_AUTO_RENEW_ENABLED: 'false',
};

/** Starts a real n8n on loopback, signed in as its owner. */
export async function startN8n(options: N8nOptions = {}): Promise<N8n> {
	const { pack = true, credentials = [] } = options;
	const { node, script } = await ensureN8n(options.version);
	const userFolder = options.userFolder ?? (await mkdtemp(join(tmpdir(), 'n8n-')));
	const filesFolder = join(userFolder, 'files');
	await mkdir(filesFolder, { recursive: true });
	if (pack) await installPack(userFolder, pack === true ? undefined : pack);

	const port = options.port ?? (await freePort());
	const url = `http://127.0.0.1:${port}`;
	const spawnOptions = async () => ({
		cwd: userFolder,
		env: {
			...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
			...QUIET,
			// It calls n8n's servers. n8n 1 has no such module, and refuses the name.
			...(!options.version?.startsWith('1.') && { N8N_DISABLED_MODULES: 'mcp-registry' }),
			PATH: pathWith(node),
			N8N_USER_FOLDER: userFolder,
			N8N_RESTRICT_FILE_ACCESS_TO: filesFolder,
			N8N_HOST: '127.0.0.1',
			N8N_PORT: String(port),
			N8N_RUNNERS_BROKER_PORT: String(await freePort()),
			...options.env,
		},
	});
	const launch = async (command: string, readyLine: string) =>
		await startService(node, [script, command], {
			...(await spawnOptions()),
			// Asked to stop once its output is closed, n8n can spin for ever on the failed writes.
			killSignal: 'SIGKILL',
			isReady: (log) => log.includes(readyLine),
		});
	const launchServer = () => launch('start', 'Editor is now accessible');

	let server = await launchServer();
	const { owner, cookie } = await signIn(url, join(userFolder, 'owner.json'));
	const client = new N8nClient({ url, cookie });
	for (const credential of credentials) await client.addCredential(credential);
	return Object.assign(client, {
		userFolder,
		filesFolder,
		owner,
		server: () => server,
		command: async (...args: string[]) => await run(node, [script, ...args], await spawnOptions()),
		startWorker: () => launch('worker', 'n8n worker is now ready'),
		async restart(whileStopped?: () => Promise<unknown>) {
			await server.stop();
			await whileStopped?.();
			server = await launchServer();
		},
		async stop() {
			await server.stop();
			if (!options.userFolder) await rm(userFolder, { recursive: true, force: true });
		},
	});
}

/** The credential that the example workflows name. */
export function ollamaCredential(baseUrl: string): Credential {
	return { id: 'ollamaToolAgent', name: 'Ollama', type: 'ollamaToolAgentApi', data: { baseUrl } };
}

/** The password is random, because whoever signs in to n8n can act as this computer's user. */
async function signIn(url: string, ownerFile: string): Promise<{ owner: Owner; cookie: string }> {
	if (!existsSync(ownerFile)) {
		const owner = {
			email: 'demo@example.com',
			password: `Demo1-${randomBytes(6).toString('hex')}`,
		};
		await writeFile(ownerFile, JSON.stringify(owner), { mode: 0o600 });
	}
	const owner: Owner = JSON.parse(await readFile(ownerFile, 'utf8'));
	const settings = (await (await fetch(`${url}/rest/settings`)).json()) as {
		data: { userManagement: { showSetupOnFirstLoad: boolean } };
	};
	const isNew = settings.data.userManagement.showSetupOnFirstLoad;
	const response = await fetch(`${url}/rest/${isNew ? 'owner/setup' : 'login'}`, {
		method: 'POST',
		headers: { 'content-type': 'application/json' },
		body: JSON.stringify({
			...owner,
			emailOrLdapLoginId: owner.email,
			firstName: 'Demo',
			lastName: 'User',
		}),
	});
	const cookie = response.headers.getSetCookie().find((line) => line.startsWith('n8n-auth='));
	if (cookie) return { owner, cookie: cookie.split(';')[0] };
	throw new Problem(
		`Could not sign in to n8n: ${await response.text()}`,
		`If you changed the owner's email or password, put the new ones in ${ownerFile}.`,
	);
}
