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
	/**
	 * Pairs, by open addressing: a hash, and then a place in the pool, the complement of a code for
	 * a text that is not pooled, or 0 in a free slot.
	 */
	private slots = new Int32Array(2 * 32);
	/** The characters of repeated texts, side by side. The strings lie all over a large file. */
	private pool = new Uint16Array(256);
	private poolEnd = 1;

	codeOf(text: string, start: number, end: number): number {
		const { slots, pool, poolEnd } = this;
		const length = Math.min(end - start, POOLED + 1);
		let hash = SEED | 0;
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
			if (slots[slot] !== hash) continue;
			if (place < 0) {
				if (this.texts[~place] !== text.slice(start, end)) continue;
				if (length <= POOLED) slots[slot + 1] = this.keepInPool(~place, length);
				return ~place;
			}
			if (pool[place + 2] !== length) continue;
			let at = HEAD;
			while (at < HEAD + length && pool[place + at] === pool[poolEnd + at]) at++;
			if (at === HEAD + length) return (pool[place] << 16) | pool[place + 1];
		}
		const code = this.texts.push(text.slice(start, end)) - 1;
		slots[slot] = hash;
		slots[slot + 1] = ~code;
		if (code * 4 >= slots.length) this.growSlots();
		return code;
	}

	/** Keeps the characters that were just written past the pool's end, and gives their place. */
	private keepInPool(code: number, length: number): number {
		const { pool, poolEnd } = this;
		pool[poolEnd] = code >>> 16;
		pool[poolEnd + 1] = code;
		pool[poolEnd + 2] = length;
		this.poolEnd += HEAD + length;
		if (this.poolEnd + HEAD + POOLED >= pool.length) {
			this.pool = new Uint16Array(pool.length * 2);
			this.pool.set(pool);
		}
		return poolEnd;
	}

	private growSlots(): void {
		const old = this.slots;
		const slots = new Int32Array(old.length * 2);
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
