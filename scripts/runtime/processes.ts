import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { attempt, Problem } from '../../nodes/shared/problem';

const KEPT_OUTPUT = 200_000;

export interface Service {
	pid: number;
	/** The latest of what it printed. */
	log(): string;
	stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Runs a program to its end and gives its standard output. */
export async function run(command: string, args: string[], options: SpawnOptions = {}) {
	const { child, log, ended } = launch(command, args, options);
	let output = '';
	child.stdout?.on('data', (text: string) => (output += text));
	if ((await ended) === 0) return output;
	throw new Problem(`"${[command, ...args].join(' ')}" failed:\n${log().slice(-3000)}`);
}

/** Starts a server and waits until `isReady`. It never outlives this process. */
export async function startService(
	command: string,
	args: string[],
	{ isReady, ...options }: SpawnOptions & { isReady(log: string): boolean | Promise<boolean> },
): Promise<Service> {
	const { child, log, ended } = launch(command, args, options);
	let running = true;
	void ended.then(() => (running = false));
	const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
		child.kill(signal);
		const timer = setTimeout(() => child.kill('SIGKILL'), 15_000);
		await ended;
		clearTimeout(timer);
	};
	const deadline = Date.now() + 600_000;
	while (!(await isReady(log()))) {
		if (!running || Date.now() > deadline) {
			await stop();
			throw new Problem(`${command} did not start:\n${log().slice(-3000)}`);
		}
		await sleep(100);
	}
	return { pid: child.pid as number, log, stop };
}

export async function freePort(preferred = 0): Promise<number> {
	const server = createServer().listen(preferred, '127.0.0.1');
	const listening = await attempt(() => once(server, 'listening'));
	if (!listening.ok && preferred) return await freePort();
	const { port } = server.address() as AddressInfo;
	await once(server.close(), 'close');
	return port;
}

export async function answers(url: string): Promise<boolean> {
	const response = await fetch(url, { signal: AbortSignal.timeout(10_000) }).catch(() => undefined);
	await response?.body?.cancel();
	return response?.ok ?? false;
}

const children = new Map<ReturnType<typeof spawn>, SpawnOptions['killSignal']>();
process.on('exit', () => children.forEach((signal, child) => child.kill(signal)));
// A signal would end this process without the exit event.
process.once('SIGHUP', () => process.exit(129));
process.once('SIGINT', () => process.exit(130));
process.once('SIGTERM', () => process.exit(143));

function launch(command: string, args: string[], options: SpawnOptions) {
	const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
	children.set(child, options.killSignal);
	let printed = '';
	const keep = (text: string) => (printed = (printed + text).slice(-KEPT_OUTPUT));
	child.stdout?.setEncoding('utf8').on('data', keep);
	child.stderr?.setEncoding('utf8').on('data', keep);
	child.on('error', (error) => keep(error.message));
	const ended = new Promise<number | null>((resolve) => {
		child.on('close', resolve);
		// A killed server's own children can hold its pipes open.
		child.on('exit', (code) => setTimeout(resolve, 1000, code).unref());
	}).finally(() => children.delete(child));
	return { child, log: () => printed, ended };
}
