// Where one coefficient can grow for ever without making any row less likely, its posterior keeps its prior's tail, and
// so has only the moments that the prior has (Ghosh, Li and Mitra 2018 call its column a solitary separator).
import { hasIntercept } from '../../formula/terms/design.ts';
import type { Prior } from '../../model/prior.ts';
import type { WorkingModel } from '../../model/working-model.ts';
import { solveUpper } from '../../numeric/cholesky.ts';
import { transpose } from '../../numeric/matrix.ts';
import { extent } from '../../numeric/statistics.ts';
import { findSeparation } from './separation.ts';

/** A coefficient whose posterior has moments only of orders under `order`. At 0 or less there is no posterior. */
export interface UnboundedTail {
  readonly column: number;
  readonly order: number;
}

/** A centre or a margin under this share of its column's size is rounding error. */
const ROUNDING = 1e-10;

function separatesAlone({ likelihood, basis }: WorkingModel, change: Float64Array, size: number): boolean {
  const { signs } = likelihood.arrays;
  const changes = likelihood.multiply(solveUpper(transpose(basis), change)).subarray(0, likelihood.rowCount);
  const [least, greatest] = extent(changes.map((value, i) => value * signs[i]));
  return least >= -ROUNDING * size || greatest <= ROUNDING * size;
}

/** The coefficients that one separating column leaves without a posterior variance. */
export function unboundedTails(model: WorkingModel, { distributions, centres }: Prior): UnboundedTail[] {
  const isInterceptFree = hasIntercept(model.columns) && distributions[0].family === 'flat';
  return distributions.flatMap((prior, column) => {
    if (prior.family !== 'student_t' || prior.df > 3) return [];
    const size = Math.abs(model.means[column]) + model.sds[column];
    const change = new Float64Array(distributions.length);
    if (centres) change[0] = -centres[column];
    change[column] = 1;
    const isAlone = separatesAlone(model, change.slice(), size);
    const usable = distributions.map((_, j) => j === 0 || j === column);
    const withIntercept = isInterceptFree ? findSeparation(model, undefined, usable) : null;
    // Under complete separation a flat intercept has more room the further out the slope is, which costs one order.
    const order = prior.df - (withIntercept?.isComplete ? 1 : 0);
    if (!(isAlone || withIntercept) || order > 2) return [];
    const dragsIntercept =
      column > 0 && (withIntercept?.isComplete || (isAlone && Math.abs(change[0]) > ROUNDING * size));
    return [column, ...(dragsIntercept ? [0] : [])].map((one) => ({ column: one, order }));
  });
}
