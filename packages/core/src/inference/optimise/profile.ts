// Profile-likelihood limits, after Venzon and Moolgavkar (1988): each iteration both climbs along the other
// coefficients and moves the profiled one. We take the second move by Newton's method on the signed root of the
// deviance, which is nearly linear, and keep the Hessian of the maximum for as long as it serves.
import { solve } from '../../numeric/cholesky.ts';
import { dot, type Matrix, moved } from '../../numeric/matrix.ts';
import { climb, type Objective, type Point } from './newton.ts';

export interface Maximum {
  readonly position: Float64Array;
  readonly value: number;
  readonly factor: Matrix;
}

const MAX_ITERATIONS = 200;
const ITERATIONS_ON_OLD_HESSIAN = 4;
/** The size of the last move in standard errors. What then remains is a small part of it. */
const TOLERANCE = 1e-4;

/** The direction that raises `contrast` times the position by 1 at least cost. */
function ridge(factor: Matrix, contrast: Float64Array): { direction: Float64Array; variance: number } {
  const solved = solve(factor, contrast);
  const variance = dot(solved, contrast);
  return { direction: solved.map((value) => value / variance), variance };
}

/**
 * How far `contrast` times the position can rise above the maximum before the profiled objective has fallen by
 * `critical`^2 / 2. NaN if the search fails.
 */
export function profileDistance(
  objective: Objective,
  maximum: Maximum,
  contrast: Float64Array,
  critical: number,
): number {
  let { factor } = maximum;
  let { direction, variance } = ridge(factor, contrast);
  const standardError = Math.sqrt(variance);
  let distance = 0;
  let point: Point | null = null;
  let position = maximum.position;
  let move = critical * standardError;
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
    if (Math.abs(move) < TOLERANCE * standardError && gain < TOLERANCE / 10) return distance + move;
    position = moved(point.position, ascent, 1);
    point = null;
  }
  return Number.NaN;
}
