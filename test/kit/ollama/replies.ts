import { randomBytes } from 'node:crypto';

import type { Reply } from './turn';

/**
 * What follows the calls in the structured protocol: `continue` asks the model again, and `report`
 * ends the run with the tools' own sentences. The native protocol always asks again.
 */
export type Then = 'continue' | 'report';

/** The model calls one tool, in whichever protocol the request uses. */
export function callTool(name: string, args: unknown = {}, then?: Then): Reply {
	return callTools([[name, args]], then);
}

/** The model calls several tools in one reply. */
export function callTools(
	calls: Array<[name: string, args: unknown]>,
	then: Then = 'continue',
): Reply {
	return (turn) => {
		if (turn.structured) {
			const named = calls.map(([name, args]) => ({ [name]: args }));
			return turn.send({ content: JSON.stringify({ calls: named, then }) });
		}
		const tool_calls = calls.map(([name, args], index) => ({
			id: `call_${randomBytes(4).toString('hex')}`,
			function: { index, name, arguments: args },
		}));
		turn.send({ tool_calls });
	};
}

/** The model answers, in whichever protocol the request uses. */
export function answer(text: string, { thinking }: { thinking?: string } = {}): Reply {
	return (turn) =>
		turn.send({ content: turn.structured ? JSON.stringify({ answer: text }) : text, thinking });
}

/** The model writes exactly this text, whatever the protocol. */
export function say(content: string): Reply {
	return (turn) => turn.send({ content });
}

/** Holds back a reply, headers and all, as a slow model does. */
export function after(milliseconds: number, reply: Reply): Reply {
	return async (turn) => {
		await new Promise((resolve) => {
			const timer = setTimeout(resolve, milliseconds);
			turn.response.once('close', () => clearTimeout(timer));
		});
		await reply(turn);
	};
}
