export function multiplied(left: Float64Array, right: Float64Array): Float64Array {
  const products = new Float64Array(left.length);
  for (let i = 0; i < left.length; i++) products[i] = left[i] * right[i];
  return products;
}

/** Several times faster than `Array.from`, which goes through an iterator. */
export function toNumbers(values: ArrayLike<number>): number[] {
  const numbers = new Array<number>(values.length);
  for (let i = 0; i < values.length; i++) numbers[i] = values[i];
  return numbers;
}
