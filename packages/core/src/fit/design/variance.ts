// The variance of a total over clusters drawn with replacement within strata (Binder 1983; Lumley 2010, chapter 3).
// A stratum of n clusters, with totals z whose sum is t, gives n / (n - 1) times (the sum of z z', less t t' / n).
import { PanelMatrix, type ScaledRows } from '../../numeric/kernel/panel-matrix.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { type Matrix, moved } from '../../numeric/matrix.ts';
import type { SampledRows } from './types.ts';

/** The sum of weight times t t', over the totals t of some groups of rows. */
function squaredTotals(matrix: PanelMatrix, rows: ScaledRows, groupOf: Int32Array, weights: Float64Array): Matrix {
  const { width } = matrix;
  const sums = matrix.sumRows(rows, groupOf, weights.length);
  return closing(new PanelMatrix(weights.length, width), (totals) => {
    totals.load((start, columns, count) => {
      for (let j = 0; j < width; j++) for (let i = 0; i < count; i++) columns[j][i] = sums[(start + i) * width + j];
    });
    totals.arrays.rowValues.fill(0).set(weights);
    return totals.crossProduct(totals.arrays.rowValues);
  });
}

function squaredClusters(design: SampledRows, matrix: PanelMatrix, rows: ScaledRows): Matrix {
  const { clusterOf, clusterCount, copies, stratumOf, stratumSizes } = design;
  const inflations = stratumSizes.map((size) => size / (size - 1));
  if (clusterOf) {
    const weights = new Float64Array(clusterCount);
    for (let i = 0; i < clusterOf.length; i++) weights[clusterOf[i]] = inflations[stratumOf[i]];
    return squaredTotals(matrix, rows, clusterOf, weights);
  }
  const { indices, factors } = rows;
  const weights = matrix.arrays.rowValues.fill(0);
  for (let i = 0; i < indices.length; i++) {
    weights[indices[i]] += (inflations[stratumOf[i]] * factors[i] * factors[i]) / (copies?.[i] ?? 1);
  }
  return matrix.crossProduct(weights);
}

/** The covariance of the total of one vector for each data row, which is a multiple of a row of `matrix`. */
export function covarianceOfTotal(design: SampledRows, matrix: PanelMatrix, rows: ScaledRows): Matrix {
  const { size, values } = squaredClusters(design, matrix, rows);
  const weights = design.stratumSizes.map((clusters) => 1 / (clusters - 1));
  return { size, values: moved(values, squaredTotals(matrix, rows, design.stratumOf, weights).values, -1) };
}

/** The variance of the total of one number for each data row. They must already carry the sampling weights. */
export function varianceOfTotal(design: SampledRows, values: Float64Array): number {
  return closing(new PanelMatrix(1, 1), (one) => {
    one.load((_, [column]) => column.fill(1));
    const rows = { indices: new Int32Array(values.length), factors: values };
    return Math.max(0, covarianceOfTotal(design, one, rows).values[0]);
  });
}
