// Finds aliased columns, and repairs nearly aliased ones, from the cross-product alone. A cross-product squares the
// condition number, so a doubtful column is replaced by its residual on the earlier ones and measured again: the
// repeated Cholesky QR of Fukaya, Kannan, Nakatsukasa, Yamamoto and Yanagisawa (2020), applied only where needed.
import { cholesky, solveUpper } from '../numeric/cholesky.ts';
import { entry, type Matrix, rowOf } from '../numeric/matrix.ts';

/** R's glm takes a column for aliased when its residual is under this share of its length. */
const ALIAS_TOLERANCE = 1e-11;
/** A pivot under this share of its diagonal entry has lost too many digits to trust. */
const DOUBTFUL_PIVOT = 1e-7;

/** Column `target` += `factor` times column `source`, an earlier one. */
export interface ColumnOperation {
  readonly target: number;
  readonly source: number;
  readonly factor: number;
}

/**
 * Which columns are `free` of the earlier ones, and the `repairs` to make before asking again. `squaredLengths` are
 * those of the original columns.
 */
export function examineColumns(
  crossProduct: Matrix,
  squaredLengths: Float64Array,
): { factor: Matrix; free: boolean[]; repairs: ColumnOperation[] } {
  const free: boolean[] = [];
  const doubtful: number[] = [];
  const factor = cholesky(crossProduct, (column, pivot) => {
    const negligible = ALIAS_TOLERANCE * ALIAS_TOLERANCE * squaredLengths[column];
    const diagonal = entry(crossProduct, column, column);
    const isDoubtful = diagonal > negligible && pivot <= DOUBTFUL_PIVOT * diagonal;
    if (isDoubtful) doubtful.push(column);
    free.push(!isDoubtful && pivot > negligible);
    return free[column];
  });
  const repairs = doubtful.flatMap((target) => {
    const regression = solveUpper(factor, rowOf(factor, target).slice());
    const length = entry(crossProduct, target, target);
    // Coefficients that are only rounding error would fill a sparse matrix for nothing.
    return Array.from(regression, (slope, source) => ({ target, source, factor: -slope })).filter(
      ({ source, factor }) => factor * factor * entry(crossProduct, source, source) > 1e-26 * length,
    );
  });
  return { factor, free, repairs };
}
