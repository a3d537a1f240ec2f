import { parseArgs } from 'node:util';
import { loadQuestions, type Question } from './question';
import type { SideName } from './side';

export const USAGE = `npm run bench:answers -- [options]

  --model NAME        any Ollama model (smollm3-3b)
  --side ours|peer    one side only (both, one after the other)
  --half tune|report  (report)
  --ids A,B           only these questions or tables, such as tips-03,penguins
  --timing            15 fixed questions of the report half, with no cached replies
  --slice             5 tune questions, our side, smollm2-1.7b; fails if the agent is broken
  --retry-stopped     ask again, uncached, the questions that hit the time limit
  --fresh             ask again even where there is a stored result
  --no-cache          neither read nor keep the model's replies
  --score             run nothing, and score the stored results
  --details           print each faulty answer (always on for the tune half)`;

const SLICE = ['tips-01', 'tips-02', 'tips-03', 'tips-05', 'tips-06'];
const TIMED_QUESTIONS = 15;

export interface Plan {
	model: string;
	sides: SideName[];
	/** Names the file of results. */
	set: 'tune' | 'report' | 'timing' | 'slice';
	questions: Question[];
	ask: 'nothing' | 'missing' | 'stopped' | 'all';
	cache: boolean;
	details: boolean;
}

/** Gives undefined for --help. */
export function readPlan(args: string[]): Plan | undefined {
	const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
	const { values } = parseArgs({
		args,
		options: {
			model: text,
			side: text,
			half: text,
			ids: text,
			timing: flag,
			slice: flag,
			'retry-stopped': flag,
			fresh: flag,
			'no-cache': flag,
			score: flag,
			details: flag,
			help: flag,
		},
	});
	if (values.help) return undefined;
	const half = oneOf('half', values.half ?? 'report', ['tune', 'report']);
	const side = values.slice ? 'ours' : values.side;
	const set = values.slice ? 'slice' : values.timing ? 'timing' : half;
	const afresh = values.fresh || values.slice ? 'all' : 'missing';
	return {
		model: values.model ?? (values.slice ? 'smollm2-1.7b' : 'smollm3-3b'),
		sides: side ? [oneOf('side', side, ['ours', 'peer'])] : ['ours', 'peer'],
		set,
		questions: pick(questionsOf(set), values.ids?.split(',')),
		ask: values.score ? 'nothing' : values['retry-stopped'] ? 'stopped' : afresh,
		cache: set === half && !values['no-cache'] && !values['retry-stopped'],
		details: values.details ?? (set === 'tune' || set === 'slice'),
	};
}

function questionsOf(set: Plan['set']): Question[] {
	if (set === 'slice') return pick(loadQuestions('tune'), SLICE);
	if (set !== 'timing') return loadQuestions(set);
	const everyFourth = loadQuestions('report').filter((_, index) => index % 4 === 2);
	return everyFourth.slice(0, TIMED_QUESTIONS);
}

function pick(questions: Question[], names?: string[]): Question[] {
	if (!names) return questions;
	const unknown = names.filter(
		(name) => !questions.some(({ id, table }) => [id, table].includes(name)),
	);
	if (unknown.length > 0) throw new Error(`Not in this half: ${unknown.join(', ')}. Check --half.`);
	return questions.filter(({ id, table }) => names.includes(id) || names.includes(table));
}

function oneOf<const T extends string>(option: string, value: string, allowed: T[]): T {
	const found = allowed.find((one) => one === value);
	if (!found) throw new Error(`--${option} is ${allowed.join(' or ')}, not "${value}".`);
	return found;
}
