import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { Problem } from '../../nodes/shared/problem';
import { cachePath } from './cache';
import { run } from './processes';
import { step } from './progress';

export interface CondaProgram {
	/** The executable. */
	name: string;
	/** Its folder in the cache, if that is not its name. */
	folder?: string;
	spec: string;
	/** What to do where there is no micromamba. */
	advice: string;
}

export function findOnPath(name: string): string | undefined {
	const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
	return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** Installs a program from conda-forge into the cache, once, and gives its path. */
export async function fromConda({ name, folder, spec, advice }: CondaProgram): Promise<string> {
	const prefix = cachePath(folder ?? name);
	const program = join(prefix, 'bin', name);
	if (existsSync(program)) return program;
	const micromamba = findOnPath('micromamba') ?? process.env.MAMBA_EXE;
	if (!micromamba) {
		throw new Problem(
			`${advice}, or install micromamba (https://mamba.readthedocs.io) and this command will fetch it.`,
		);
	}
	await rm(prefix, { recursive: true, force: true });
	await step(`Installing ${spec} from conda-forge`, () =>
		run(micromamba, [
			'create',
			'-yq',
			'-p',
			prefix,
			'--override-channels',
			'-c',
			'conda-forge',
			spec,
		]),
	);
	return program;
}
