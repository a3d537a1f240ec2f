import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { INodeType, INodeTypeDescription, INodeTypes, IVersionedNodeType } from 'n8n-workflow';

import { loadEngine } from './engine';
import { findInstalled, hostRequire, OUR_NODES, requireOurs } from './host';

export const PACK = 'n8n-nodes-ollama-tool-agent';

export type AnyNodeType = INodeType | IVersionedNodeType;
/** A node's class, or an instance of it. */
export type NodeClass = AnyNodeType | (new () => AnyNodeType);

export function instantiate(node: NodeClass): AnyNodeType {
	return typeof node === 'function' ? new node() : node;
}

/** A node type that the kit makes up. It has no parameters. */
export function standIn(
	name: string,
	methods: Pick<INodeType, 'execute' | 'supplyData'>,
	wiring: Partial<INodeTypeDescription> = {},
): INodeType {
	const description: INodeTypeDescription = {
		name,
		displayName: name,
		description: '',
		group: [],
		version: 1,
		defaults: { name },
		inputs: ['main'],
		outputs: ['main'],
		properties: [],
		...wiring,
	};
	return { description, ...methods };
}

/** Node types by their name in a workflow: the given ones, then ours, then any installed pack's. */
export class NodeTypes implements INodeTypes {
	private readonly known = new Map<string, AnyNodeType | undefined>();

	constructor(private readonly given: NodeClass[] = []) {}

	add(type: string, node: AnyNodeType): void {
		this.known.set(type, node);
	}

	find(type: string): AnyNodeType | undefined {
		if (!this.known.has(type)) this.known.set(type, this.load(type));
		return this.known.get(type);
	}

	/** An unknown type fails only if the run reaches it, so notes and unused branches do no harm. */
	getByName(type: string): AnyNodeType {
		const fail = () => Promise.reject(new Error(unknownType(type)));
		return this.find(type) ?? standIn(type, { execute: fail, supplyData: fail });
	}

	getByNameAndVersion(type: string, version?: number): INodeType {
		return loadEngine().flow.NodeHelpers.getVersionedNodeType(this.getByName(type), version);
	}

	getKnownTypes() {
		return {};
	}

	private load(type: string): AnyNodeType | undefined {
		const [pack, name] = splitType(type);
		const found =
			this.given.map(instantiate).find((node) => node.description.name === name) ??
			(pack === PACK ? ourNode(name) : installedNode(pack, name));
		if (found || !name.endsWith('Tool')) return found;
		const step = this.find(type.slice(0, -'Tool'.length));
		return step && asTool(step);
	}
}

export function unknownType(type: string): string {
	const [pack] = splitType(type);
	return `The node type "${type}" was not found. Check its name, install ${pack}, pass its class in "nodeTypes", or give the node's output in "fixed".`;
}

/** The tool variant that n8n derives from a node with `usableAsTool`. */
export function asTool(step: AnyNodeType): INodeType {
	const node = loadEngine().flow.NodeHelpers.getVersionedNodeType(step);
	const { description } = node;
	const text = { displayName: 'Description', type: 'string' as const };
	const tool: INodeTypeDescription = {
		...description,
		inputs: [],
		outputs: ['ai_tool'],
		properties: [
			{ ...text, name: 'descriptionType', default: 'auto' },
			{ ...text, name: 'toolDescription', default: description.description },
			...description.properties,
		],
	};
	return Object.create(node, { description: { value: tool } }) as INodeType;
}

function splitType(type: string): [pack: string, name: string] {
	const dot = type.lastIndexOf('.');
	return [dot < 0 ? PACK : type.slice(0, dot), type.slice(dot + 1)];
}

function ourNode(name: string): AnyNodeType | undefined {
	const folder = readdirSync(OUR_NODES).find((entry) => entry.toLowerCase() === name.toLowerCase());
	if (!folder) return undefined;
	return new (requireOurs<Record<string, new () => INodeType>>(`${folder}/${folder}.node`)[
		folder
	])();
}

function installedNode(pack: string, name: string): AnyNodeType | undefined {
	const manifest = findInstalled(`${pack}/package.json`);
	if (!manifest) return undefined;
	const className = (path: string) => basename(path).split('.')[0];
	const paths: string[] = hostRequire(manifest).n8n?.nodes ?? [];
	// A file is nearly always named after its node, which saves loading hundreds of others.
	const likely = paths.filter((path) => className(path).toLowerCase() === name.toLowerCase());
	const candidates = likely.length > 0 || name.endsWith('Tool') ? likely : paths;
	for (const path of candidates) {
		const node: AnyNodeType = new (hostRequire(join(dirname(manifest), path))[className(path)])();
		if (node.description.name === name) return node;
	}
	return undefined;
}
