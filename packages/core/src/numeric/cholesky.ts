// Golub and Van Loan (2013), Matrix Computations.
import { chargeWork } from '../runtime/monitor.ts';
import { log } from './elementary.ts';
import { dotFrom, entry, type Matrix } from './matrix.ts';

/** Scalar loops cost about this many of the kernel's multiply-adds each. */
export const SCALAR_WORK = 4;

/**
 * The lower triangular L with L L' = `matrix`, over the columns that `keeps` accepts. A column's pivot is its
 * squared distance from the span of the kept columns before it. A column left out has a zero on the diagonal, and
 * the solvers below hold its unknown at zero.
 */
export function cholesky(matrix: Matrix, keeps: (column: number, pivot: number) => boolean): Matrix {
  const { size } = matrix;
  chargeWork((SCALAR_WORK * size * size * size) / 6);
  const lower = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    const row = i * size;
    for (let j = 0; j <= i; j++) {
      const other = j * size;
      const remainder = matrix.values[row + j] - dotFrom(lower, row, lower, other, j);
      if (j === i) lower[row + i] = keeps(i, remainder) ? Math.sqrt(remainder) : 0;
      else if (lower[other + j] > 0) lower[row + j] = remainder / lower[other + j];
    }
  }
  return { size, values: lower };
}

/** The factor over the `free` columns, or null if a pivot is under `tolerance` times its diagonal entry. */
export function choleskyOfFree(matrix: Matrix, free: readonly boolean[], tolerance = 1e-15): Matrix | null {
  let isDefinite = true;
  const factor = cholesky(matrix, (column, pivot) => {
    if (free[column] && !(pivot > tolerance * Math.abs(entry(matrix, column, column)))) isDefinite = false;
    return free[column] && isDefinite;
  });
  return isDefinite ? factor : null;
}

/** Solves L x = b in place, where b is zero before index `first`. */
export function solveLower({ size, values }: Matrix, vector: Float64Array, first = 0): Float64Array {
  for (let i = first; i < size; i++) {
    const remainder = vector[i] - dotFrom(values, i * size + first, vector, first, i - first);
    vector[i] = values[i * size + i] > 0 ? remainder / values[i * size + i] : 0;
  }
  return vector;
}

/** Solves L' x = b in place. */
export function solveUpper({ size, values }: Matrix, vector: Float64Array): Float64Array {
  for (let i = size - 1; i >= 0; i--) {
    const solved = values[i * size + i] > 0 ? vector[i] / values[i * size + i] : 0;
    vector[i] = solved;
    for (let k = 0; k < i; k++) vector[k] -= values[i * size + k] * solved;
  }
  return vector;
}

/** The x with L L' x = b. */
export function solve(factor: Matrix, vector: Float64Array): Float64Array {
  return solveUpper(factor, solveLower(factor, vector.slice(), 0));
}

/** The upper triangular W = inverse(L)', for which W W' is the inverse of L L'. */
export function inverseRoot(factor: Matrix): Matrix {
  const { size } = factor;
  chargeWork((SCALAR_WORK * size * size * size) / 6);
  const values = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    values[i * size + i] = 1;
    solveLower(factor, values.subarray(i * size, (i + 1) * size), i);
  }
  return { size, values };
}

/** Half the log-determinant of L L' over the kept columns. */
export function halfLogDeterminant(factor: Matrix): number {
  let sum = 0;
  for (let i = 0; i < factor.size; i++) if (entry(factor, i, i) > 0) sum += log(entry(factor, i, i));
  return sum;
}
