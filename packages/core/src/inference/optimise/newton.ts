// Newton's method with step halving. On a generalised linear model's likelihood this is iteratively reweighted least
// squares (Nelder and Wedderburn 1972), here with the observed information, which converges faster off the logit link.
import { solve } from '../../numeric/cholesky.ts';
import { dot, type Matrix, moved } from '../../numeric/matrix.ts';

/** An objective at one position. */
export interface Point {
  readonly position: Float64Array;
  readonly value: number;
  readonly gradient: Float64Array;
  /** The Cholesky factor of minus the Hessian, or null if there is none. Call it before evaluating elsewhere. */
  readonly factorize: () => Matrix | null;
}

export type Objective = (position: Float64Array) => Point;

export interface NewtonState {
  /** The last point evaluated. */
  readonly point: Point;
  readonly factor: Matrix;
  /** The step that would come next, and twice the gain that it promises. */
  readonly step: Float64Array;
  readonly decrement: number;
}

const MAX_ITERATIONS = 200;
/** A far outlier can stall the method on a long, flat shelf, where the decrement is still over this. */
export const STRICT_TOLERANCE = 1e-17;

/** Halves a step until it gains a fair part of what it promised (Armijo 1966). Null if no step does. */
export function climb(objective: Objective, from: Point, step: Float64Array): Point | null {
  const promised = dot(step, from.gradient);
  const roundingError = 1e-13 * (1 + Math.abs(from.value));
  // Where the curvature has vanished a step can be astronomically long, so the later cuts are deeper.
  for (let share = 1; share > 1e-300; share *= share > 1e-3 ? 0.5 : 1e-2) {
    const point = objective(moved(from.position, step, share));
    if (point.value >= from.value + 0.1 * share * promised - roundingError) return point;
  }
  return null;
}

/** Climbs from `start` until `isDone`. Null if the curvature vanishes or the steps run out first. */
export function maximise(
  objective: Objective,
  start: Float64Array,
  isDone: (state: NewtonState) => boolean,
): NewtonState | null {
  let point: Point | null = objective(start);
  for (let iteration = 0; point && iteration < MAX_ITERATIONS; iteration++) {
    const factor = point.factorize();
    if (!factor) return null;
    const step = solve(factor, point.gradient);
    const state = { point, factor, step, decrement: dot(step, point.gradient) };
    if (isDone(state)) return state;
    point = climb(objective, point, step);
  }
  return null;
}
