import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { freePort, run, startService } from './processes';
import { findOnPath, fromConda } from './programs';

export interface Postgres {
	/** Fits both the `pg` client and n8n's Postgres credential. */
	connection: { host: string; port: number; user: string; password: string; database: string };
	stop(): Promise<void>;
}

export interface Redis {
	host: string;
	port: number;
	stop(): Promise<void>;
}

const HOST = '127.0.0.1';
const NOBODY = 65534;

/** An empty, throwaway Postgres on loopback. */
export async function startPostgres(): Promise<Postgres> {
	const programs = dirname(realpathSync(await findPostgres()));
	const folder = await mkdtemp(join(tmpdir(), 'postgres-'));
	// Postgres refuses to run as root.
	const isRoot = process.getuid?.() === 0;
	if (isRoot) await chown(folder, NOBODY, NOBODY);
	const options = { cwd: folder, ...(isRoot ? { uid: NOBODY, gid: NOBODY } : {}) };
	const layout = ['-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
	await run(join(programs, 'initdb'), ['-D', folder, ...layout], options);
	const port = await freePort();
	const service = await startService(
		join(programs, 'postgres'),
		['-D', folder, '-h', HOST, '-p', String(port), '-k', folder, '-F'],
		{ ...options, isReady: (log) => log.includes('ready to accept connections') },
	);
	return {
		connection: { host: HOST, port, user: 'postgres', password: 'postgres', database: 'postgres' },
		async stop() {
			// SIGTERM would wait for every client to leave.
			await service.stop('SIGINT');
			await rm(folder, { recursive: true, force: true });
		},
	};
}

/** An empty Redis on loopback that writes nothing to disk. */
export async function startRedis(): Promise<Redis> {
	const program =
		findOnPath('redis-server') ??
		(await fromConda({
			name: 'redis-server',
			spec: 'redis-server',
			advice: 'Redis is not installed. Install redis-server',
		}));
	const port = await freePort();
	const service = await startService(
		program,
		['--bind', HOST, '--port', String(port), '--save', ''],
		{ cwd: tmpdir(), isReady: (log) => log.includes('Ready to accept connections') },
	);
	return { host: HOST, port, stop: () => service.stop() };
}

async function findPostgres(): Promise<string> {
	// Debian keeps the server off the PATH.
	const debian = '/usr/lib/postgresql';
	const versions = existsSync(debian) ? readdirSync(debian) : [];
	return (
		findOnPath('postgres') ??
		versions.map((version) => join(debian, version, 'bin', 'postgres')).findLast(existsSync) ??
		(await fromConda({
			name: 'postgres',
			spec: 'postgresql',
			advice: 'The Postgres server is not installed. Install postgresql',
		}))
	);
}
