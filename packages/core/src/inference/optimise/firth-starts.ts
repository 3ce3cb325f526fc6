// Where to look for other peaks of Firth's penalised likelihood. They differ in which rows lie near the boundary and so
// carry the information, and only a row whose linear predictor is poorly determined can change that.
import type { WorkingModel } from '../../model/working-model.ts';
import { choleskyOfFree, inverseRoot } from '../../numeric/cholesky.ts';
import { log1p } from '../../numeric/elementary.ts';
import { dot, type Matrix, moved, transpose } from '../../numeric/matrix.ts';
import type { Random } from '../../numeric/random.ts';
import { type Restriction, Subspace } from './restricted.ts';
import { columnScales } from './separating-direction.ts';

/** A shift of one row's linear predictor, with a rough guess at what the objective would gain. */
interface Move {
  readonly row: number;
  readonly shift: number;
  readonly isRelease: boolean;
  readonly promise: number;
}

/** A row is in doubt if the variance of its linear predictor, without the row, is over this. */
const DOUBTFUL_VARIANCE = 2;
/** A row this far from the boundary is brought to it, unless that promises less than `HOPELESS`. */
const OFF_BOUNDARY = 2;
const HOPELESS = -3;
/** A row with this much leverage is taken at least this far on to its own side. */
const HIGH_LEVERAGE = 0.3;
const RELEASE = 6;
/** Far from a peak the other rows resist less than their quadratic says. */
const LENIENCE = 4;
/** Stretching the whole position moves many rows at once. */
const STRETCHES = [2, 0.5];
const RANDOM_STRETCHES = [0, 1, 2, 0.5, 3];
const RANDOM_SPREADS = [2, 0.5];

function rowMoves({ likelihood }: WorkingModel, position: Float64Array, factor: Matrix): Move[] {
  const { signs, weights, curvatures } = likelihood.arrays;
  const variances = likelihood.squaredLengths(transpose(inverseRoot(factor))).slice();
  const etas = likelihood.linearPredictor(position);
  const moves: Move[] = [];
  for (let row = 0; row < likelihood.rowCount; row++) {
    const eta = etas[row];
    const leverage = curvatures[row] * variances[row];
    const variance = variances[row] / (1 - leverage);
    // A row that alone determines a coefficient has one peak, which no other row contests.
    if (leverage > 1 - 1e-9 || variance < DOUBTFUL_VARIANCE) continue;
    const gain = (log1p((variance * weights[row]) / 4) - log1p(variance * curvatures[row])) / 2;
    const promise = gain - (eta * eta) / (LENIENCE * variance);
    if (Math.abs(eta) > OFF_BOUNDARY && promise > HOPELESS)
      moves.push({ row, shift: signs[row] - eta, isRelease: false, promise });
    const shift = signs[row] * Math.max(RELEASE, 2 * Math.sqrt(variance));
    if (leverage > HIGH_LEVERAGE) moves.push({ row, shift, isRelease: true, promise: leverage });
  }
  return moves.sort((a, b) => b.promise - a.promise);
}

/** Up to `count` starts that move the doubtful rows, and the information's factor at `position`. Null with no such row. */
export function aimedStarts(
  model: WorkingModel,
  restrictions: readonly Restriction[],
  position: Float64Array,
  count: number,
): { starts: Float64Array[]; factor: Matrix } | null {
  const { likelihood, free } = model;
  likelihood.evaluate(position, new Float64Array(position.length), true);
  const factor = choleskyOfFree(likelihood.information(), free);
  const moves = factor ? rowMoves(model, position, factor).slice(0, count) : [];
  if (!factor || moves.length === 0) return null;
  const subspace = new Subspace(factor, restrictions);
  const allReleased = position.slice();
  const shifted = moves.flatMap(({ row, shift, isRelease }) => {
    const values = likelihood.row(row);
    const direction = subspace.precondition(values);
    const variance = dot(direction, values);
    // The restrictions can pin a row down.
    if (variance < DOUBTFUL_VARIANCE / 100) return [];
    if (isRelease) moved(allReleased, direction, shift / variance, allReleased);
    return [moved(position, direction, shift / variance)];
  });
  const together = moves.filter(({ isRelease }) => isRelease).length > 1 ? [allReleased] : [];
  const stretched = STRETCHES.map((stretch) => position.map((value) => stretch * value));
  return { starts: [...together, ...stretched, ...shifted].slice(0, count), factor };
}

export function randomStarts(
  model: WorkingModel,
  position: Float64Array,
  count: number,
  random: Random,
): Float64Array[] {
  const scales = columnScales(model).map((scale, j) => (model.free[j] ? scale : 0));
  return Array.from({ length: count }, (_, k) => {
    const stretch = RANDOM_STRETCHES[k % RANDOM_STRETCHES.length];
    const spread = RANDOM_SPREADS[k % RANDOM_SPREADS.length];
    return position.map((value, j) => stretch * value + spread * scales[j] * random.normal());
  });
}
