// The linear programme of Konis (2007), "Linear programming algorithms for detecting separated data": over directions
// d with every |d_j| <= 1 and every row's margin a_i'd >= 0, maximise a positive combination c'd of margins. It has a
// constraint per row, so we run the revised simplex method (Chvátal 1983) on its dual, which has one per
// column: minimise sum(u + v) subject to u - v - sum(lambda_i a_i) = c. The dual's prices are the direction.

import { diagonalMatrix, type Matrix, moved, rowOf, times } from '../../numeric/matrix.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { chargeWork } from '../../runtime/monitor.ts';

/** Rows of unit length, signed so that a positive margin favours the observed outcome. */
export interface SignedRows {
  row(index: number): Float64Array;
  /** Every row's margin. The result lasts until the next call. */
  margins(direction: Float64Array): Float64Array;
}

/** A constraint may be missed by this much, for rounding error. */
export const FEASIBILITY = 1e-10;
const PIVOTS_PER_COLUMN = 500;

/** The dual variable with the most negative reduced cost, or null at the optimum. */
function chooseEntering(rows: SignedRows, direction: Float64Array): { column: Float64Array; cost: number } | null {
  const margins = rows.margins(direction);
  let lowest = -FEASIBILITY;
  let row = -1;
  let bound = -1;
  for (let i = 0; i < margins.length; i++) {
    if (margins[i] >= lowest) continue;
    lowest = margins[i];
    row = i;
  }
  for (let j = 0; j < direction.length; j++) {
    if (1 - Math.abs(direction[j]) >= lowest) continue;
    lowest = 1 - Math.abs(direction[j]);
    bound = j;
  }
  if (bound >= 0) return { column: direction.map((value, j) => (j === bound ? Math.sign(value) : 0)), cost: 1 };
  return row < 0 ? null : { column: rows.row(row).map((value) => -value), cost: 0 };
}

function pivot(inverse: Matrix, values: Float64Array, change: Float64Array, leaving: number): void {
  const pivotRow = rowOf(inverse, leaving);
  for (let j = 0; j < pivotRow.length; j++) pivotRow[j] /= change[leaving];
  values[leaving] /= change[leaving];
  for (let i = 0; i < values.length; i++) {
    if (i === leaving || change[i] === 0) continue;
    const row = rowOf(inverse, i);
    moved(row, pivotRow, -change[i], row);
    values[i] = Math.max(0, values[i] - change[i] * values[leaving]);
  }
}

/** The best direction for `combination`. Generic weights in the combination keep the method from cycling. */
export function bestDirection(rows: SignedRows, combination: Float64Array): Float64Array {
  const size = combination.length;
  const inverse = diagonalMatrix(combination.map((value) => (value < 0 ? -1 : 1)));
  const values = combination.map(Math.abs);
  const costs = new Float64Array(size).fill(1);
  for (let pivots = 0; pivots < PIVOTS_PER_COLUMN * size; pivots++) {
    chargeWork(10 * size * size);
    const direction = new Float64Array(size);
    for (let i = 0; i < size; i++) {
      if (costs[i] === 1) moved(direction, rowOf(inverse, i), 1, direction);
    }
    const entering = chooseEntering(rows, direction);
    if (!entering) return direction;
    const change = times(inverse, entering.column);
    let leaving = -1;
    for (let i = 0; i < size; i++) {
      if (change[i] <= FEASIBILITY / size) continue;
      const lead = leaving < 0 ? 1 : values[leaving] * change[i] - values[i] * change[leaving];
      if (lead > 0 || (lead === 0 && change[i] > change[leaving])) leaving = i;
    }
    if (leaving < 0) break;
    pivot(inverse, values, change, leaving);
    costs[leaving] = entering.cost;
  }
  throw new ExpitError(
    'no-convergence',
    'The check for separation did not finish. Rescale or remove extreme predictors.',
  );
}
