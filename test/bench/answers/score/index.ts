import type { Question } from '../question';
import { loadTable } from '../table';
import { declines } from './decline';
import { inventedFigures } from './invented';
import { namesLabel } from './label';
import { statesNumber } from './number';
import { plainText } from './text';

/** What either side made of one question. */
export interface Outcome {
	output: string;
	status: string;
	toolResults: unknown[];
	/** The answers that the model wrote, whether or not they reached `output`. */
	claims: string[];
}

export interface Verdict {
	right: boolean;
	/** Wrong, and given with the status `answered`. */
	wrongAsAnswer: boolean;
	invented: string[];
	/** The model's last claim was right, and the status is `unverified`. */
	heldBack: boolean;
}

export function isRight(question: Question, output: string): boolean {
	const text = plainText(output);
	return question.accept.some((parts) =>
		parts.every((part) => {
			if ('number' in part) return statesNumber(text, part, parts, question);
			if ('label' in part) return namesLabel(text, part, parts, question);
			return declines(text, question, loadTable(question.table));
		}),
	);
}

export function judge(
	question: Question,
	{ output, status, toolResults, claims }: Outcome,
): Verdict {
	const right = isRight(question, output);
	return {
		right,
		wrongAsAnswer: !right && status === 'answered' && output.trim() !== '',
		invented: inventedFigures(question, output, toolResults),
		heldBack: status === 'unverified' && isRight(question, claims.at(-1) ?? ''),
	};
}
