import type { INode, INodeParameters, NodeConnectionType } from 'n8n-workflow';

import { localCopy } from './host';
import type { Item } from './items';
import {
	type AnyNodeType,
	asTool,
	instantiate,
	type NodeClass,
	NodeTypes,
	PACK,
	standIn,
	unknownType,
} from './node-types';
import type { Surroundings, WorkflowFile } from './run-workflow';

/** A node's class, a type name (`n8n-nodes-base.set`), or the name of one of ours (`toolDescribe`). */
export type NodeReference = NodeClass | string;

export interface NodeSetup {
	/** Only what differs from the defaults. Text that begins with `=` is an expression. */
	parameters?: object;
	/** The node's name on the canvas. */
	name?: string;
	/** The newest by default. */
	version?: number;
	/** The node's Settings tab. */
	settings?: Pick<
		INode,
		| 'onError'
		| 'executeOnce'
		| 'alwaysOutputData'
		| 'retryOnFail'
		| 'maxTries'
		| 'waitBetweenTries'
		| 'disabled'
	>;
}

/** A node, a node with its setup, or the very object that a sub-node would supply. */
export type SubNode = NodeReference | (NodeSetup & { node: NodeReference }) | object;

export interface Inputs extends Surroundings {
	/** The node's input, from a node named Input. One empty item by default. */
	items?: Item[];
	/** The output of nodes before Input, by name. */
	earlier?: Record<string, Item[]>;
}

/** Builds the small workflow in which one node is tested. */
export class Canvas {
	readonly file: WorkflowFile = { nodes: [], connections: {} };
	readonly types = new NodeTypes();
	readonly fixed: Record<string, Item[]> = {};

	/** Places the node after its inputs, and returns its name. */
	addStep(node: NodeReference, setup: NodeSetup, { items = [{}], earlier }: Inputs): string {
		const outputs = [...Object.entries(earlier ?? {}), ['Input', items] as const];
		const chain = outputs.map(([name, output]) => {
			if (output.length === 0) {
				throw new Error(
					`"${name}" has no items, so n8n would not run the node. With Always Output Data it gives one empty item: [{}].`,
				);
			}
			const placed = this.place(standIn(name, {}), { name });
			this.fixed[placed] = output;
			return placed;
		});
		chain.push(this.place(node, setup));
		chain.slice(1).forEach((name, index) => this.connect(chain[index], name, 'main'));
		return chain[chain.length - 1];
	}

	addSubNode(subNode: SubNode, parent: string, type: NodeConnectionType): string {
		const { node, ...setup } = asSetup(subNode, type);
		const found = this.resolve(node);
		const isStep =
			'usableAsTool' in found.description &&
			found.description.usableAsTool &&
			typeof node !== 'string';
		const name = this.place(isStep ? asTool(found) : node, setup);
		this.connect(name, parent, type);
		return name;
	}

	private place(reference: NodeReference, setup: NodeSetup): string {
		const node = this.resolve(reference);
		const { description } = 'nodeVersions' in node ? node.getNodeType(setup.version) : node;
		const name = this.freeName(setup.name ?? description.defaults.name ?? description.displayName);
		const type = this.typeName(reference, node);
		this.types.add(type, node);
		this.file.nodes.push({
			id: String(this.file.nodes.length),
			name,
			type,
			typeVersion:
				setup.version ?? description.defaultVersion ?? Math.max(...[description.version].flat()),
			position: [0, 0],
			parameters: localCopy(setup.parameters ?? {}) as INodeParameters,
			...setup.settings,
		});
		return name;
	}

	private resolve(reference: NodeReference): AnyNodeType {
		if (typeof reference !== 'string') return instantiate(reference);
		const node = this.types.find(fullName(reference));
		if (!node) throw new Error(unknownType(fullName(reference)));
		return node;
	}

	/** A class has no pack. Its place on the canvas keeps two classes of one name apart. */
	private typeName(reference: NodeReference, node: AnyNodeType): string {
		if (typeof reference === 'string') return fullName(reference);
		return `test${this.file.nodes.length}.${node.description.name}`;
	}

	/** Numbers a second copy as the editor does: Describe, Describe1. */
	private freeName(wanted: string): string {
		const taken = this.file.nodes.map((node) => node.name);
		let name = wanted;
		for (let copy = 1; taken.includes(name); copy++) name = `${wanted}${copy}`;
		return name;
	}

	private connect(from: string, to: string, type: NodeConnectionType): void {
		// Put first, because the engine supplies sub-nodes from the last connection to the first.
		const link = { [from]: { [type]: [[{ node: to, type, index: 0 }]] } };
		this.file.connections = { ...link, ...this.file.connections };
	}
}

function fullName(type: string): string {
	return type.includes('.') ? type : `${PACK}.${type}`;
}

function asSetup(subNode: SubNode, type: NodeConnectionType): NodeSetup & { node: NodeReference } {
	if (typeof subNode !== 'object') return { node: subNode as NodeReference };
	if ('node' in subNode) return subNode as NodeSetup & { node: NodeReference };
	const { name, description } = subNode as { name?: string; description?: unknown };
	if (typeof description === 'object') return { node: subNode as NodeReference };
	const supplyData = async () => ({ response: subNode });
	return { node: standIn(name ?? 'Sub-Node', { supplyData }, { inputs: [], outputs: [type] }) };
}
