import { runAgent } from '../kit';

/** Mean fare: Oslo 15, Rome 40. One age is missing. */
export const trips = [
	{ city: 'Oslo', fare: 10, age: 30 },
	{ city: 'Oslo', fare: 20, age: null },
	{ city: 'Rome', fare: 40, age: 50 },
];

export const meanFareByCity = { statistic: 'mean', column: 'fare', groupBy: ['city'] };

export const PROTOCOLS = ['native', 'structured'];

/** Someone else's tool, as n8n supplies it. It keeps the arguments of its calls in `calls`. */
export function tool(name, properties = {}, work = () => 'done', required = []) {
	const calls = [];
	const invoke = async (args) => (calls.push(args), await work(args));
	const schema = { type: 'object', properties, required };
	return { name, description: `The ${name} tool`, schema, invoke, calls };
}

export const echo = () => tool('echo', { word: { type: 'string' } }, ({ word }) => `said ${word}`);

/** Runs the agent on the trips. `protocol`, `maxSteps` and `options` are its parameters. */
export function ask({ protocol = undefined, maxSteps = undefined, options = {}, ...setup }) {
	const parameters = {
		...(maxSteps !== undefined && { maxSteps }),
		options: { ...(protocol && { protocol }), ...options },
		...setup.parameters,
	};
	return runAgent({ prompt: 'Please look into it.', items: trips, ...setup, parameters });
}

export const callsOf = (result) => result.transcript.steps.flatMap((step) => step.calls);

/** What the model was told last in a request. */
export const lastWords = (request) => request.messages.at(-1).content;

/** The error that a run is expected to end with. */
export const failureOf = (run) =>
	run.then(
		() => Promise.reject(new Error('The run did not fail.')),
		(error) => error,
	);

/** Lets `outlast` move the timers on, so that no test of a time limit races a busy machine. */
export function withSkippableTime() {
	const doNotFake = [
		'Date',
		'hrtime',
		'nextTick',
		'performance',
		'queueMicrotask',
		'setImmediate',
		'clearImmediate',
	];
	beforeEach(() => jest.useFakeTimers({ advanceTimers: true, doNotFake }));
	afterEach(() => jest.useRealTimers());
}

/** Work that takes longer than the default time limit, and never ends. */
export function outlast() {
	setImmediate(() => jest.advanceTimersByTime(601_000));
	return new Promise(() => {});
}
