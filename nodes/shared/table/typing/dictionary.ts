import { randomInt } from 'node:crypto';

/** Codes never depend on it. It only keeps a crafted file from making every text collide. */
const SEED = randomInt(2 ** 31);

/**
 * Gives each distinct text a code, in order of first appearance. Unlike a Map it can look up part
 * of a longer text without cutting it out, which makes reading a column several times faster.
 */
export class Dictionary {
	readonly texts: string[] = [];
	/** Pairs of hash and code + 1, by open addressing. */
	private slots = new Int32Array(2 * 64);

	codeOf(text: string, start: number, end: number): number {
		let hash = SEED;
		for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
		hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
		hash ^= hash >>> 13;

		const { slots, texts } = this;
		const mask = slots.length - 2;
		let slot = hash & mask;
		for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
			if (slots[slot] !== hash) continue;
			const code = slots[slot + 1] - 1;
			if (isAt(texts[code], text, start, end)) return code;
		}
		slots[slot] = hash;
		slots[slot + 1] = texts.push(text.slice(start, end));
		if (texts.length * 4 > slots.length) this.grow();
		return texts.length - 1;
	}

	private grow(): void {
		const old = this.slots;
		const slots = new Int32Array(old.length * 4);
		const mask = slots.length - 2;
		for (let from = 0; from < old.length; from += 2) {
			if (old[from + 1] === 0) continue;
			let slot = old[from] & mask;
			while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
			slots[slot] = old[from];
			slots[slot + 1] = old[from + 1];
		}
		this.slots = slots;
	}
}

function isAt(known: string, text: string, start: number, end: number): boolean {
	if (known.length !== end - start) return false;
	for (let at = 0; at < known.length; at++) {
		if (known.charCodeAt(at) !== text.charCodeAt(start + at)) return false;
	}
	return true;
}
