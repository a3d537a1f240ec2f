import type { Transcript } from '../agent/transcript';
import type { AnalysisTool } from '../analyses/analysis-tool';
import type { Profile } from './profile';
import type { Meanings } from './question/glossary';

/** Longer prompts carry background, whose names and numbers are no conditions. */
export const LONGEST_QUESTION = 300;

/** The tools that share one table. */
export interface Workbench {
	profile: Profile;
	tools: AnalysisTool[];
}

export function meaningsIn({ steps }: Transcript): Meanings {
	return steps.find((step) => step.meanings)?.meanings ?? {};
}
