// A scripted Ollama in a process of its own, so that it can be killed. Each model is one behaviour.
import { faults } from '../kit/ollama/faults';
import { after, answer, callTool } from '../kit/ollama/replies';
import { startOllama } from '../kit/ollama/server';
import type { Reply } from '../kit/ollama/turn';

const total = (then: 'report' | 'continue') =>
	callTool('aggregate', { statistic: 'sum', column: 'amount' }, then);
const afterCall =
	(reply: Reply): Reply =>
	(turn) =>
		(turn.request.messages.at(-1)?.content.startsWith('What') ? total('continue') : reply)(turn);

const BEHAVIOURS: Record<string, Reply> = {
	healthy: total('report'),
	stalled: faults.stall(),
	'stalled-midway': afterCall(faults.stall('{"answer":')),
	garbage: faults.garbage(),
	dropped: afterCall(faults.dropConnection('{"answer":')),
	silent: faults.emptyReply(),
	inventive: afterCall(answer('The total amount is 123456789.')),
};

// The delay keeps many runs open at once.
void startOllama(({ model }) => after(100, BEHAVIOURS[model]), {
	port: Number(process.argv[2]),
}).then(() => {
	console.log('listening');
	setInterval(() => {}, 60_000);
});
