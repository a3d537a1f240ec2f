/** Interpolates linearly, as pandas does. Reorders `values`, which must have no gaps. */
export function quantile(values: Float64Array, probability: number): number {
	if (values.length === 0) return NaN;
	const position = (values.length - 1) * probability;
	const below = Math.floor(position);
	select(values, below);
	if (position === below) return values[below];
	let next = Infinity;
	for (let index = below + 1; index < values.length; index++) {
		if (values[index] < next) next = values[index];
	}
	return values[below] + (next - values[below]) * (position - below);
}

/** Hoare's selection: puts the value of this rank in its sorted place, with none larger before it. */
function select(values: Float64Array, rank: number): void {
	let low = 0;
	let high = values.length - 1;
	for (let round = 0; low < high; round++) {
		// An unlucky order makes selection quadratic, where sorting is not.
		if (round === 64) return void values.subarray(low, high + 1).sort();
		const pivot = values[(low + high) >>> 1];
		let left = low;
		let right = high;
		while (left <= right) {
			while (values[left] < pivot) left++;
			while (values[right] > pivot) right--;
			if (left > right) break;
			const moved = values[left];
			values[left++] = values[right];
			values[right--] = moved;
		}
		if (rank <= right) high = right;
		else if (rank >= left) low = left;
		else return;
	}
}
