import { chargeWork } from '../runtime/monitor.ts';
import { SCALAR_WORK } from './cholesky.ts';
import { log } from './elementary.ts';
import { entry, type Matrix } from './matrix.ts';

/** A pivot under this share of its diagonal entry is rounding error. */
const LEAST_PIVOT = 1e-15;

/**
 * The inverse of a symmetric matrix over the columns in `order`, with zeros elsewhere, by the sweep operator (Goodnight
 * 1979). Null if it is not positive definite. A sweep passes over zeros, so a diagonal block that goes first costs
 * almost nothing, where Cholesky's factor and its inverse would fill in.
 */
export function sweptInverse(
  matrix: Matrix,
  order: readonly number[],
): { inverse: Matrix; halfLogDeterminant: number } | null {
  const { size } = matrix;
  const swept = order.toSorted((a, b) => a - b);
  // Only the lower triangle is kept up.
  const lower = matrix.values.slice();
  const at = (i: number, j: number): number => (i > j ? i * size + j : j * size + i);
  const [partners, values] = [new Int32Array(size), new Float64Array(size)];
  let halfLogDeterminant = 0;
  for (const k of order) {
    const pivot = lower[at(k, k)];
    if (!(pivot > LEAST_PIVOT * entry(matrix, k, k))) return null;
    halfLogDeterminant += log(pivot) / 2;
    let count = 0;
    for (const j of swept) {
      partners[count] = j;
      values[count] = lower[at(j, k)];
      if (j !== k && values[count] !== 0) count++;
    }
    chargeWork(SCALAR_WORK * (size + (count * count) / 2));
    for (let a = 0; a < count; a++) {
      const row = partners[a] * size;
      const ratio = values[a] / pivot;
      for (let b = 0; b <= a; b++) lower[row + partners[b]] -= ratio * values[b];
      lower[at(partners[a], k)] = ratio;
    }
    lower[at(k, k)] = -1 / pivot;
  }
  const inverse = new Float64Array(size * size);
  for (const i of swept) for (const j of swept) inverse[i * size + j] = -lower[at(i, j)];
  return { inverse: { size, values: inverse }, halfLogDeterminant };
}
