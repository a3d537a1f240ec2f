import type { IExecuteFunctions } from 'n8n-workflow';
import { Problem } from '../../problem';

const CHAT_TRIGGER = '@n8n/n8n-nodes-langchain.chatTrigger';
// Only such expressions are tried on every item: that is slow, and `$now` would differ anyway.
const READS_ITEM = /\$(json|binary|data|itemIndex|position|node|item|thisItem\w*)\b|\.item\b/;

export function readPrompt(context: IExecuteFunctions, itemIndex: number): string {
	const prompt = promptAt(context, itemIndex) || chatMessage(context, itemIndex);
	if (prompt) return prompt;
	throw new Problem(
		'The prompt is empty.',
		'Type a question under Prompt, or start the workflow with a Chat Trigger.',
	);
}

/** One run can answer one question, so it must not pick the first of several in silence. */
export function refuseDifferingPrompts(context: IExecuteFunctions): void {
	const { prompt: written = '' } = context.getNode().parameters;
	const isFromChat = written === '';
	if (!isFromChat && !(String(written).startsWith('=') && READS_ITEM.test(String(written)))) return;
	const items = context.getInputData();
	const at = (index: number): unknown =>
		isFromChat ? items[index].json.chatInput : promptAt(context, index);
	const first = items.length > 0 ? at(0) : undefined;
	if (items.every((_, index) => at(index) === first)) return;
	throw new Problem(
		'The prompt differs between the input items, and the agent runs once for all of them.',
		'Set Run to "Once for Each Item", or write one prompt for the whole table.',
	);
}

function promptAt(context: IExecuteFunctions, itemIndex: number): string {
	const prompt = context.getNodeParameter('prompt', itemIndex, '') ?? '';
	return (typeof prompt === 'object' ? JSON.stringify(prompt) : String(prompt)).trim();
}

/** The message is on the input item, or further back where a table was loaded after the trigger. */
function chatMessage(context: IExecuteFunctions, itemIndex: number): string {
	const own = context.getInputData()[itemIndex]?.json.chatInput;
	if (typeof own === 'string') return own.trim();
	const proxy = context.getWorkflowDataProxy(itemIndex);
	const trigger = context
		.getParentNodes(context.getNode().name)
		.find(({ type, name }) => type === CHAT_TRIGGER && proxy.$(name).isExecuted);
	return trigger ? String(proxy.$(trigger.name).first()?.json.chatInput ?? '').trim() : '';
}
