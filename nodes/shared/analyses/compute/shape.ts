/** Sample skewness and excess kurtosis, corrected for bias as pandas does. Values have no gaps. */
export function shapeOf(
	values: Float64Array,
	mean: number,
): { skewness: number; kurtosis: number } {
	const n = values.length;
	let [second, third, fourth] = [0, 0, 0];
	for (let index = 0; index < n; index++) {
		const deviation = values[index] - mean;
		const square = deviation * deviation;
		second += square;
		third += square * deviation;
		fourth += square * square;
	}
	// Values that are all equal have no shape, and dividing by zero says so.
	const skewness = ((n * Math.sqrt(n - 1)) / (n - 2)) * (third / second ** 1.5);
	const kurtosis =
		(((n + 1) * n * fourth) / second ** 2 - 3 * (n - 1)) * ((n - 1) / ((n - 2) * (n - 3)));
	return { skewness: n < 3 ? NaN : skewness, kurtosis: n < 4 ? NaN : kurtosis };
}
