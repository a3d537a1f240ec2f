export const bills = [
	{ day: 'Sun', smoker: 'Yes', tip: 4 },
	{ day: 'Sun', smoker: 'No', tip: 3 },
	{ day: 'Sat', smoker: 'Yes', tip: 2.5 },
	{ day: 'Sat', smoker: 'No', tip: 1.5 },
];

export const meanTip = { statistic: 'mean', column: 'tip' };

/** A tool from another pack, which keeps the arguments of each call that reaches it. */
export function spyTool(name, returns: unknown = 'Done.') {
	const received: object[] = [];
	return {
		name,
		description: `The ${name} tool`,
		schema: { type: 'object', properties: { to: { type: 'string' } } },
		received,
		async invoke(args) {
			received.push(args);
			return returns;
		},
	};
}

/** A reply in the structured protocol that gives a reason. */
export function reasoned(because, name, args = {}) {
	return (turn) => turn.send({ content: JSON.stringify({ because, calls: [{ [name]: args }] }) });
}

export const lastTold = (request) => request.messages.at(-1).content;
