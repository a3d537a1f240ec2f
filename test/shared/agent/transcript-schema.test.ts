import schema from '../../../docs/transcript.schema.json';
import { schemaViolation } from '../../../nodes/shared/agent/schema/validate';
import { answer, callTool, faults, runAgent, say } from '../../kit';
import { shop } from '../guide/shop';

test.each(['native', 'structured'])(
	'an eventful %s run fits the published schema',
	async (protocol) => {
		const mean = callTool('aggregate', { statistic: 'MEAN', column: 'tax', groupBy: ['day'] });
		const { result } = await runAgent({
			prompt: 'Comment on this.',
			items: shop,
			tools: ['toolAggregate'],
			parameters: { options: { protocol, maxTokens: 9999, keepAlive: '1m', reasons: true } },
			script: [
				faults.toolParseError(),
				callTool('nothing'),
				say(''),
				mean,
				mean,
				answer('The mean tax is 99.'),
				answer('The mean tax on Friday is 1.25.'),
			],
		});
		expect(result).toMatchObject({ status: 'answered', usage: { modelCalls: 7 } });
		expect(schemaViolation(result.transcript, schema)).toBeUndefined();
	},
);
