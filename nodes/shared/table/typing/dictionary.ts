import { randomInt } from 'node:crypto';

/** Codes never depend on it. It only keeps a crafted file from making every text collide. */
const SEED = randomInt(2 ** 30);
/** Texts up to this long are compared in the pool. */
const POOLED = 40;
/** An entry in the pool starts with its code, in two halves, and its length. */
const HEAD = 3;

/**
 * Gives each distinct text a code, in order of first appearance. Unlike a Map it can look up part
 * of a longer text without cutting it out, which makes reading a column several times faster.
 */
export class Dictionary {
	readonly texts: string[] = [];
	/** Pairs of a hash and a place in the pool, by open addressing. Place 0 marks a free slot. */
	private slots = new Int32Array(2 * 32);
	/** The texts' characters side by side. The strings themselves lie all over a large file. */
	private pool = new Uint16Array(256);
	private poolEnd = 1;

	codeOf(text: string, start: number, end: number): number {
		const { slots, pool, poolEnd } = this;
		const length = Math.min(end - start, POOLED + 1);
		let hash = SEED;
		for (let at = 0; at < length; at++) {
			const character = text.charCodeAt(start + at);
			pool[poolEnd + HEAD + at] = character;
			hash = Math.imul(hash ^ character, 0x01000193);
		}
		for (let at = start + length; at < end; at++) {
			hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
		}
		hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
		hash ^= hash >>> 13;

		const mask = slots.length - 2;
		let slot = hash & mask;
		for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
			const place = slots[slot + 1];
			if (slots[slot] !== hash || pool[place + 2] !== length) continue;
			const code = (pool[place] << 16) | pool[place + 1];
			if (length > POOLED) {
				if (this.texts[code] === text.slice(start, end)) return code;
				continue;
			}
			let at = HEAD;
			while (at < HEAD + length && pool[place + at] === pool[poolEnd + at]) at++;
			if (at === HEAD + length) return code;
		}
		slots[slot] = hash;
		slots[slot + 1] = poolEnd;
		return this.add(text.slice(start, end), length);
	}

	private add(text: string, length: number): number {
		const code = this.texts.push(text) - 1;
		const { pool, poolEnd } = this;
		pool[poolEnd] = code >>> 16;
		pool[poolEnd + 1] = code;
		pool[poolEnd + 2] = length;
		this.poolEnd += length > POOLED ? HEAD : HEAD + length;
		if (this.poolEnd + HEAD + POOLED >= pool.length) {
			this.pool = new Uint16Array(pool.length * 2);
			this.pool.set(pool);
		}
		if (code * 4 >= this.slots.length) this.growSlots();
		return code;
	}

	private growSlots(): void {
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
