import {
	NodeOperationError,
	type IDataObject,
	type IExecuteFunctions,
	type INode,
	type INodeExecutionData,
} from 'n8n-workflow';
import { Problem } from '../problem';

/** The error as the editor shows it: what happened, and under it what to do. */
export function nodeError(node: INode, error: Error, itemIndex?: number): NodeOperationError {
	if (error instanceof NodeOperationError) return error;
	const description = adviceOf(error);
	const failure = new NodeOperationError(node, error instanceof Problem ? error.message : error, {
		description,
		itemIndex,
	});
	// n8n swaps a message that holds a word such as ECONNREFUSED for a general one of its own.
	if (error instanceof Problem) failure.message = error.message;
	return failure;
}

/**
 * Throws, unless the node is set to continue. Then the failure is returned as an item, because
 * after a throw n8n would send the whole input on as if it were the result. n8n routes an item to
 * the error output only where its JSON has no keys but these.
 */
export function failureItem(
	context: IExecuteFunctions,
	error: Error,
	itemIndex = 0,
	details?: IDataObject,
): INodeExecutionData {
	if (!context.continueOnFail()) throw nodeError(context.getNode(), error, itemIndex);
	const advice = adviceOf(error);
	return {
		json: { error: error.message, ...(advice && { message: advice }), ...(details && { details }) },
		pairedItem: { item: itemIndex },
	};
}

function adviceOf(error: Error): string | undefined {
	if (error instanceof Problem) return error.advice;
	return 'description' in error && typeof error.description === 'string'
		? error.description
		: undefined;
}
