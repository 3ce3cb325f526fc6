// Profile-likelihood limits, after Venzon and Moolgavkar (1988): each iteration both climbs along the other
// coefficients and moves the profiled one. We take the second move by Newton's method on the signed root of the
// deviance, which is nearly linear, and keep the Hessian of the maximum for as long as it serves.
import { solve } from '../../numeric/cholesky.ts';
import { dot, type Matrix, moved } from '../../numeric/matrix.ts';
import { climb, type Objective, type Point } from './newton.ts';
import { maximiseWithin } from './restricted.ts';

export interface Maximum {
  readonly position: Float64Array;
  readonly value: number;
  readonly factor: Matrix;
  /** Lower peaks, of an objective that is not concave. */
  readonly others?: readonly Maximum[];
}

const MAX_ITERATIONS = 200;
const ITERATIONS_ON_OLD_HESSIAN = 4;
/** The size of the last move in standard errors. What then remains is a small part of it. */
const TOLERANCE = 1e-4;
/**
 * The first look is at Wald's limit, so the move from there is itself a measure of how far the root is from linear.
 * Newton's error is then about its cube, and under these bounds a second look would only confirm the first.
 */
const FIRST_LOOK = { move: 0.03, gain: 2e-4 };

/** The direction that raises `contrast` times the position by 1 at least cost. */
function ridge(factor: Matrix, contrast: Float64Array): { direction: Float64Array; variance: number } {
  const solved = solve(factor, contrast);
  const variance = dot(solved, contrast);
  return { direction: solved.map((value) => value / variance), variance };
}

type Start = Pick<Maximum, 'position' | 'value'> & Partial<Maximum>;

function newtonLimit(
  objective: Objective,
  maximum: Maximum,
  contrast: Float64Array,
  critical: number,
  start: Start,
): Float64Array | null {
  let { factor = maximum.factor, position } = start;
  let { direction, variance } = ridge(factor, contrast);
  const standardError = Math.sqrt(variance);
  let distance = 0;
  let point: Point | null = null;
  let move = (critical - Math.sqrt(2 * Math.max(0, maximum.value - start.value))) * standardError;
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    // A move that lands far down a wall, where the curvature tells nothing, is shortened.
    for (; !point; move /= 2) {
      const trial = objective(moved(position, direction, move));
      if (!(maximum.value - trial.value < 2 * critical * critical + 1) && Math.abs(move) > TOLERANCE * standardError)
        continue;
      point = trial;
      distance += move;
    }
    if (iteration >= ITERATIONS_ON_OLD_HESSIAN) {
      factor = point.factorize() ?? factor;
      ({ direction, variance } = ridge(factor, contrast));
    }
    const slope = dot(point.gradient, direction);
    const ascent = moved(solve(factor, point.gradient), direction, -slope * variance);
    const gain = dot(ascent, point.gradient) / 2;
    if (gain > 0.02) {
      point = climb(objective, point, ascent);
      if (!point) break;
      continue;
    }
    const root = Math.sqrt(Math.max(0, 2 * (maximum.value - point.value - gain)));
    const newtonMove = slope < 0 ? ((critical - root) * root) / -slope : distance;
    move = Math.min(Math.max(newtonMove, -distance / 2), distance);
    position = moved(point.position, ascent, 1);
    const bounds = iteration === 0 && start === maximum ? FIRST_LOOK : { move: TOLERANCE, gain: TOLERANCE / 10 };
    if (Math.abs(move) < bounds.move * standardError && gain < bounds.gain) return moved(position, direction, move);
    point = null;
  }
  return null;
}

/** Slow and sure, for a ridge that bends sharply: every stride starts inside the interval, and is halved if it leaves. */
function marchedLimit(
  objective: Objective,
  maximum: Maximum,
  contrast: Float64Array,
  critical: number,
  start: Start,
): Float64Array | null {
  let { position, factor = maximum.factor } = start;
  const standardError = Math.sqrt(ridge(factor, contrast).variance);
  let stride = standardError / 2;
  let growth = 2;
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    if (stride < (TOLERANCE * standardError) / 10) {
      // Strides also shrink where the climbs fail, which is no limit.
      return critical * critical - 2 * (maximum.value - objective(position).value) < 0.01 ? position : null;
    }
    const restriction = { contrast, value: dot(contrast, position) + stride };
    const reached = maximiseWithin(objective, [restriction], { position, factor }, TOLERANCE * TOLERANCE);
    if (reached && 2 * (maximum.value - reached.value) < critical * critical) {
      ({ position } = reached);
      factor = objective(position).factorize() ?? factor;
      stride *= growth;
      growth = 2;
    } else {
      stride /= 2;
      growth = 1;
    }
  }
  return null;
}

/**
 * Follows the ridge from `start`, raising `contrast` times the position, to where the objective has fallen by
 * `critical`^2 / 2 from the `maximum`. Null if the search fails.
 */
export function profileLimit(
  objective: Objective,
  maximum: Maximum,
  contrast: Float64Array,
  critical: number,
  start: Start = maximum,
): Float64Array | null {
  return (
    newtonLimit(objective, maximum, contrast, critical, start) ??
    marchedLimit(objective, maximum, contrast, critical, start)
  );
}
