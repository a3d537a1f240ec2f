import { NodeHelpers, type INode, type INodeTypeDescription } from 'n8n-workflow';
import { listExamples, readExample } from '../../../scripts/runtime';
import type { Classroom } from './classroom';

const LESSONS = listExamples().filter((path) => /^\d\d-/.test(path));

export function importTests(room: Classroom): void {
	let types: INodeTypeDescription[];
	beforeAll(async () => {
		const { url, cookie } = room.n8n.session;
		types = await (await fetch(`${url}/types/nodes.json`, { headers: { cookie } })).json();
	});

	// n8n drops a parameter that it does not know without a word.
	it.each(LESSONS)('%s keeps every parameter, and no node has an issue', (path) => {
		for (const node of readExample(path).nodes as INode[]) {
			const type = types.find(
				({ name, version }) => name === node.type && [version].flat().includes(node.typeVersion),
			)!;
			const parameters = NodeHelpers.getNodeParameters(
				type.properties,
				node.parameters,
				true,
				false,
				node,
				type,
			)!;
			expect(parameters).toMatchObject(node.parameters);
			expect(
				NodeHelpers.getNodeParametersIssues(type.properties, { ...node, parameters }, type),
			).toBeNull();
		}
	});
}
