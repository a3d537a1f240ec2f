import type { Question } from './question';
import type { Result } from './results';
import { judge, type Verdict } from './score';

export interface Scored {
	question: Question;
	result: Result;
	verdict: Verdict;
}

export function score(questions: Question[], results: Map<string, Result>): Scored[] {
	return questions.flatMap((question) => {
		const result = results.get(question.id);
		return result ? [{ question, result, verdict: judge(question, result) }] : [];
	});
}

/** Undefined where a cached reply would flatter the time. */
export function secondsPerRightAnswer(scored: Scored[]): number | undefined {
	if (scored.some(({ result }) => result.calls.some((call) => call.cached))) return undefined;
	const right = scored.filter(({ verdict }) => verdict.right).length;
	return sum(scored.map(({ result }) => result.seconds)) / right;
}

export function totals(scored: Scored[], asked: number): Record<string, string> {
	const share = (test: (one: Scored) => boolean) => {
		const count = scored.filter(test).length;
		return `${count} (${((100 * count) / scored.length).toFixed(1)}%)`;
	};
	const calls = scored.flatMap(({ result }) => result.calls);
	const mean = (total: number) => (total / scored.length).toFixed(1);
	return {
		Questions: `${scored.length} of ${asked}`,
		Right: share(({ verdict }) => verdict.right),
		'Wrong, given as an answer': share(({ verdict }) => verdict.wrongAsAnswer),
		'With a figure that no tool returned': share(({ verdict }) => verdict.invented.length > 0),
		'Right claims held back': share(({ verdict }) => verdict.heldBack),
		'Stopped at the time limit': share(({ result }) => result.stopped),
		'Ended in an n8n error': share(({ result }) => result.status === 'threw'),
		'Model calls per question': mean(calls.length),
		'Prompt tokens per question': mean(sum(calls.map((call) => call.promptTokens))),
		'Reply tokens per question': mean(sum(calls.map((call) => call.replyTokens))),
		'Seconds per right answer': secondsPerRightAnswer(scored)?.toFixed(1) ?? 'cached',
	};
}

export function isFaulty({ verdict }: Scored): boolean {
	return !verdict.right || verdict.heldBack || verdict.invented.length > 0;
}

export function details({ question, result, verdict }: Scored): string {
	return [
		`${question.id} ${verdict.right ? 'right' : 'WRONG'} (${result.status}): ${question.question}`,
		`expected ${JSON.stringify(question.accept)}`,
		...result.calls.map((call) => `model    ${call.reply.slice(0, 400)}`),
		`output   ${result.error ?? result.output}`,
		...verdict.invented.map((figure) => `no tool returned ${figure}`),
		...(verdict.heldBack ? ['a right claim was held back'] : []),
	].join('\n  ');
}

function sum(values: number[]): number {
	return values.reduce((total, value) => total + value, 0);
}
