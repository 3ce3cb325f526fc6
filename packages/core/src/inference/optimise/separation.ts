// The maximum likelihood estimate exists unless some direction of the coefficients makes no row less likely and at
// least one more so (Albert and Anderson 1984).
import { hasIntercept } from '../../formula/terms/design.ts';
import { movedColumns, type WorkingModel } from '../../model/working-model.ts';
import { dot, entry, type Matrix, rowOf, times } from '../../numeric/matrix.ts';
import { maximise, type NewtonState, type Point } from './newton.ts';
import { likelihoodObjective, startingPosition } from './objectives.ts';
import { columnScales, separate } from './separating-direction.ts';

export interface Separation {
  /** Every row is predicted perfectly, not just some. */
  readonly isComplete: boolean;
  /** The columns that separate. The intercept is among them only if it does so alone. */
  readonly columns: readonly number[];
}

/** A decrement at which all that is left of a step is its separating part. */
const SETTLED = 1e-13;
/** Finding the fewest columns that separate takes a programme per column, so it is done for small models only. */
const MAX_PRUNED_COLUMNS = 30;

/** A log-likelihood so near zero that every row is on its own side, and there is no need to climb on. */
export const isPerfect = ({ value }: Point): boolean => value > -0.1;

function isWellConditioned(factor: Matrix): boolean {
  for (let j = 0; j < factor.size; j++) {
    const pivot = entry(factor, j, j) * entry(factor, j, j);
    if (pivot > 0 && pivot < 1e-9 * dot(rowOf(factor, j), rowOf(factor, j))) return false;
  }
  return true;
}

/**
 * Whether a Newton step on the likelihood, from the position last evaluated, proves that there is no separation. The
 * rows' slopes, each corrected for the step, are weights that balance the rows exactly. If every one keeps its sign,
 * then by Stiemke's (1915) theorem no separating direction exists.
 */
export function rulesOutSeparation(
  { likelihood }: WorkingModel,
  { factor, step }: Pick<NewtonState, 'factor' | 'step'>,
): boolean {
  if (!isWellConditioned(factor)) return false;
  const { slopes, curvatures } = likelihood.arrays;
  const changes = likelihood.multiply(step);
  for (let i = 0; i < likelihood.rowCount; i++) {
    if (!(curvatures[i] * Math.abs(changes[i]) <= 0.5 * Math.abs(slopes[i]))) return false;
  }
  return true;
}

/** Decides whether the `usable` columns separate the outcomes. `guesses` are directions that may do so. */
function solveForSeparation(
  model: WorkingModel,
  guesses: readonly Float64Array[],
  usable: readonly boolean[],
): Separation | null {
  let scales = columnScales(model).map((scale, j) => (usable[j] ? scale : 0));
  let { direction, rows } = separate(model, scales, guesses);
  if (rows === 0) return null;
  const isComplete = rows === model.likelihood.rowCount;
  const firstSlope = hasIntercept(model.columns) ? 1 : 0;
  // Under complete separation any column can join in, so those that are not needed are taken out, last first.
  for (
    let column = scales.length - 1;
    isComplete && scales.length <= MAX_PRUNED_COLUMNS && column >= firstSlope;
    column--
  ) {
    const fewer = scales.with(column, 0);
    const without = separate(model, fewer);
    if (without.rows === rows) [scales, direction] = [fewer, without.direction];
  }
  const slopes = movedColumns(model, times(model.basis, direction)).filter((column) => column >= firstSlope);
  return { isComplete, columns: slopes.length > 0 ? slopes : [0] };
}

/** Climbs the likelihood from `start` until a step rules separation out, and solves the programme only if none does. */
export function findSeparation(
  model: WorkingModel,
  start = startingPosition(model),
  usable = model.free,
): Separation | null {
  let isRuledOut = false;
  // Newton's method runs off along a separating direction, if there is one.
  let guesses = [start];
  maximise(likelihoodObjective(model, usable), start, (state) => {
    guesses = [state.point.position, state.step];
    isRuledOut = rulesOutSeparation(model, state);
    return isRuledOut || state.decrement < SETTLED || isPerfect(state.point);
  });
  return isRuledOut ? null : solveForSeparation(model, guesses, usable);
}
